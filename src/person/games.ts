// A person's games: the list that they keep, and what each room knows of them.

import { logFault } from "../base/log.ts";
import type { Env } from "../env.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { GameSummary } from "../protocol/person-routes.ts";
import type { Follower, SeatClaim } from "../room/access/followers.ts";
import { mailboxOf, personNamed, readPerson, unwrap } from "./objects.ts";
import type { Person } from "./records.ts";

export const followerOf = (id: string, { email, devices }: Person): Follower => ({
  person: id,
  mail: email !== null,
  push: devices.length > 0,
});

/** A room queues reminders only for those who can get them, so each must hear when that changes. */
export async function tellGames(env: Env, id: string, person: Person): Promise<Person> {
  await Promise.all(person.games.map((game) => env.GAMES.getByName(game).updateFollower(followerOf(id, person))));
  return person;
}

/** Null if the person has no seat there any more; undefined if the room cannot say just now. */
async function summaryOf(env: Env, id: string, game: string): Promise<GameSummary | null | undefined> {
  try {
    const answer = await env.GAMES.getByName(game).summaryFor(id);
    if (answer === null || !("status" in answer)) return answer;
    return answer.error?.code === "no-such-game" ? null : undefined;
  } catch (error) {
    logFault("my games", error);
    return undefined;
  }
}

function rank({ waitsForYou, phase }: GameSummary): number {
  if (waitsForYou) return 0;
  return phase === "over" ? 2 : 1;
}

const urgency = ({ waitsForYou, deadline }: GameSummary): number => (waitsForYou && deadline) || Number.MAX_VALUE;

/**
 * Those that wait for the person come first, by deadline; the rest are newest first, and finished games last.
 * Games that are gone, and finished ones past the limit, leave the list.
 */
export async function gamesOf(env: Env, id: string): Promise<GameSummary[]> {
  const games = (await readPerson(env, id)).games.toReversed();
  const summaries = await Promise.all(games.map((game) => summaryOf(env, id, game)));
  const found = summaries.flatMap((summary) => summary ?? []);
  found.sort((a, b) => rank(a) - rank(b) || urgency(a) - urgency(b));
  const gone = games.filter((_, place) => summaries[place] === null);
  const dropped = [...gone, ...found.splice(LIMITS.gamesPerPerson).map((summary) => summary.id)];
  if (dropped.length > 0) await unwrap(personNamed(env, id).dropGames(dropped));
  return found;
}

/** Null if the room refuses: the claim is not good, or the person has another seat there. */
export async function giveSeat(env: Env, id: string, game: string, claim: SeatClaim): Promise<Person | null> {
  const follower = followerOf(id, await readPerson(env, id));
  if ((await env.GAMES.getByName(game).follow(claim, follower)) !== true) return null;
  const person = await unwrap(personNamed(env, id).addGame(game));
  if (person.games.length > LIMITS.gamesPerPerson) await gamesOf(env, id);
  return person;
}

/** Seats pass only this way, from those who gave an address to those who can read its mail. */
export async function shareWithReaders(env: Env, owner: string, address: string, games: string[]): Promise<void> {
  const { readers } = await unwrap(mailboxOf(env, address).mailbox());
  const others = readers.filter((reader) => reader !== owner).slice(-LIMITS.browsersPerSeat);
  await Promise.all(others.flatMap((reader) => games.map((game) => giveSeat(env, reader, game, { person: owner }))));
}

/** Makes a seat that a browser has just been given one of its person's. */
export async function adoptSeat(env: Env, id: string, game: string, token: string): Promise<void> {
  const person = await giveSeat(env, id, game, { token });
  if (person?.email) await shareWithReaders(env, id, person.email.address, [game]);
}
