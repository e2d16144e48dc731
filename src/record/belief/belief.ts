// What anyone who watches a game can believe about its witches. The bots start from it, and the replay draws it.

import type { Tryal } from "../../protocol/cards.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { Table } from "../../protocol/table.ts";
import type { EventOf } from "../../text/cast.ts";
import { type Conduct, newConduct, weighConduct } from "./conduct.ts";
import { type Hearsay, newHearsay, weighHearsay } from "./hearsay.ts";
import { afterPass } from "./passes.ts";
import { afterDeath, afterShowing, dealtWorlds, type World, withoutCard } from "./worlds.ts";

export interface Belief {
  worlds: World[];
  /** The length of each face-down row. */
  hidden: number[];
  /** How many Witch cards are face down. */
  faceDown: number;
  /** Who is to pick one of two Tryals that are pointed at. */
  pointedAt: number | null;
  conduct: Conduct;
  hearsay: Hearsay;
}

export const witchCardsIn = (tryals: Tryal[]): number => tryals.filter((tryal) => tryal === "witch").length;

/** What could be believed before `events`, which led to `table`. */
export function beliefBefore(events: AnyEvent[], table: Table): Belief {
  const hidden = table.seats.map((seat) => seat.hidden);
  let faceDown = table.witchCards - witchCardsIn(table.seats.flatMap((seat) => seat.revealed));
  for (const event of events) {
    if (event.type !== "revealed" && event.type !== "died") continue;
    const shown = event.type === "died" ? event.tryals : [event.tryal];
    hidden[event.seat] = (hidden[event.seat] ?? 0) + shown.length;
    faceDown += witchCardsIn(shown);
  }
  const worlds = dealtWorlds(hidden, faceDown);
  return { worlds, hidden, faceDown, pointedAt: null, conduct: newConduct(), hearsay: newHearsay() };
}

/** The chance that a blind pick from a row of `row` shows what it did. */
export const blindChance =
  (row: number, tryal: Tryal) =>
  (held: number): number =>
    tryal === "witch" ? held / row : 1 - held / row;

function chanceOfReveal({ hidden, pointedAt }: Belief, event: EventOf<"revealed">): (held: number) => number {
  const row = hidden[event.seat] ?? 1;
  const isWitch = event.tryal === "witch";
  if (pointedAt === event.seat) {
    // An owner shows a Witch card only when both that were pointed at are one.
    const forced = (held: number): number => (held * (held - 1)) / (row * (row - 1));
    return isWitch ? (held) => forced(held) || held / 100 : (held) => 1 - forced(held);
  }
  // A harmless card that its owner chose proves only that they had one.
  if (event.cause === "confession" || event.by === event.seat) return (held) => Number(isWitch ? held > 0 : held < row);
  return blindChance(row, event.tryal);
}

/** Takes in what the rules alone prove from the next event. */
export function deduce(belief: Belief, event: AnyEvent): void {
  const { worlds, hidden } = belief;
  switch (event.type) {
    case "pointed":
      belief.pointedAt = event.seat;
      break;
    case "revealed":
      belief.worlds = afterShowing(worlds, event.seat, chanceOfReveal(belief, event));
      if (event.tryal === "witch") belief.worlds = withoutCard(belief.worlds, event.seat);
      belief.faceDown -= witchCardsIn([event.tryal]);
      belief.pointedAt = null;
      hidden[event.seat] = (hidden[event.seat] ?? 1) - 1;
      break;
    case "died": {
      const shown = witchCardsIn(event.tryals);
      belief.worlds = afterDeath(worlds, event.seat, event.team && event.team === "witches", shown);
      belief.faceDown -= shown;
      hidden[event.seat] = 0;
      break;
    }
    case "conspiracy":
      belief.worlds = afterPass(worlds, event, hidden, belief.faceDown);
      break;
  }
  // A sample can miss the truth, and so can a staged game's first worlds, which know of no former holder.
  if (belief.worlds.length === 0) belief.worlds = dealtWorlds(hidden, belief.faceDown);
}

/** Takes in the next event, with what it hints at. Nothing is read from a secret one. */
export function update(belief: Belief, event: AnyEvent): void {
  weighConduct(belief, event);
  weighHearsay(belief, event);
  deduce(belief, event);
}
