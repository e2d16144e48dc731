// The list of ways to reach a person.
import type { Contact } from "../channels/channel.ts";
import type { ChannelName } from "../protocol/channels.ts";
import type { Language } from "../protocol/language.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { PersonEnv } from "./env.ts";
import { updateEverywhere } from "./games.ts";
import type { Who } from "./objects.ts";
import type { Person } from "./records.ts";

export const isSameContact = (a: Contact, b: Contact): boolean => a.channel === b.channel && a.address === b.address;

/** A browser's contact goes when it is signed out. */
export const addContact = (
  env: PersonEnv,
  who: Who,
  contact: Contact,
  language: Language,
  browser: string | null,
): Promise<Person> =>
  updateEverywhere(env, who, (person) => {
    const others = person.contacts.filter((own) => !isSameContact(own, contact));
    const [oldest, ...rest] = others.filter(({ channel }) => channel === contact.channel);
    const isFull = rest.length + 1 >= LIMITS.devicesPerPerson;
    person.contacts = [...others.filter((own) => !isFull || own !== oldest), { ...contact, browser, problem: null }];
    person.language = language;
  });

/** Without an address, all of the channel's. */
export const removeContact = (env: PersonEnv, id: string, channel: ChannelName, address?: string): Promise<Person> =>
  updateEverywhere(env, id, (person) => {
    person.contacts = person.contacts.filter(
      (own) => own.channel !== channel || own.address !== (address ?? own.address),
    );
  });
