// The open question, as the outside sees it.
import type { Prompt } from "../protocol/actions.ts";
import { rulebookOf } from "./options/index.ts";
import { livingPlayers } from "./seats.ts";
import type { GameState } from "./state.ts";
import type { Question } from "./steps/behaviour.ts";
import { behaviourOf } from "./steps/index.ts";

export function questionOf(state: GameState): Question | null {
  const step = state.stack.at(-1);
  return (step && behaviourOf(rulebookOf(state), step).question) ?? null;
}

export const isSecretPhase = (state: GameState): boolean => "answers" in (state.stack.at(-1) ?? {});

export const askedBy = (question: Question, state: GameState): number[] =>
  "answers" in question ? (question.asked ?? livingPlayers)(state) : [question.seat];

export function askedSeats(state: GameState): number[] {
  const question = questionOf(state);
  return question ? askedBy(question, state) : [];
}

/** Those who are asked and have not answered yet. In a secret phase, this is itself a secret. */
export function awaitedSeats(state: GameState): number[] {
  const step = state.stack.at(-1);
  return askedSeats(state).filter((seat) => !(step && "answers" in step && step.answers[seat]));
}

/** Whether the open question is left to its deadline at once, unless the table plays live. */
export function waitsOnlyAtLivePace(state: GameState): boolean {
  const question = questionOf(state);
  return question !== null && "liveOnly" in question;
}

export function promptFor(state: GameState, seat: number): Prompt | null {
  const question = questionOf(state);
  if (!question || !askedBy(question, state).includes(seat)) return null;
  return {
    id: `q${state.question}`,
    kind: question.kind,
    options: question.options(state, seat),
    answer: "answers" in question ? (question.answers[seat] ?? null) : null,
    ...question.details?.(state, seat),
  };
}

export interface ClockRule {
  /** The clock runs on while this stays the same. */
  id: string;
  /** `turn` may spend the seat's reserve; `brief` is a further question of a turn that is already under way. */
  length: "turn" | "full" | "brief" | "confession";
}

export function clockRuleOf(state: GameState): ClockRule | null {
  const question = questionOf(state);
  if (!question) return null;
  const id = `q${state.question}`;
  if ("answers" in question) return { id, length: question.kind === "confession" ? "confession" : "full" };
  const turn = state.stack[0];
  if (turn?.kind !== "turn" || turn.seat !== question.seat) return { id, length: "full" };
  // Tituba's look at the deck runs on her turn's clock.
  if (turn.stage === "fresh") return { id: `t${state.turnCount}`, length: "turn" };
  return { id, length: turn.stage === "drawn" ? "full" : "brief" };
}
