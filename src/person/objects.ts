// Finding a Player object, and reading and changing its records.

import { unwrap } from "../base/rpc.ts";
import { hashOf } from "../base/signing.ts";
import { isSame } from "../protocol/changes.ts";
import type { PersonEnv } from "./env.ts";
import type { Player } from "./player.ts";
import type { Mailbox, Person, Records } from "./records.ts";

type Stub = DurableObjectStub<Player>;

export const personObject = (env: PersonEnv, id: string): Stub => env.PLAYERS.getByName(`person/${id}`);
export const mailboxObject = (env: PersonEnv, id: string): Stub => env.PLAYERS.getByName(`mailbox/${id}`);

/** The mailbox of an address as it is spelled. */
export const mailboxOf = (env: PersonEnv, address: string): Stub => mailboxObject(env, hashOf(address));

/** The same for every spelling of one inbox: +tags and Gmail's dots make no other. */
export function plainSpelling(address: string): string {
  const [name = "", domain = ""] = address.toLowerCase().split("@");
  const untagged = name.replace(/\+.*/, "");
  const isGmail = domain === "gmail.com" || domain === "googlemail.com";
  return isGmail ? `${untagged.replaceAll(".", "")}@gmail.com` : `${untagged}@${domain}`;
}

/** So that another spelling opens no way round a limit. */
export const mailboxOfAnySpelling = (env: PersonEnv, address: string): Stub => mailboxOf(env, plainSpelling(address));

/**
 * Edits a copy and stores it. If another change came between, the edit is made again on that. `known` is the record as it
 * was read a moment ago, which saves reading it again.
 */
async function update<Key extends keyof Records>(
  object: Stub,
  key: Key,
  read: () => Promise<Records[Key]>,
  edit: (draft: Records[Key]) => void,
  known?: Records[Key],
): Promise<Records[Key]> {
  const before = known ?? (await read());
  const draft = structuredClone(before);
  edit(draft);
  if (isSame(before, draft)) return known ? update(object, key, read, edit) : before;
  draft.version++;
  return (await unwrap(object.write(key, draft))) ? draft : update(object, key, read, edit);
}

export const readPerson = (env: PersonEnv, id: string): Promise<Person> => unwrap(personObject(env, id).person(id));

/** A person's id, or their record if the caller has just read it. */
export type Who = string | Person;

export function updatePerson(env: PersonEnv, who: Who, edit: (draft: Person) => void): Promise<Person> {
  const [id, known] = typeof who === "string" ? [who, undefined] : [who.id, who];
  return update(personObject(env, id), "person", () => readPerson(env, id), edit, known);
}

export const updateMailbox = (mailbox: Stub, edit: (draft: Mailbox) => void): Promise<Mailbox> =>
  update(mailbox, "mailbox", () => unwrap(mailbox.mailbox()), edit);

export async function linkBrowser(env: PersonEnv, browser: string, person: string): Promise<void> {
  const object = personObject(env, browser);
  await update(
    object,
    "browser",
    async () => (await unwrap(object.browser(browser))).link,
    (link) => {
      link.person = person;
    },
  );
}
