// A record that fits itself could still have been made up afterwards. These checks tie it to what one browser saw.
import { isSame } from "../protocol/changes.ts";
import type { LoggedEvent } from "../protocol/events.ts";
import type { GameRecord } from "../protocol/record.ts";
import { eventsOf, isGameEvent } from "./events.ts";

/** Everything that the deal depends on, but for the server's key. */
export type Frozen = Pick<GameRecord, "randomness" | "lobby" | "characters">;

export interface Witness {
  /** The hash as it was first shown in the lobby. */
  commitment: string | null;
  /** The shares that this browser added. */
  randomness: string[];
  /** The lobby that this browser froze, if it started the game. */
  start: Frozen | null;
}

/** Null where the witness saw nothing to compare. */
export type Testimony = Record<"commitment" | "randomness" | "start" | "log", boolean | null>;

/** Whether the record holds these events in this order. */
function holdsLog(record: GameRecord, log: LoggedEvent[]): boolean | null {
  const seen = log.filter((event) => !event.late && isGameEvent(event)).map(({ n, at, late, ...event }) => event);
  if (seen.length === 0) return null;
  let matched = 0;
  for (const event of eventsOf(record)) if (isSame(event, seen[matched])) matched++;
  return matched === seen.length;
}

export function testimonyOf(record: GameRecord, witness: Witness, log: LoggedEvent[] = []): Testimony {
  const { randomness, lobby, characters } = record;
  return {
    commitment: witness.commitment === null ? null : witness.commitment === record.commitment,
    randomness: witness.randomness.length === 0 ? null : witness.randomness.every((own) => randomness.includes(own)),
    start: witness.start && isSame(witness.start, { randomness, lobby, characters }),
    log: holdsLog(record, log),
  };
}
