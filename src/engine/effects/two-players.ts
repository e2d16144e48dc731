import { type Card, colourOf, needsReceiver } from "../../protocol/cards.ts";
import { announce, type Game } from "../game.ts";
import { takeWhere } from "../piles.ts";
import { living, playerAt } from "../seats.ts";
import type { GameState } from "../state.ts";

const isBlue = (card: Card): boolean => colourOf(card) === "blue";

/** Whether the two-player rule keeps this card from coming into a hand. */
export const isOutOfPlay = (state: GameState, card: Card): boolean =>
  (isBlue(card) || needsReceiver(card)) && living(state).length === 2;

export function removeFromGame(game: Game, seat: number, cards: Card[]): void {
  if (cards.length === 0) return;
  game.state.removed.push(...cards);
  announce(game, { type: "left-game", seat, cards });
}

export function applyTwoPlayerRule(game: Game): void {
  const seats = living(game.state);
  if (seats.length !== 2) return;
  for (const seat of seats) {
    const { front, hand } = playerAt(game.state, seat);
    removeFromGame(game, seat, [...takeWhere(front, isBlue), ...takeWhere(hand, isBlue)]);
  }
}
