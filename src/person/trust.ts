// Which of a person's browsers and contacts reach which seats.
//
// Anyone can type an address, and its owner may confirm by mistake. So a browser that only gave the address opens no seat
// but those that it took itself. It is trusted with the others once it has shown that it reads that mail, or once a
// trusted browser has vouched for it.
import type { ChannelName } from "../protocol/channels.ts";
import { addressOf, type Browser, browserOf, including, type OwnContact, type Person } from "./records.ts";

/** What a room knows of a person who has one of its seats. It never holds an address or a device. */
export interface Follower {
  person: string;
  /** The person's, so that a room can tell which of two reports is the newer. */
  version: number;
  browsers: string[];
  channels: ChannelName[];
}

export function opens(person: Person, browser: string | null, game: string): boolean {
  const own = person.games.find(({ id }) => id === game);
  if (!own) return false;
  return browser === null || own.browsers.includes(browser) || browserOf(person, browser)?.trusted === true;
}

export const gamesOpenTo = (person: Person, browser: string | null): string[] =>
  person.games.map(({ id }) => id).filter((game) => opens(person, browser, game));

export const contactsFor = (person: Person, game: string): OwnContact[] =>
  person.contacts.filter(({ browser }) => opens(person, browser, game));

export const followerOf = (person: Person, game: string): Follower => ({
  person: person.id,
  version: person.version,
  browsers: person.browsers.map(({ id }) => id).filter((browser) => opens(person, browser, game)),
  channels: [...new Set(contactsFor(person, game).map(({ channel }) => channel))],
});

/** A browser that is alone needs nobody's word, unless another has left seats behind. */
export const speaksFor = (person: Person, browser: string): boolean =>
  browserOf(person, browser)?.trusted === true ||
  (person.browsers.length === 1 && gamesOpenTo(person, browser).length === person.games.length);

/** An address that an untrusted browser gave is worth no more than that browser, unless there is nothing more to have. */
export function addressSpeaksFor(person: Person): boolean {
  const giver = addressOf(person)?.browser;
  return giver === null || (giver !== undefined && speaksFor(person, giver));
}

/** One of the person's browsers has shown that it reads the mail of their address. */
export function noteProof(person: Person, prover: Browser): void {
  const address = addressOf(person);
  if (!address) return;
  const isNewOwner = !prover.trusted && person.provenAddress !== address.address;
  // Those who were trusted for another address have shown nothing about this one, and keep only what they have.
  for (const other of isNewOwner ? person.browsers.filter(({ trusted }) => trusted) : []) {
    for (const game of person.games) game.browsers = including(game.browsers, other.id);
    other.trusted = false;
  }
  prover.trusted = true;
  address.browser = null;
  person.provenAddress = address.address;
}

/** For a browser that is the person's already. */
export function noteOwnProof(person: Person, browser: string): void {
  const prover = browserOf(person, browser);
  if (prover && (prover.trusted || addressSpeaksFor(person))) noteProof(person, prover);
}
