import { announce, type Game } from "../game.ts";
import { takeAll } from "../piles.ts";
import type { Ending } from "../rulebook.ts";

/** The town is looked at first, because it wins when both conditions hold. */
export function standardEnding({ state: { players } }: Game): Ending | null {
  if (!players.some((player) => player.tryals.includes("witch"))) return { winner: "town" };
  return players.every((player) => player.witch || !player.alive) ? { winner: "witches" } : null;
}

export function finish(game: Game, ending: Ending): void {
  const { state } = game;
  // Cards that were being carried out go back where they belong, so that all 59 are on the final table.
  for (const { kind } of takeAll(state.stack)) {
    if (kind === "conspiracy") state.discard.push("conspiracy");
    else if (kind === "night" || kind === "confession") state.deck.push("night");
    else if (kind === "dawn") state.discard.push("black-cat");
  }
  Object.assign(state, { over: true, winner: ending.winner, losers: ending.losers ?? [], turn: null });
  announce(game, { type: "over", ...ending });
}

export function checkWin(game: Game): void {
  const ending = game.rulebook.ending(game);
  if (ending) finish(game, ending);
}
