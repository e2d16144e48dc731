import { type Card, isRedInFront } from "../../protocol/cards.ts";
import type { GameEvent } from "../../protocol/game-events.ts";
import { announce, type Game } from "../game.ts";
import { takeWhere } from "../piles.ts";
import { playerAt } from "../seats.ts";

type Cause = Extract<GameEvent, { type: "discarded" }>["cause"];

/** Puts cards, already taken from a seat, on the discard pile. */
export function discardFrom(game: Game, seat: number, cards: Card[], cause: Cause): void {
  if (cards.length === 0) return;
  game.state.discard.push(...cards);
  announce(game, { type: "discarded", seat, cards, cause });
}

export function discardRed(game: Game, seat: number, cause: Cause): void {
  discardFrom(game, seat, takeWhere(playerAt(game.state, seat).front, isRedInFront), cause);
}
