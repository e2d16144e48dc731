import { meetWitches, sealBallot, witchesChoice } from "../effects/coven.ts";
import { announce, type Game, randomFor } from "../game.ts";
import { constableOf, living, livingBut } from "../seats.ts";
import type { NightStep } from "../state.ts";
import { type Behaviour, noAnswers } from "./behaviour.ts";
import { confessionOptions } from "./confession.ts";

export function beginNight(game: Game): void {
  const { state } = game;
  state.scried = false;
  meetWitches(game);
  state.stack.push({ kind: "night", answers: noAnswers(state) });
}

export function gavelHolder(game: Game, { answers }: NightStep, constable: number): number {
  // The stream is opened even for an answered ballot, so that a silent Constable shifts no later Night.
  const random = randomFor(game, "gavel");
  const answer = answers[constable];
  return (answer?.type === "night" ? answer.protect : undefined) ?? random.pick(livingBut(game.state, constable));
}

export const night = (step: NightStep): Behaviour => ({
  question: {
    kind: "night",
    answers: step.answers,
    options: (state, seat) => [
      { type: "night", kill: living(state), ...(constableOf(state) !== null && { protect: livingBut(state, seat) }) },
    ],
    details: (state, seat) => ({ confessions: confessionOptions(state, seat) }),
    close(game) {
      const { state, rulebook } = game;
      const victim = witchesChoice(state, step, rulebook.chanceVictims(state), randomFor(game, "victim"));
      const constable = constableOf(state);
      const gavel = constable === null ? null : rulebook.gavelHolder(game, step, constable);
      sealBallot(game, step);
      announce(game, { type: "gavel", seat: gavel });
      state.stack.pop();
      state.stack.push({ kind: "confession", victim, gavel, answers: noAnswers(state) });
    },
  },
});
