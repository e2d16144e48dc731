import type { Card } from "../../protocol/cards.ts";
import { type Game, whisper } from "../game.ts";
import { playerAt } from "../seats.ts";

/** Puts cards in a hand, and tells only its owner which they are. */
export function receive(game: Game, seat: number, cards: Card[]): void {
  if (cards.length === 0) return;
  playerAt(game.state, seat).hand.push(...cards);
  whisper(game, [seat], { type: "received", seat, cards });
}
