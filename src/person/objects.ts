// Finding a Player object, and reading its answers.

import { Refusal } from "../base/refusal.ts";
import { hashOf } from "../base/signing.ts";
import type { Env } from "../env.ts";
import type { Answer, Player } from "./person.ts";
import type { Person } from "./records.ts";

type Stub = DurableObjectStub<Player>;

export const personNamed = (env: Env, id: string): Stub => env.PLAYERS.getByName(`person/${id}`);
export const mailboxNamed = (env: Env, id: string): Stub => env.PLAYERS.getByName(`mailbox/${id}`);
export const mailboxOf = (env: Env, address: string): Stub => mailboxNamed(env, hashOf(address));

/** The mailbox that counts for every spelling of an address, so that +tags and Gmail's dots open no way round a limit. */
export function inboxOf(env: Env, address: string): Stub {
  const [name = "", domain = ""] = address.split("@");
  const untagged = name.replace(/\+.*/, "");
  const isGmail = domain === "gmail.com" || domain === "googlemail.com";
  return mailboxOf(env, isGmail ? `${untagged.replaceAll(".", "")}@gmail.com` : `${untagged}@${domain}`);
}

export async function unwrap<Value>(pending: PromiseLike<Answer<Value>>): Promise<Value> {
  const answer = await pending;
  if ("value" in answer) return answer.value;
  const { code, message, ...details } = answer.error;
  throw new Refusal(code, message, details);
}

export const readPerson = (env: Env, id: string): Promise<Person> => unwrap(personNamed(env, id).person());

export const amendPerson = (env: Env, id: string, fields: Partial<Person>): Promise<Person> =>
  unwrap(personNamed(env, id).amend(fields));
