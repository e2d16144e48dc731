import type { Action, Option, Prompt, PromptKind } from "../../protocol/actions.ts";
import type { Game } from "../game.ts";
import type { Answers, GameState } from "../state.ts";

interface Asking {
  kind: PromptKind;
  /** The only definition of a legal answer. */
  options(state: GameState, seat: number): Option[];
  details?(state: GameState, seat: number): Pick<Prompt, "target" | "cards" | "confessions">;
}

/** Put to one player, with everyone watching. */
export interface OpenQuestion extends Asking {
  seat: number;
  /** Not worth a wait of hours: at a slow pace its deadline passes at once. */
  liveOnly?: true;
  answer(game: Game, action: Action): void;
  expire(game: Game): void;
}

/** Put to all the living players alike. It closes when all have answered, or at its deadline. */
export interface SecretQuestion extends Asking {
  answers: Answers;
  /** Who may still answer, if not all of them. */
  asked?(state: GameState): number[];
  /** Whatever an answer does at once. The question stays the same one. */
  hear?(game: Game, seat: number, action: Action): void;
  close(game: Game): void;
}

export type Question = OpenQuestion | SecretQuestion;

/** What a step does while it is on top of the stack. A step that is done pops itself. */
export interface Behaviour {
  /** Does whatever needs no answer. Without this, or when it says "ask", the game waits on the question. */
  advance?(game: Game): "ask" | "go on";
  question?: Question;
}

export const noAnswers = (state: GameState): Answers => state.players.map(() => null);

export const placesIn = (row: unknown[]): number[] => row.map((_, index) => index);
