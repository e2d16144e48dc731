// Which of a person's browsers and contacts reach which seats.
//
// Anyone can type an address, and its owner may confirm by mistake. So a browser that only gave the address opens no seat
// but those that it took itself. It is trusted with the others once it has shown that it reads that mail, or once a
// trusted browser has vouched for it.
import type { ChannelName } from "../protocol/channels.ts";
import { addressOf, browserOf, type OwnContact, type Person } from "./records.ts";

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

function letIn(person: Person, browser: string, games: string[]): void {
  for (const game of person.games) {
    if (games.includes(game.id) && !game.browsers.includes(browser)) game.browsers.push(browser);
  }
}

/** One of the person's browsers has shown that it reads the mail of their address. */
export function noteProof(person: Person, id: string): void {
  const [address, prover] = [addressOf(person), browserOf(person, id)];
  if (!address || !prover) return;
  const heard = gamesOpenTo(person, address.browser);
  const others = person.browsers.filter((browser) => browser !== prover && browser.trusted);
  const isWholePersons = address.browser === null || (others.length === 0 && heard.length === person.games.length);
  if (!prover.trusted && !isWholePersons) {
    // An address that an untrusted browser gave is worth no more than that browser.
    letIn(person, id, heard);
    return;
  }
  // Those who were trusted for another address have shown nothing about this one.
  for (const other of !prover.trusted && person.provenAddress !== address.address ? others : []) {
    letIn(person, other.id, gamesOpenTo(person, other.id));
    other.trusted = false;
  }
  prover.trusted = true;
  address.browser = null;
  person.provenAddress = address.address;
}
