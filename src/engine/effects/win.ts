import type { Team } from "../../protocol/cards.ts";
import { announce, type Game } from "../game.ts";
import { takeAll } from "../piles.ts";
import type { GameState } from "../state.ts";

/** The town is looked at first, because it wins when both conditions hold. */
export function winnerOf({ players }: GameState): Team | null {
  if (!players.some((player) => player.tryals.includes("witch"))) return "town";
  return players.every((player) => player.witch || !player.alive) ? "witches" : null;
}

export function finish(game: Game, winner: Team | null): void {
  const { state } = game;
  // Cards that were being carried out go back where they belong, so that all 59 are on the final table.
  for (const { kind } of takeAll(state.stack)) {
    if (kind === "conspiracy") state.discard.push("conspiracy");
    else if (kind === "night" || kind === "confession") state.deck.push("night");
    else if (kind === "dawn") state.discard.push("black-cat");
  }
  Object.assign(state, { over: true, winner, turn: null });
  announce(game, { type: "over", winner });
}

export function checkWin(game: Game): void {
  const winner = winnerOf(game.state);
  if (winner) finish(game, winner);
}
