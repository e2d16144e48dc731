// A person's browsers: whose one is, and signing one out.
import { Refusal } from "../base/refusal.ts";
import { unwrap } from "../base/rpc.ts";
import { hashOf } from "../base/signing.ts";
import type { PersonEnv } from "./env.ts";
import { tellGames, updateEverywhere } from "./games.ts";
import { personObject, readPerson, updatePerson } from "./objects.ts";
import { type Browser, browserOf, type Person } from "./records.ts";

/** A browser, and its person as they stood when the request came. */
export interface Session {
  person: Person;
  browser: string;
}

/** The person that a browser is or was of. */
export async function personOfBrowser(env: PersonEnv, browser: string): Promise<Person> {
  const { link, own } = await unwrap(personObject(env, browser).browser(browser));
  return link.person === null ? own : readPerson(env, link.person);
}

export const updateBrowser = (
  env: PersonEnv,
  { person, browser }: Session,
  edit: (draft: Browser) => void,
): Promise<Person> =>
  updatePerson(env, person, (draft) => {
    const own = browserOf(draft, browser);
    if (own) edit(own);
  });

/** What the page calls a browser. The id itself names its storage, and stays on the server. */
export const handleOf = (id: string): string => hashOf(`browser/${id}`).slice(0, 16);

const PROGRAMS = {
  LINE: /\bLine\//,
  Facebook: /FBA[NV]/,
  "Samsung Internet": /SamsungBrowser/,
  Edge: /Edg\w*\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

/** Made of known words alone, so that nothing a caller sends is stored. The order matters: each poses as the later ones. */
export function labelOf(userAgent: string): string | null {
  const words = [PROGRAMS, SYSTEMS].flatMap(
    (table) => Object.entries(table).find(([, sign]) => sign.test(userAgent))?.[0] ?? [],
  );
  return words.join(" · ") || null;
}

function dropBrowser(person: Person, browser: string): void {
  person.browsers = person.browsers.filter(({ id }) => id !== browser);
  person.lodgers = person.lodgers.filter(({ id }) => id !== browser);
  person.contacts = person.contacts.filter((contact) => contact.browser !== browser);
  if (person.pending?.browser === browser) person.pending = null;
}

/** Its rooms end the tokens that it holds, and its contacts go with it. */
export const removeBrowser = (env: PersonEnv, id: string, browser: string): Promise<Person> =>
  updateEverywhere(env, id, (person) => dropBrowser(person, browser));

/** Comes before `removeBrowser`: a browser that has left its person could not repeat a request that a room had failed. */
export async function closeGamesTo(env: PersonEnv, person: Person, browser: string): Promise<void> {
  const without = structuredClone(person);
  dropBrowser(without, browser);
  await tellGames(env, without);
}

export async function signOut(env: PersonEnv, { person, browser }: Session, handle: string): Promise<Person> {
  const leaving = person.browsers.find(({ id }) => handleOf(id) === handle)?.id ?? "";
  if (leaving === browser && person.browsers.length === 1 && !person.inbox) {
    throw new Refusal("wrong-moment", "This is your only browser and you have no address, so your seats would be lost");
  }
  await closeGamesTo(env, person, leaving);
  return removeBrowser(env, person.id, leaving);
}
