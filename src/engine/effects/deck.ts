import type { Card } from "../../protocol/cards.ts";
import { type Game, whisper } from "../game.ts";

/** Lays the deck in this order. Only the one who arranged it, if anyone did, learns the order before the end. */
export function layDeck(game: Game, cards: Card[], by: number | null): void {
  game.state.deck = [...cards];
  whisper(game, by === null ? [] : [by], { type: "deck-order", cards, by });
}
