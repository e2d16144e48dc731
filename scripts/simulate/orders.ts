// The standing orders that a simulated person leaves: what a bot would do if it were asked now.
import type { Sight } from "../../src/bots/index.ts";
import { playCard } from "../../src/engine/effects/play.ts";
import type { GameState } from "../../src/engine/index.ts";
import { copyState } from "../../src/engine/state.ts";
import type { Action, Play } from "../../src/protocol/actions.ts";
import { type Match, sightOf } from "./match.ts";

/**
 * The plays of the seat's next turn, where none means draw. They stop at a reveal, whose outcome nobody can foresee.
 * Null if it wants Tituba's look or Samuel Parris's pick, which no order can hold.
 */
export function turnOrderFor(match: Match, seat: number): Play[] | null {
  const state: GameState = { ...copyState(match.state), turn: seat, stack: [{ kind: "turn", seat, stage: "fresh" }] };
  const plays: Play[] = [];
  while (state.stack.length === 1) {
    const { action } = match.askBot(sightOf(state, seat));
    if (action.type === "draw" || action.type === "end") break;
    if (action.type !== "play") return null;
    plays.push(action);
    state.stack = [{ kind: "turn", seat, stage: "played" }];
    playCard({ state, told: [] }, seat, action);
  }
  return plays;
}

/** The confession that goes with a Night ballot, chosen before the gavel is shown. */
export function confessionWith(match: Match, ballot: Sight): Action {
  const { id, confessions = [] } = ballot.prompt;
  return match.askBot({ ...ballot, prompt: { id, kind: "confession", options: confessions, answer: null } }).action;
}
