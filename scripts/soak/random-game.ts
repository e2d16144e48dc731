// A whole game in the engine alone, played at random from a seed and checked after every move.
import assert from "node:assert/strict";
import {
  apply,
  awaitedSeats,
  type GameState,
  promptFor,
  type Random,
  stagedKey,
  startGame,
  type Told,
  type Transition,
} from "../../src/engine/index.ts";
import { randomFrom } from "../../src/engine/random.ts";
import type { Action, Prompt } from "../../src/protocol/actions.ts";
import type { Team } from "../../src/protocol/cards.ts";
import { actionsOf } from "../../src/protocol/options.ts";
import type { Input } from "../../src/protocol/record.ts";
import { clashIn, NO_OPTIONS, playersFor, type Rules, TABLE_OPTIONS } from "../../src/protocol/rules.ts";
import { checkCards, checkOptions, checkSomeoneIsAsked } from "./invariants.ts";

const MOST_MOVES = 5000;
const ONE_DEADLINE_IN = 20;
const ONE_OPTION_IN = 3;

export interface PlayedGame {
  moves: number;
  winner: Team | null;
  told: Told[];
}

/** Dice for simulated players. They hide nothing, so a xorshift will do, and hashing would cost more than the game. */
export function quickRandom(seed: string): Random {
  let word = Number.parseInt(stagedKey(seed).slice(0, 8), 16) || 1;
  return randomFrom(() => {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    return word >>> 0;
  });
}

/** Any offered action. Confessions are rare, or most games would end on a confessed Witch card in the first Night. */
export function randomAction({ kind, options, cards }: Prompt, random: Random): Action {
  if (cards) return { type: "arrange", order: random.shuffled(cards) };
  if (kind === "confession" && random.below(4) > 0) return { type: "pass" };
  return random.pick(actionsOf(random.pick(options)));
}

export function randomInput(state: GameState, random: Random): Input {
  if (random.below(ONE_DEADLINE_IN) === 0) return { type: "deadline" };
  const seat = random.pick(awaitedSeats(state));
  const prompt = promptFor(state, seat);
  assert(prompt, "whoever is awaited has a prompt");
  return { type: "move", seat, action: randomAction(prompt, random) };
}

/** Any table options that can go together, with a number of players that they allow. */
export function randomTable(random: Random): { rules: Rules; players: number } {
  const rules = { ...NO_OPTIONS };
  for (const option of TABLE_OPTIONS) rules[option] = random.below(ONE_OPTION_IN) === 0;
  if (clashIn(rules)) return randomTable(random);
  const { min, max } = playersFor(rules);
  return { rules, players: min + random.below(max - min + 1) };
}

export function randomDeal(seed: string, random: Random): Transition {
  const characters = random.pick(["deal", "deal", "choose", "none"] as const);
  return startGame({ key: stagedKey(seed), characters, ...randomTable(random) });
}

/** The game's number is its seed, from which its options, its size and every move follow. */
export function playRandomGame(number: number, checks: "quick" | "thorough"): PlayedGame {
  const random = quickRandom(`players ${number}`);
  const probes = quickRandom(`probes ${number}`);
  let { state, told } = randomDeal(`random game ${number}`, random);
  let moves = 0;
  try {
    for (; !state.over; moves++) {
      assert(moves < MOST_MOVES, "the game ends");
      if (checks === "thorough") checkOptions(state, probes.pick(awaitedSeats(state)), probes);
      const next = apply(state, randomInput(state, random));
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
