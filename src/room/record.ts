import { Refusal } from "../base/refusal.ts";
import type { AnyEvent } from "../protocol/events.ts";
import type { GameRecord } from "../protocol/record.ts";
import { upgradeOpening } from "../record/upgrade.ts";
import type { Room } from "./state.ts";
import type { LogEntry } from "./storage/entries.ts";
import type { Log } from "./storage/log.ts";

const originalEvents = ({ noted }: LogEntry): AnyEvent[] =>
  noted.filter(({ happenedAt }) => happenedAt === undefined).map(({ event }) => event);

export function recordOf(room: Room, log: Log): GameRecord {
  const { game } = room;
  const entries = game?.over ? log.after(0) : [];
  const [first, ...rest] = entries.slice(entries.findIndex(({ opening }) => opening));
  if (!game || !first?.opening) throw new Refusal("not-over", "The record opens when the game is over");
  const { lobby, names, position, table } = first.opening;
  const steps = rest.map((entry) => ({
    at: entry.at,
    input: entry.move?.input ?? null,
    events: originalEvents(entry),
    changes: entry.move?.changes ?? null,
  }));
  return {
    format: 2,
    rulesVersion: game.version,
    id: room.id,
    commitment: room.deal.commitment,
    key: room.deal.serverKey,
    randomness: room.deal.randomness,
    lobby,
    names,
    characters: room.settings.characters,
    rules: game.rules,
    seating: room.settings.seating,
    position,
    opening: { at: first.at, events: originalEvents(first), table: upgradeOpening(table) },
    steps: steps.filter(({ input, events }) => input !== null || events.length > 0),
    winner: game.winner,
  };
}
