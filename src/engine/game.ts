import type { GameEvent } from "../protocol/game-events.ts";
import { type Random, randomStream } from "./random.ts";
import type { Rulebook } from "./rulebook.ts";
import type { GameState, Purpose } from "./state.ts";

/** An event and who may know it now. With no seats, nobody does until the game is over. */
export interface Told {
  event: GameEvent;
  to: "all" | number[];
}

export interface Transition {
  state: GameState;
  told: Told[];
}

/** A transition under way: the rules change its state in place and add to what is told. */
export interface Game extends Transition {
  rulebook: Rulebook;
}

export function announce(game: Game, event: GameEvent): void {
  game.told.push({ event, to: "all" });
}

export function whisper(game: Game, to: number[], event: GameEvent): void {
  game.told.push({ event, to });
}

/** A fresh stream. Each purpose has its own, so a secret tie-break shifts no later shuffle. */
export function randomFor({ state }: Game, purpose: Purpose): Random {
  const index = state.streams[purpose] ?? 0;
  state.streams[purpose] = index + 1;
  return randomStream(state.key, `${purpose}/${index}`);
}
