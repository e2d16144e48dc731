// Giving, confirming and stopping a mail address.
import { DAY_MS } from "../base/durations.ts";
import { type Counter, newCounter, spend } from "../base/limit.ts";
import { Refusal } from "../base/refusal.ts";
import { unwrap } from "../base/rpc.ts";
import { hashOf, newKey, partsOf, sign, verify } from "../base/signing.ts";
import { confirmationMail, stoppedMail } from "../channels/mail/link-mail.ts";
import { mailSettings } from "../channels/mail/settings.ts";
import type { Language } from "../protocol/language.ts";
import { LIMITS } from "../protocol/limits.ts";
import { mailLinkRoutes } from "../protocol/routes/mail-links.ts";
import type { PersonEnv } from "./env.ts";
import { shareWithReaders, updateEverywhere } from "./games.ts";
import { mailboxObject, mailboxOf, mailboxOfAnySpelling, readPerson, updateMailbox, updatePerson } from "./objects.ts";
import { addressOf, including, type Person, type QueuedContent, without } from "./records.ts";

const CONFIRMATION_MS = 3 * DAY_MS;

type LinkMail = Omit<Extract<QueuedContent, { kind: "link" }>, "kind">;

export interface AddressRequest {
  person: Person;
  /** Null for a seat's own person. */
  browser: string | null;
  address: string;
  language: Language;
  /** Where the mail's link leads. */
  origin: string;
}

export const invalidLink = (): Refusal => new Refusal("link-invalid", "This link is incomplete, or no longer in use");

/** A mail link's token starts with the id of the person or the mailbox that signed it. */
function partsOfToken(token: string): [id: string, proof: string] {
  const [id, proof] = partsOf(token);
  if (!/^[0-9a-f]{32,64}$/.test(id)) throw invalidLink();
  return [id, proof];
}

/** `who` starts the refusal's sentence. */
export function countMail(counter: Counter, limit: number, who: string): void {
  const retryAfter = spend(counter, limit, DAY_MS, Date.now());
  if (retryAfter) throw new Refusal("too-many-mails", `${who} at most ${limit} such mails a day`, { retryAfter });
}

export function requireMail(env: PersonEnv): void {
  if (!mailSettings(env)) throw new Refusal("mail-off", "This server sends no mail: MAIL_FROM is not set");
}

/** Refuses unless one more mail that nobody may have wanted can go to this address. */
async function allowConfirmation(env: PersonEnv, address: string): Promise<void> {
  requireMail(env);
  await updateMailbox(mailboxOfAnySpelling(env, address), (mailbox) => {
    countMail(mailbox.unanswered, LIMITS.unansweredMailsPerDay, "Until one is answered, an inbox gets");
  });
}

export async function queueLinkMail(env: PersonEnv, link: LinkMail, expires: number): Promise<void> {
  const message = { id: newKey(), due: Date.now(), expires, failures: 0, served: [] };
  await unwrap(mailboxOfAnySpelling(env, link.mail.to).enqueue({ ...message, ...link, kind: "link" }));
}

/** Those who have confirmed an address, and have not given it up. */
export async function ownersOf(env: PersonEnv, inbox: string): Promise<Person[]> {
  const { owners } = await unwrap(mailboxObject(env, inbox).mailbox());
  const persons = await Promise.all(owners.slice(-LIMITS.gamesPerPerson).map((id) => readPerson(env, id)));
  return persons.filter((person) => person.inbox?.hash === inbox);
}

const stopMail = (person: Person, inbox: string): void => {
  person.contacts = person.contacts.filter(({ address }) => hashOf(address) !== inbox);
};

export async function forgetInbox(env: PersonEnv, id: string, inbox: string): Promise<void> {
  await updateMailbox(mailboxObject(env, inbox), (mailbox) => {
    mailbox.readers = without(mailbox.readers, id);
  });
  await updateEverywhere(env, id, (person) => {
    stopMail(person, inbox);
    if (person.inbox?.hash === inbox) person.inbox = null;
    if (person.pending && hashOf(person.pending.address) === inbox) person.pending = null;
  });
  await updateMailbox(mailboxObject(env, inbox), (mailbox) => {
    mailbox.owners = without(mailbox.owners, id);
  });
}

/** Only someone who is known to read an address's mail gives it up for everyone who gave it. */
async function giveUpInbox(env: PersonEnv, { id, inbox }: Person): Promise<void> {
  if (!inbox) return;
  const { owners } = await unwrap(mailboxObject(env, inbox.hash).mailbox());
  // The person's own comes last, so that a repeat after a fault still finds the proof.
  for (const owner of [...(inbox.isProven ? without(owners, id) : []), id]) await forgetInbox(env, owner, inbox.hash);
}

/** Makes a confirmed address the person's only one. */
export async function setAddress(env: PersonEnv, before: Person, address: string): Promise<Person> {
  const [{ id }, hash] = [before, hashOf(address)];
  if (before.inbox?.hash !== hash) await giveUpInbox(env, before);
  const mailbox = await updateMailbox(mailboxOf(env, address), (draft) => {
    if (draft.owners.length === 0) draft.signInMails = newCounter();
    draft.owners = including(draft.owners, id);
  });
  const details = { unsubscribe: `${hash}.${sign(mailbox, { purpose: "unsubscribe" })}` };
  const person = await updateEverywhere(env, before, (draft) => {
    const others = draft.contacts.filter(({ channel }) => channel !== "mail");
    draft.contacts = [...others, { channel: "mail", address, details, browser: null, problem: null }];
    if (draft.inbox?.hash !== hash) draft.inbox = { hash, isProven: false };
    if (draft.pending?.address === address) draft.pending = null;
  });
  await shareWithReaders(env, person, person.games);
  return person;
}

/** Asking again sends the mail again. */
export async function askForAddress(env: PersonEnv, request: AddressRequest): Promise<Person> {
  const { person: before, browser, address, language, origin } = request;
  const own = addressOf(before);
  const isSettled = own?.address === address && own.problem === null;
  if (!isSettled) await allowConfirmation(env, address);
  const person = await updatePerson(env, before, (draft) => {
    draft.language = language;
    draft.pending = isSettled ? null : { address, browser, problem: null };
    if (!isSettled) countMail(draft.confirmationsAsked, LIMITS.confirmationsPerPersonPerDay, "One person asks for");
  });
  if (isSettled) return person;
  const expires = Date.now() + CONFIRMATION_MS;
  const token = `${person.id}.${sign(person, { purpose: "confirm", about: address }, expires)}`;
  const url = `${origin}${mailLinkRoutes.confirm.path}?token=${token}`;
  await queueLinkMail(env, { mail: confirmationMail(address, language, url), person: person.id }, expires);
  return person;
}

/** What a confirmation link stands for. Reading it changes nothing. */
export async function readConfirmation(env: PersonEnv, token: string): Promise<{ person: Person; address: string }> {
  const [id, proof] = partsOfToken(token);
  const person = await readPerson(env, id);
  const address = [person.pending?.address, addressOf(person)?.address].find(
    (candidate) => candidate && verify(person, { purpose: "confirm", about: candidate }, proof),
  );
  if (!address) throw invalidLink();
  return { person, address };
}

/** The person who asked gets the address, and nobody gets a seat, so this mail is safe in anyone's hands. */
export async function confirmAddress(env: PersonEnv, token: string): Promise<Person> {
  const { person, address } = await readConfirmation(env, token);
  if (person.pending?.address === address) {
    await updateMailbox(mailboxOfAnySpelling(env, address), (mailbox) => {
      mailbox.unanswered = newCounter();
    });
  }
  return setAddress(env, person, address);
}

/** Forgets the person's address in every form, in all their browsers and games, with the mails that wait for it. */
export async function eraseAddress(env: PersonEnv, person: Person): Promise<Person> {
  const own = addressOf(person)?.address;
  for (const address of [own, person.pending?.address, ...person.browsers.map(({ signingIn }) => signingIn)]) {
    const whose = address === own && person.inbox?.isProven ? null : person.id;
    if (address) await unwrap(mailboxOfAnySpelling(env, address).dropMails(address, whose));
  }
  await giveUpInbox(env, person);
  return updateEverywhere(env, person.id, (draft) => {
    draft.pending = null;
    for (const browser of draft.browsers) browser.signingIn = null;
  });
}

/** The person's address, if someone else has mail sent there too. */
export async function sharedAddressOf(env: PersonEnv, person: Person): Promise<string | null> {
  const address = addressOf(person)?.address;
  const owners = address ? await ownersOf(env, hashOf(address)) : [];
  return address && owners.some((owner) => owner.id !== person.id && addressOf(owner)) ? address : null;
}

/** The persons who get mail at the address of an unsubscribe link. The link never expires. */
export async function readUnsubscribe(env: PersonEnv, token: string): Promise<string[]> {
  const [id, proof] = partsOfToken(token);
  const mailbox = await unwrap(mailboxObject(env, id).mailbox());
  if (!verify(mailbox, { purpose: "unsubscribe" }, proof)) throw invalidLink();
  return mailbox.owners;
}

/** Anyone who was forwarded a reminder can do this, so the address is told once, and can still sign in. */
export async function unsubscribe(env: PersonEnv, token: string, origin: string): Promise<void> {
  const [inbox] = partsOfToken(token);
  const persons = await Promise.all((await readUnsubscribe(env, token)).map((id) => readPerson(env, id)));
  const [last] = persons.flatMap((person) => {
    const own = addressOf(person);
    return own?.details.unsubscribe === token ? [stoppedMail(own.address, person.language ?? "en", origin)] : [];
  });
  if (last) await queueLinkMail(env, { mail: last, person: null }, Date.now() + CONFIRMATION_MS);
  for (const { id } of persons) await updateEverywhere(env, id, (person) => stopMail(person, inbox));
}
