import { NO_OPTIONS } from "../protocol/rules.ts";
import type { GameState } from "./state.ts";

/** A game as it was stored before the rules had versions and options. */
export type ReleasedGame = Omit<GameState, "version" | "rules" | "losers">;

export const upgradeGame = (game: ReleasedGame): GameState => ({ ...game, version: 1, rules: NO_OPTIONS, losers: [] });
