// Follows a game's events, keeping the odds of each world up to date.

import type { Tryal } from "../../protocol/cards.ts";
import { tryalDeal } from "../../protocol/cards.ts";
import type { GameEvent } from "../../protocol/game-events.ts";
import type { Table } from "../../protocol/table.ts";
import type { Style } from "../style.ts";
import { weighConduct } from "./clues.ts";
import {
  afterBlindReveal,
  afterChosenReveal,
  afterConspiracy,
  afterDeath,
  bit,
  bitsOf,
  cardsAt,
  dealtWorlds,
  isWitchIn,
  type World,
} from "./worlds.ts";

export interface Belief {
  worlds: World[];
  /** The length of each face-down row. */
  hidden: number[];
  /** Whom the player on turn has accused so far. */
  accused: Set<number>;
  /** How many turns each seat has had since it last played a card. */
  idleTurns: number[];
  /** The Witch cards in this seat's own row. */
  held: number;
  /** Who has arranged the deck since the last Night. */
  scrier: number | null;
  /** Where this seat passed the Constable card, until it may have moved again. */
  constable: number | null;
}

const witchCardsIn = (tryals: Tryal[]): number => tryals.filter((tryal) => tryal === "witch").length;

/** What could be believed before `events`, which led to `table`. */
export function beliefBefore(events: GameEvent[], table: Table): Belief {
  const hidden = table.seats.map((seat) => seat.hidden);
  let faceUp = witchCardsIn(table.seats.flatMap((seat) => seat.revealed));
  for (const event of events) {
    if (event.type !== "revealed" && event.type !== "died") continue;
    const shown = event.type === "died" ? event.tryals : [event.tryal];
    hidden[event.seat] = (hidden[event.seat] ?? 0) + shown.length;
    faceUp -= witchCardsIn(shown);
  }
  const dealt = events.some((event) => event.type === "dawn") || table.phase === "characters";
  const worlds = dealt ? dealtWorlds(hidden, tryalDeal(hidden.length).witches) : stagedWorlds(hidden, faceUp);
  const idleTurns = hidden.map(() => 0);
  return { worlds, hidden, accused: new Set(), idleTurns, held: 0, scrier: null, constable: null };
}

/** A staged game does not say how many Witch cards it has, nor who has held one before. */
function stagedWorlds(hidden: number[], faceUp: number): World[] {
  const usual = tryalDeal(hidden.length).witches;
  return [1, 2]
    .filter((cards) => cards > faceUp)
    .flatMap((cards) =>
      dealtWorlds(hidden, cards - faceUp).map((world) => ({
        ...world,
        weight: world.weight * (cards === usual ? 1 : 0.1),
      })),
    );
}

/** Rules out, for this seat alone, the worlds that fail `fits`. */
function knowing(belief: Belief, fits: (world: World) => boolean): void {
  for (const world of belief.worlds) if (!fits(world)) world.fit = 0;
}

export function update(belief: Belief, event: GameEvent, style: Style): void {
  weighConduct(belief, event, style);
  const { worlds, hidden } = belief;
  switch (event.type) {
    case "revealed": {
      const row = hidden[event.seat] ?? 1;
      const chosen = event.cause === "confession" || event.by === event.seat;
      belief.worlds = (chosen ? afterChosenReveal : afterBlindReveal)(worlds, event.seat, row, event.tryal === "witch");
      hidden[event.seat] = row - 1;
      break;
    }
    case "died":
      hidden[event.seat] = 0;
      belief.worlds = afterDeath(worlds, event.seat, event.team === "witches", witchCardsIn(event.tryals));
      break;
    case "conspiracy":
      belief.worlds = afterConspiracy(worlds, event.seats, hidden);
      belief.constable = null;
      break;
    case "dealt":
      belief.held = witchCardsIn(event.tryals);
      knowing(belief, (world) => cardsAt(world, event.seat) === belief.held);
      break;
    case "passed":
      belief.held += witchCardsIn([event.got]) - witchCardsIn([event.gave]);
      knowing(belief, (world) => cardsAt(world, event.seat) === belief.held);
      if (event.gave === "constable") belief.constable = event.to;
      if (event.gave === "witch") knowing(belief, (world) => cardsAt(world, event.to) > 0);
      if (event.got === "witch") knowing(belief, (world) => isWitchIn(world, event.from));
      break;
    case "witches-met": {
      const living = hidden.reduce((bits, row, seat) => (row > 0 ? bits | bit(seat) : bits), 0);
      knowing(belief, (world) => world.witches === (bitsOf(event.seats) & living));
      break;
    }
  }
}
