// A whole game in the engine alone, played at random from a seed and checked after every move.
import assert from "node:assert/strict";
import {
  apply,
  awaitedSeats,
  type GameState,
  promptFor,
  type Random,
  randomStream,
  stagedKey,
  startGame,
  type Told,
} from "../../src/engine/index.ts";
import type { Action, Prompt } from "../../src/protocol/actions.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type Team } from "../../src/protocol/cards.ts";
import { actionsOf } from "../../src/protocol/options.ts";
import type { Input } from "../../src/protocol/record.ts";
import { checkCards, checkOptions, checkSomeoneIsAsked } from "./invariants.ts";

const MOST_MOVES = 5000;
const ONE_DEADLINE_IN = 20;
const TABLE_SIZES = MAX_PLAYERS - MIN_PLAYERS + 1;

export interface PlayedGame {
  moves: number;
  winner: Team | null;
  told: Told[];
}

/** Any offered action. Confessions are rare, or most games would end on a confessed Witch card in the first Night. */
export function randomAction({ kind, options, cards }: Prompt, random: Random): Action {
  if (cards) return { type: "arrange", order: random.shuffled(cards) };
  if (kind === "confession" && random.below(4) > 0) return { type: "pass" };
  return random.pick(actionsOf(random.pick(options)));
}

function randomInput(state: GameState, seat: number, random: Random): Input {
  const prompt = promptFor(state, seat);
  assert(prompt, "whoever is awaited has a prompt");
  if (random.below(ONE_DEADLINE_IN) === 0) return { type: "deadline" };
  return { type: "move", seat, action: randomAction(prompt, random) };
}

/** Game numbers go round the table sizes and the ways of giving characters. */
export function playRandomGame(number: number, checks: "quick" | "thorough"): PlayedGame {
  const key = stagedKey(`random game ${number}`);
  const random = randomStream(key, "players");
  const probes = randomStream(key, "probes");
  const characters = random.pick(["deal", "deal", "choose", "none"] as const);
  let { state, told } = startGame({ key, players: MIN_PLAYERS + (number % TABLE_SIZES), characters });
  let moves = 0;
  try {
    for (; !state.over; moves++) {
      assert(moves < MOST_MOVES, "the game ends");
      const seat = random.pick(awaitedSeats(state));
      if (checks === "thorough") checkOptions(state, seat, probes);
      const next = apply(state, randomInput(state, seat, random));
      if ("refusal" in next) assert.fail(next.refusal);
      state = next.state;
      told.push(...next.told);
      checkCards(state);
      checkSomeoneIsAsked(state);
    }
  } catch (cause) {
    throw new Error(`Random game ${number} broke at move ${moves}: ${cause}`, { cause });
  }
  return { moves, winner: state.winner, told };
}
