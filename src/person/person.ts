import { DurableObject } from "cloudflare:workers";
import type { ApiError } from "../base/errors.ts";
import { Refusal } from "../base/refusal.ts";
import { newPushKeys } from "../channels/push/keys.ts";
import type { Env } from "../env.ts";
import type { Language } from "../protocol/language.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Device } from "../protocol/person-routes.ts";
import { countMail, sendLetters, setLetterAlarm } from "./letters.ts";
import { type Letter, type Mailbox, newMailbox, newPerson, type Person } from "./records.ts";
import { Stored } from "./store.ts";

/** A thrown refusal would lose its code on the way out of the object. */
export type Answer<Value> = { value: Value } | { error: ApiError };

function answer<Value>(work: () => Value): Answer<Value> {
  try {
    return { value: work() };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { error: thrown.error };
    throw thrown;
  }
}

const without = <Item>(items: Item[], gone: Item[]): Item[] => items.filter((item) => !gone.includes(item));
const including = <Item>(items: Item[], item: Item): Item[] => (items.includes(item) ? items : [...items, item]);
const otherThan = (devices: Device[], endpoint: string): Device[] => devices.filter((old) => old.endpoint !== endpoint);

/** One person, or one mail address. Each public method is an entry point, and gives the record as it then stands. */
export class Player extends DurableObject<Env> {
  readonly #person = new Stored(this.ctx.storage.kv, "person", newPerson);
  readonly #mailbox = new Stored(this.ctx.storage.kv, "mailbox", newMailbox);

  person(): Answer<Person> {
    return answer(() => this.#person.read());
  }

  amend(fields: Partial<Person>): Answer<Person> {
    return this.#changePerson(() => fields);
  }

  awaitAddress(address: string, language: Language): Answer<Person> {
    return this.#changePerson(({ confirmationsAskedAt }) => ({
      pendingEmail: address,
      language,
      confirmationsAskedAt: countMail(confirmationsAskedAt, LIMITS.confirmationsPerPersonPerDay, "One person asks for"),
    }));
  }

  async ensurePushKeys(): Promise<Answer<Person>> {
    const fresh = await newPushKeys();
    return this.#changePerson(({ pushKeys }) => ({ pushKeys: pushKeys ?? fresh }));
  }

  addDevice(device: Device, language: Language): Answer<Person> {
    return this.#changePerson(({ devices }) => ({
      language,
      devices: [...otherThan(devices, device.endpoint), device].slice(-LIMITS.devicesPerPerson),
    }));
  }

  dropDevice(endpoint: string): Answer<Person> {
    return this.#changePerson(({ devices }) => ({ devices: otherThan(devices, endpoint) }));
  }

  addGame(id: string): Answer<Person> {
    return this.#changePerson(({ games }) => ({ games: including(games, id) }));
  }

  dropGames(ids: string[]): Answer<Person> {
    return this.#changePerson(({ games }) => ({ games: without(games, ids) }));
  }

  mailbox(): Answer<Mailbox> {
    return answer(() => this.#mailbox.read());
  }

  enrol(role: "owners" | "readers", person: string): Answer<Mailbox> {
    return this.#changeMailbox((mailbox) => ({ [role]: including(mailbox[role], person) }));
  }

  withdraw(role: "owners" | "readers", persons: string[]): Answer<Mailbox> {
    return this.#changeMailbox((mailbox) => ({ [role]: without(mailbox[role], persons) }));
  }

  countUnanswered(): Answer<Mailbox> {
    return this.#changeMailbox(({ unansweredAt }) => ({
      unansweredAt: countMail(unansweredAt, LIMITS.unansweredMailsPerDay, "Until one is answered, an inbox gets"),
    }));
  }

  noteAnswered(): Answer<Mailbox> {
    return this.#changeMailbox(() => ({ unansweredAt: [] }));
  }

  post(letter: Letter): Answer<Mailbox> {
    const posted = this.#changeMailbox(({ letters }) => ({ letters: [...letters, letter] }));
    if ("value" in posted) setLetterAlarm(this.ctx.storage, posted.value);
    return posted;
  }

  override async alarm(): Promise<void> {
    setLetterAlarm(this.ctx.storage, await sendLetters(this.env, this.#mailbox));
  }

  #changePerson(amend: (person: Person) => Partial<Person>): Answer<Person> {
    return answer(() => this.#person.change(amend));
  }

  #changeMailbox(amend: (mailbox: Mailbox) => Partial<Mailbox>): Answer<Mailbox> {
    return answer(() => this.#mailbox.change(amend));
  }
}
