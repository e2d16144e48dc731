// A person's games: the list that they keep, and what each room knows of them.

import { logFault } from "../base/log.ts";
import { nullIf, unwrap } from "../base/rpc.ts";
import { OBJECT_TIMEOUT_MS, within } from "../base/time-limit.ts";
import type { ChannelName } from "../protocol/channels.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { GameSummary } from "../protocol/routes/person.ts";
import type { PersonEnv } from "./env.ts";
import { mailboxObject, readPerson, updatePerson, type Who } from "./objects.ts";
import { including, type OwnContact, type Person, without } from "./records.ts";

/** What a room knows of a person who has one of its seats. It never holds an address or a device. */
export interface Follower {
  person: string;
  /** The person's, so that a room can tell which of two reports is the newer. */
  version: number;
  browsers: string[];
  channels: ChannelName[];
  /** They have confirmed an address, by which they can sign in. */
  signsIn: boolean;
  /** They have no other game under way, so their page need not look for a next one. */
  isOnlyGame?: boolean;
}

/** The right to a seat. */
export type SeatClaim =
  /** Its token, and the browser that holds it. */
  | { token: string; browser?: string }
  /** A copy from a person who has it, and the browser that has just signed in for it. */
  | { person: string; browser?: string };

export const contactsFor = ({ games, contacts, lodgers }: Person, game: string): OwnContact[] =>
  contacts.filter(({ browser }) => (lodgers.find(({ id }) => id === browser)?.games ?? games).includes(game));

const gamesUnderWay = ({ games, finished = [] }: Person): string[] => games.filter((game) => !finished.includes(game));

const followerOf = (person: Person, game: string): Follower => ({
  person: person.id,
  version: person.version,
  browsers: [...person.browsers, ...person.lodgers.filter(({ games }) => games.includes(game))].map(({ id }) => id),
  channels: [...new Set(contactsFor(person, game).map(({ channel }) => channel))],
  signsIn: person.inbox !== null,
  isOnlyGame: gamesUnderWay(person).every((other) => other === game),
});

const tellGame = (env: PersonEnv, game: string, follower: Follower): Promise<unknown> =>
  unwrap(env.GAMES.getByName(game).updateFollower(follower)).catch(nullIf("no-such-game"));

/** A room that fails keeps no other from hearing, and fails the request, whose repeat tells every room again. */
export async function tellGames(env: PersonEnv, person: Person, games = person.games): Promise<void> {
  const tellings = games.map((game) => tellGame(env, game, followerOf(person, game)));
  await Promise.allSettled(tellings);
  await Promise.all(tellings);
}

/** For a change of browsers or contacts, which each of the person's rooms must hear of. */
export async function updateEverywhere(env: PersonEnv, who: Who, edit: (draft: Person) => void): Promise<Person> {
  const person = await updatePerson(env, who, edit);
  await tellGames(env, person);
  return person;
}

/** A lone game hears that it has become, or has ceased to be, the only one. A fault there fails no other game's request. */
async function tellIfLone(env: PersonEnv, person: Person, games: string[]): Promise<void> {
  if (games.length !== 1) return;
  await within(OBJECT_TIMEOUT_MS, tellGames(env, person, games)).catch((error: unknown) => logFault("my games", error));
}

async function noteFinished(env: PersonEnv, before: Person, games: string[]): Promise<void> {
  const person = await updatePerson(env, before, (draft) => {
    draft.finished = draft.games.filter((game) => games.includes(game) || draft.finished?.includes(game));
  });
  await tellIfLone(env, person, gamesUnderWay(person));
}

/** Null if the person has no seat there any more; undefined if the room cannot say just now. */
export async function summaryOf(env: PersonEnv, id: string, game: string): Promise<GameSummary | null | undefined> {
  try {
    const summary = unwrap(env.GAMES.getByName(game).summaryFor(id)).catch(nullIf("no-such-game"));
    return await within(OBJECT_TIMEOUT_MS, summary);
  } catch (error) {
    logFault("my games", error);
    return undefined;
  }
}

function rank({ waitsForYou, waitsForVote, phase }: GameSummary): number {
  if (waitsForYou) return 0;
  if (waitsForVote) return 1;
  return phase === "over" ? 3 : 2;
}

const urgency = ({ waitsForYou, deadline, reserveFrom }: GameSummary): number =>
  (waitsForYou && (reserveFrom ?? deadline)) || Number.MAX_VALUE;

const dropGames = (env: PersonEnv, id: string, games: string[]): Promise<Person> =>
  updatePerson(env, id, (person) => {
    person.games = person.games.filter((game) => !games.includes(game));
  });

/** Of games that are given newest first, those past the limit: finished ones go first, then lobbies with nobody else. */
function surplusOf(games: GameSummary[]): GameSummary[] {
  // The newest has just been joined, and its friends have not come yet.
  const worth = (game: GameSummary): number =>
    game.phase === "over" ? 0 : game.players.length > 1 || game === games[0] ? 2 : 1;
  return games
    .filter(({ phase }) => phase === "lobby" || phase === "over")
    .sort((a, b) => worth(b) - worth(a))
    .slice(LIMITS.gamesPerPerson);
}

/**
 * Those that wait for the person come first, by deadline; the rest are newest first, and finished games last.
 * Games that are gone, and those past the limit, leave the list.
 */
export async function gamesOf(env: PersonEnv, who: Who): Promise<GameSummary[]> {
  const person = typeof who === "string" ? await readPerson(env, who) : who;
  const [{ id }, games] = [person, person.games.toReversed()];
  const summaries = await Promise.all(games.map((game) => summaryOf(env, id, game)));
  const found = summaries.flatMap((summary) => summary ?? []);
  const gone = games.filter((_, place) => summaries[place] === null);
  const surplus = surplusOf(found);
  if (gone.length > 0) await dropGames(env, id, gone);
  await Promise.all(surplus.map((game) => leaveSeat(env, id, game.id, { keepsBrowsers: true })));
  const ended = gamesUnderWay(person).filter((game) => found.some((one) => one.id === game && one.phase === "over"));
  if (gone.length + ended.length > 0) await noteFinished(env, person, ended);
  return found.filter((game) => !surplus.includes(game)).sort((a, b) => rank(a) - rank(b) || urgency(a) - urgency(b));
}

/** Stores the person behind an address that is given with a seat's token alone. No browser is theirs. */
export const makeSeatPerson = (env: PersonEnv, id: string, game: string): Promise<Person> =>
  updatePerson(env, id, (person) => {
    person.browsers = [];
    person.games = [game];
  });

/** Null if the room refuses: the claim is not good, or the person has another seat there. */
export async function giveSeat(env: PersonEnv, id: string, game: string, claim: SeatClaim): Promise<Person | null> {
  const edit = (person: Person): void => {
    person.games = including(person.games, game);
  };
  const before = await readPerson(env, id);
  const expected = structuredClone(before);
  edit(expected);
  const following = unwrap(env.GAMES.getByName(game).follow(claim, followerOf(expected, game)));
  if (!(await following.catch(nullIf("no-such-game", "wrong-token")))) return null;
  const person = await updatePerson(env, before, edit);
  if (person.version > before.version + 1) await tellGames(env, person, [game]);
  await tellIfLone(env, person, without(gamesUnderWay(person), game));
  if (person.games.length > LIMITS.gamesPerPerson) await gamesOf(env, person);
  return person;
}

/** The game reminds the person no more, and then leaves their list, so that a repeat after a fault still finds it. */
export async function leaveSeat(
  env: PersonEnv,
  id: string,
  game: string,
  { keepsBrowsers = false } = {},
): Promise<void> {
  const { version, browsers, ...follower } = followerOf(await readPerson(env, id), game);
  const left = { version: version + 1, browsers: keepsBrowsers ? browsers : [], channels: [], signsIn: false };
  await tellGame(env, game, { ...follower, ...left });
  await dropGames(env, id, [game]);
}

/** Seats pass one way only: from those who gave an address to those who have shown that they read its mail. */
export async function shareWithReaders(env: PersonEnv, { id, inbox }: Person, games: string[]): Promise<void> {
  if (!inbox) return;
  const { readers } = await unwrap(mailboxObject(env, inbox.hash).mailbox());
  for (const reader of without(readers, id).slice(-LIMITS.browsersPerSeat)) {
    for (const game of games) await giveSeat(env, reader, game, { person: id });
  }
}

/** Makes a seat that a browser has just been given one of its person's. */
export async function adoptSeat(
  env: PersonEnv,
  id: string,
  browser: string,
  game: string,
  token: string,
): Promise<void> {
  const person = await giveSeat(env, id, game, { token, browser });
  if (person) await shareWithReaders(env, person, [game]);
}
