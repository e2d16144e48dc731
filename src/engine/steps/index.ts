import type { Card } from "../../protocol/cards.ts";
import type { Game, Transition } from "../game.ts";
import type { StepRules, Steps } from "../rulebook.ts";
import type { GameState, Step } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

const lookUp = <Kind extends keyof Steps>(rules: StepRules, kind: Kind, step: Steps[Kind]): Behaviour =>
  rules[kind](step);

export const behaviourOf = (rules: StepRules, step: Step): Behaviour => lookUp(rules, step.kind, step);

/** Carries out steps until someone has to be asked or the game is over. */
export function runToNextQuestion(game: Game): Transition {
  const { state, told, rulebook } = game;
  for (let step = state.stack.at(-1); step; step = state.stack.at(-1)) {
    if (behaviourOf(rulebook, step).advance?.(game) !== "go on") break;
  }
  state.question++;
  return { state, told };
}

const HELD_BY_STEP: Partial<Record<Step["kind"], Card>> = {
  dawn: "black-cat",
  conspiracy: "conspiracy",
  night: "night",
  confession: "night",
};

/** The cards that are in no pile because they are being carried out. */
export const cardsInFlight = (state: GameState): Card[] => state.stack.flatMap(({ kind }) => HELD_BY_STEP[kind] ?? []);
