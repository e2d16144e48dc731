// The games that every contender plays: dealt from a seed, and played by our bots ahead of time.

import { decide, newMind, observe } from "../../src/bots/index.ts";
import {
  apply,
  awaitedSeats,
  type GameState,
  promptFor,
  randomStream,
  secretsOf,
  stagedKey,
  stageGame,
  startGame,
  type Transition,
  tableOf,
} from "../../src/engine/index.ts";
import type { Action } from "../../src/protocol/actions.ts";
import { isSame } from "../../src/protocol/changes.ts";
import type { Position } from "../../src/protocol/position.ts";

export const SEATS = 8;
const USUAL_TURNS = { least: 60, most: 90 };

export interface Step {
  seat: number;
  prompt: string;
  action: Action;
  /** How many seats' views it changes: all of them, unless it is a secret. */
  seatsUpdated: number;
}

export interface Script {
  position: Position;
  steps: Step[];
}

/** A real deal, as it stands after Dawn. */
export function dealtPosition(seed: string, players: number): Position {
  const { state } = startGame({ key: stagedKey(seed), players, characters: "deal" });
  const seats = state.players.map(({ character, tryals, hand }, seat): Position["seats"][number] => ({
    character,
    tryals,
    hand,
    front: seat === 0 ? ["black-cat"] : [],
  }));
  return { seed, deck: state.deck, seats };
}

const ownSight = (state: GameState, seat: number): unknown => [secretsOf(state, seat), promptFor(state, seat)];

function playOut(opening: Transition): { steps: Step[]; turns: number } {
  const dice = randomStream(opening.state.key, "bots");
  const minds = opening.state.players.map((_, seat) => newMind(seat));
  const steps: Step[] = [];
  for (let { state, told } = opening; ; ) {
    for (const { event, to } of told) {
      for (const mind of minds) if (to === "all" || to.includes(mind.seat)) observe(mind, event);
    }
    const [seat = -1] = awaitedSeats(state);
    const [mind, prompt, before] = [minds[seat], promptFor(state, seat), state];
    if (!mind || !prompt) return { steps, turns: state.turnCount };
    const { action } = decide(mind, { table: tableOf(state), secrets: secretsOf(state, seat), prompt }, dice);
    const next = apply(state, { type: "move", seat, action });
    if ("refusal" in next) throw new Error(next.refusal);
    ({ state, told } = next);
    const isPublic = told.some(({ to }) => to === "all");
    const updated = minds.filter(
      (other) => isPublic || !isSame(ownSight(before, other.seat), ownSight(state, other.seat)),
    );
    steps.push({ seat, prompt: prompt.id, action, seatsUpdated: updated.length });
  }
}

/** The first of a series of openings whose game lasts as long as games between people do. */
export function usualGame(openingOf: (attempt: number) => Transition): { attempt: number; steps: Step[] } {
  for (let attempt = 0; attempt < 1000; attempt++) {
    const { steps, turns } = playOut(openingOf(attempt));
    if (turns >= USUAL_TURNS.least && turns <= USUAL_TURNS.most) return { attempt, steps };
  }
  throw new Error("No game is of the usual length");
}

export function scriptOf(seed: string): Script {
  const positionOf = (attempt: number): Position => dealtPosition(`${seed}/${attempt}`, SEATS);
  const { attempt, steps } = usualGame((attempt) => {
    const staged = stageGame(positionOf(attempt), stagedKey(`${seed}/${attempt}`));
    if ("refusal" in staged) throw new Error(staged.refusal);
    return staged;
  });
  return { position: positionOf(attempt), steps };
}
