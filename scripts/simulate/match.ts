// One seeded game in the engine alone, with a bot's mind for every seat.
import { type Decision, decide, type Mind, newMind, observe, type Sight } from "../../src/bots/index.ts";
import {
  apply,
  type GameState,
  promptFor,
  type Random,
  randomStream,
  secretsOf,
  stagedKey,
  startGame,
  type Told,
  type Transition,
  tableOf,
} from "../../src/engine/index.ts";
import type { Action } from "../../src/protocol/actions.ts";
import type { GameEvent } from "../../src/protocol/game-events.ts";

/** Far more than any game needs. */
const MOST_MOVES = 10_000;

export function sightOf(state: GameState, seat: number): Sight {
  const prompt = promptFor(state, seat);
  if (!prompt) throw new RangeError(`Seat ${seat} is not asked`);
  return { table: tableOf(state), secrets: secretsOf(state, seat), prompt };
}

export class Match {
  state: GameState;
  readonly dice: Random;
  readonly #name: string;
  readonly #told: Told[];
  readonly #minds = new Map<number, { mind: Mind; cursor: number }>();
  #moves = 0;

  /** `name` is for error messages. */
  constructor(name: string, { state, told }: Transition) {
    this.state = state;
    this.dice = randomStream(state.key, "players");
    this.#name = name;
    this.#told = told;
  }

  static dealt(seed: string, players: number): Match {
    return new Match(seed, startGame({ key: stagedKey(seed), players, characters: "deal" }));
  }

  /** What a seat has been told, which with its sight is all that a bot gets. */
  eventsOf(seat: number, from = 0): GameEvent[] {
    return this.#told
      .slice(from)
      .filter(({ to }) => to === "all" || to.includes(seat))
      .map(({ event }) => event);
  }

  askBot(sight: Sight): Decision {
    const { seat } = sight.secrets;
    const { mind, cursor } = this.#minds.get(seat) ?? { mind: newMind(seat), cursor: 0 };
    for (const event of this.eventsOf(seat, cursor)) observe(mind, event);
    this.#minds.set(seat, { mind, cursor: this.#told.length });
    return decide(mind, sight, this.dice);
  }

  /** Returns all the events that the move causes. */
  move(seat: number, action: Action): GameEvent[] {
    if (++this.#moves > MOST_MOVES) throw new Error(`Game "${this.#name}" does not end`);
    const next = apply(this.state, { type: "move", seat, action });
    if ("refusal" in next) throw new Error(`Game "${this.#name}" refuses seat ${seat}'s move: ${next.refusal}`);
    this.state = next.state;
    this.#told.push(...next.told);
    return next.told.map(({ event }) => event);
  }
}
