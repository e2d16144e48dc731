// What conduct hints at. A clue makes worlds more or less likely and never rules one out, because people bluff.

import { CARD_FACTS } from "../../protocol/cards.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { EventOf } from "../../text/cast.ts";
import { isAccusation } from "../dealings.ts";
import type { Belief } from "./belief.ts";
import { byMotive, cardsAt, ifWitch } from "./worlds.ts";

/** Each is how much likelier the conduct is from a witch than from a townsperson in the same place. */
export const CLUES = {
  accuses: { witchOnWitch: 0.3, witchOnTown: 1.02 },
  accusesLastTryal: { witchOnWitch: 0.3, witchOnTown: 1.5 },
  harms: { witchOnWitch: 0.3, witchOnTown: 1.3 },
  helps: { witchOnWitch: 3, witchOnTown: 0.7 },
  matches: { witchOnWitch: 0.3, witchOnTown: 2 },
  /** How much of an accusation a lone point makes, and each point after it. A token one costs an ally nothing. */
  firstPoint: 0.7,
  furtherPoint: 0.1,
  getsTheCat: 0.45,
  /** The witches' pick, by whether it could count on living. */
  pickedAndSafe: 0.2,
  picked: 0.03,
  holderConfesses: 0.8,
  hastensNight: 8,
  hoards: 2,
};

/** The turns of nothing but drawing after which a hand must hold a reveal. */
export const HOARDING_FROM = 4;

export interface Conduct {
  /** How much of an accusation the player on turn has made against each seat, up to 1. */
  accused: Map<number, number>;
  /** How many turns each seat has begun since it last played a card. */
  idleTurns: Map<number, number>;
  /** Who has arranged the deck since the last Night. */
  scrier: number | null;
}

export const newConduct = (): Conduct => ({ accused: new Map(), idleTurns: new Map(), scrier: null });

function weighAccusation({ worlds, hidden, conduct }: Belief, seat: number, target: number, points: number): void {
  const before = conduct.accused.get(target) ?? 0;
  const after = Math.min(1, (before || CLUES.firstPoint - CLUES.furtherPoint) + points * CLUES.furtherPoint);
  if (after === before) return;
  conduct.accused.set(target, after);
  byMotive(worlds, seat, target, hidden[target] === 1 ? CLUES.accusesLastTryal : CLUES.accuses, after - before);
}

function weighPlay(belief: Belief, play: EventOf<"played">): void {
  const { seat, card, as, target, to } = play;
  const { worlds } = belief;
  if (isAccusation(play)) weighAccusation(belief, seat, target, CARD_FACTS[as ?? card].points);
  else if (card === "alibi" || card === "piety") byMotive(worlds, seat, target, CLUES.helps);
  else if (card === "matchmaker") byMotive(worlds, seat, target, CLUES.matches);
  else if (card === "scapegoat") byMotive(worlds, seat, to ?? target, CLUES.harms);
  else if (card !== "asylum" && card !== "curse") byMotive(worlds, seat, target, CLUES.harms);
}

/** Weighs an event before the rules' own deductions from it. */
export function weighConduct(belief: Belief, event: AnyEvent): void {
  const { worlds, conduct } = belief;
  switch (event.type) {
    case "turn": {
      // Cards that are never played starve the town and bring Night sooner.
      const idle = conduct.idleTurns.get(event.seat) ?? 0;
      if (idle >= HOARDING_FROM) ifWitch(worlds, event.seat, CLUES.hoards);
      conduct.idleTurns.set(event.seat, idle + 1);
      conduct.accused.clear();
      break;
    }
    case "turn-missed":
    case "burned":
      // Being away is no conduct, and a ghost has no hand.
      conduct.idleTurns.delete(event.seat);
      break;
    case "played":
      conduct.idleTurns.delete(event.seat);
      weighPlay(belief, event);
      break;
    case "cat-given":
      ifWitch(worlds, event.seat, CLUES.getsTheCat);
      break;
    case "night-pick": {
      const wasSafe = event.outcome === "confessed" || event.outcome === "asylum";
      ifWitch(worlds, event.seat, wasSafe ? CLUES.pickedAndSafe : CLUES.picked);
      break;
    }
    case "revealed":
      if (event.cause !== "confession") break;
      for (const world of worlds) if (cardsAt(world, event.seat) > 0) world.weight *= CLUES.holderConfesses;
      break;
    case "scried":
      conduct.scrier = event.seat;
      break;
    case "morning":
      // Only Tituba can bring a Night that leaves the deck unshuffled, and only witches gain by one.
      if (!event.shuffled && conduct.scrier !== null) ifWitch(worlds, conduct.scrier, CLUES.hastensNight);
      conduct.scrier = null;
      break;
  }
}
