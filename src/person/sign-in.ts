// Bringing an address's games to another browser. That browser stays the person that it was, so nothing flows back.

import { isSigned, signatureOf } from "../base/signing.ts";
import { signInMail } from "../channels/mail/link-mail.ts";
import type { Env } from "../env.ts";
import type { Language } from "../protocol/language.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type AddressRequest, allowLetter, invalidLink, postLetter, requireUnexpired, setAddress } from "./address.ts";
import { giveSeat } from "./games.ts";
import { amendPerson, inboxOf, mailboxOf, readPerson, unwrap } from "./objects.ts";
import type { Person } from "./records.ts";

const SIGN_IN_SECONDS = 30 * 60;

const encode = (address: string): string =>
  new TextEncoder().encode(address).toBase64({ alphabet: "base64url", omitPadding: true });

function decode(text: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.fromBase64(text, { alphabet: "base64url" }));
  } catch {
    throw invalidLink();
  }
}

/** An address that nobody has confirmed gets no mail, and the caller cannot tell. */
export async function askToSignIn(env: Env, { person, address, language, origin }: AddressRequest): Promise<void> {
  await allowLetter(env, address);
  await amendPerson(env, person, { signingIn: address });
  const mailbox = await unwrap(mailboxOf(env, address).mailbox());
  if (mailbox.owners.length === 0) return;
  const expires = Date.now() + SIGN_IN_SECONDS * 1000;
  const token = `${encode(address)}.${expires}.${signatureOf(mailbox, `sign-in/${expires}`)}`;
  await postLetter(env, signInMail(address, language, `${origin}/#sign-in=${token}`, SIGN_IN_SECONDS), expires);
}

async function takeSeatsOf(env: Env, id: string, owners: string[]): Promise<void> {
  const newest = owners.filter((owner) => owner !== id).slice(-LIMITS.gamesPerPerson);
  const seats = await Promise.all(
    newest.map(async (owner) => (await readPerson(env, owner)).games.map((game) => ({ game, owner }))),
  );
  // One by one, to keep their order.
  for (const { game, owner } of seats.flat().slice(-2 * LIMITS.gamesPerPerson)) {
    await giveSeat(env, id, game, { person: owner });
  }
}

export async function signIn(env: Env, id: string, token: string, language: Language): Promise<Person> {
  const [encoded = "", expires = "", signature = ""] = token.trim().split(".");
  const address = decode(encoded);
  const mailbox = await unwrap(mailboxOf(env, address).mailbox());
  if (!isSigned(mailbox, `sign-in/${expires}`, signature)) throw invalidLink();
  requireUnexpired(expires);

  const before = await readPerson(env, id);
  if (before.signedIn) await unwrap(mailboxOf(env, before.signedIn).withdraw("readers", [id]));
  await unwrap(mailboxOf(env, address).enrol("readers", id));
  await unwrap(inboxOf(env, address).noteAnswered());
  await takeSeatsOf(env, id, mailbox.owners);
  const person = await amendPerson(env, id, { signedIn: address, signingIn: null, language });
  // Only for an address typed in this browser. Otherwise a rival could pass on their own link, and get its reminders.
  return before.signingIn === address && !person.email ? setAddress(env, id, person, address) : person;
}
