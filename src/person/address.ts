// Giving, confirming and erasing a mail address.
import { DAY_MS } from "../base/durations.ts";
import { Refusal } from "../base/refusal.ts";
import { hashOf, isSigned, newKey, signatureOf } from "../base/signing.ts";
import { confirmationMail } from "../channels/mail/link-mail.ts";
import type { Mail } from "../channels/mail/send.ts";
import { mailSettings } from "../channels/mail/settings.ts";
import type { Env } from "../env.ts";
import type { Language } from "../protocol/language.ts";
import { mailLinkRoutes } from "../protocol/person-routes.ts";
import { shareWithReaders, tellGames } from "./games.ts";
import { amendPerson, inboxOf, mailboxNamed, mailboxOf, personNamed, readPerson, unwrap } from "./objects.ts";
import type { Person } from "./records.ts";

const CONFIRMATION_MS = 3 * DAY_MS;

export interface AddressRequest {
  person: string;
  address: string;
  language: Language;
  /** Where the mail's link leads. */
  origin: string;
}

export const invalidLink = (): Refusal => new Refusal("link-invalid", "This link is incomplete, or no longer in use");

export function requireUnexpired(expires: string): void {
  if (Date.now() > Number(expires)) throw new Refusal("link-expired", "This link has expired");
}

/** Refuses unless one more mail that nobody may have wanted can go to this address. */
export async function allowLetter(env: Env, address: string): Promise<void> {
  if (!mailSettings(env)) throw new Refusal("mail-off", "This server sends no mail: MAIL_FROM is not set");
  await unwrap(inboxOf(env, address).countUnanswered());
}

export async function postLetter(env: Env, mail: Mail, expires: number): Promise<void> {
  await unwrap(inboxOf(env, mail.to).post({ id: newKey(), mail, due: Date.now(), expires, failures: 0 }));
}

/** For an address that is known to be this person's own. */
export async function setAddress(env: Env, id: string, before: Person, address: string): Promise<Person> {
  const mailbox = await unwrap(mailboxOf(env, address).enrol("owners", id));
  const unsubscribe = `${hashOf(address)}.${signatureOf(mailbox, "unsubscribe")}`;
  const pendingEmail = before.pendingEmail === address ? null : before.pendingEmail;
  const person = await amendPerson(env, id, { email: { address, unsubscribe }, pendingEmail });
  const former = before.email?.address;
  if (former && former !== address) await unwrap(mailboxOf(env, former).withdraw("owners", [id]));
  await tellGames(env, id, person);
  await shareWithReaders(env, id, address, person.games);
  return person;
}

export async function askForAddress(
  env: Env,
  { person: id, address, language, origin }: AddressRequest,
): Promise<Person> {
  const before = await readPerson(env, id);
  if (before.signedIn === address) {
    return setAddress(env, id, await amendPerson(env, id, { language, pendingEmail: null }), address);
  }
  await allowLetter(env, address);
  const person = await unwrap(personNamed(env, id).awaitAddress(address, language));
  const expires = Date.now() + CONFIRMATION_MS;
  const token = `${id}.${expires}.${signatureOf(person, `confirm/${address}/${expires}`)}`;
  const url = `${origin}${mailLinkRoutes.confirm.path}?token=${token}`;
  await postLetter(env, confirmationMail(address, language, url), expires);
  return person;
}

/** What a confirmation link stands for. Reading it changes nothing. */
export async function readConfirmation(
  env: Env,
  token: string,
): Promise<{ id: string; person: Person; address: string }> {
  const [, id, expires = "", signature = ""] = /^([0-9a-f]{32,64})\.(\d+)\.(\w+)$/.exec(token) ?? [];
  if (!id) throw invalidLink();
  const person = await readPerson(env, id);
  const address = [person.pendingEmail, person.email?.address].find(
    (candidate) => candidate && isSigned(person, `confirm/${candidate}/${expires}`, signature),
  );
  if (!address) throw invalidLink();
  requireUnexpired(expires);
  return { id, person, address };
}

/** The person who asked gets the address, and nobody gets a seat: whoever clicks is not even looked at. */
export async function confirmAddress(env: Env, token: string): Promise<Person> {
  const { id, person, address } = await readConfirmation(env, token);
  if (person.pendingEmail === address) await unwrap(inboxOf(env, address).noteAnswered());
  return setAddress(env, id, person, address);
}

/** Forgets the address in every form, along with any other `fields`. */
export async function eraseAddress(env: Env, id: string, fields: Partial<Person> = {}): Promise<Person> {
  const { email, signedIn } = await readPerson(env, id);
  if (signedIn) await unwrap(mailboxOf(env, signedIn).withdraw("readers", [id]));
  const erased = { email: null, pendingEmail: null, signingIn: null, signedIn: null };
  const person = await amendPerson(env, id, { ...erased, ...fields });
  if (email) await unwrap(mailboxOf(env, email.address).withdraw("owners", [id]));
  return tellGames(env, id, person);
}

/** The persons who get mail at the address of an unsubscribe link. The link never expires. */
export async function readUnsubscribe(env: Env, token: string): Promise<string[]> {
  const [, id, signature = ""] = /^([0-9a-f]{64})\.(\w+)$/.exec(token) ?? [];
  const mailbox = id && (await unwrap(mailboxNamed(env, id).mailbox()));
  if (!mailbox || !isSigned(mailbox, "unsubscribe", signature)) throw invalidLink();
  return mailbox.owners;
}

export async function unsubscribe(env: Env, token: string): Promise<void> {
  const stop = async (id: string): Promise<void> => {
    const { email } = await readPerson(env, id);
    if (email?.unsubscribe === token) await eraseAddress(env, id);
  };
  await Promise.all((await readUnsubscribe(env, token)).map(stop));
}
