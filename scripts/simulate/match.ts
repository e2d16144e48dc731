// One seeded game in the engine alone.
import type { Sight } from "../../src/bots/index.ts";
import {
  apply,
  awaitedSeats,
  type GameState,
  promptFor,
  type Random,
  randomStream,
  secretsOf,
  stagedKey,
  startGame,
  type Told,
  tableOf,
} from "../../src/engine/index.ts";
import type { Action } from "../../src/protocol/actions.ts";
import type { Team } from "../../src/protocol/cards.ts";
import type { GameEvent } from "../../src/protocol/game-events.ts";
import { NO_OPTIONS, type Rules } from "../../src/protocol/rules.ts";

/** Far more than any game needs. */
const MOST_MOVES = 10_000;

/** A way to play. It is called once a game, and what it returns answers for any seat. */
export type Strategy = (match: Match) => (sight: Sight) => Action;

export function sightOf(state: GameState, seat: number): Sight {
  const prompt = promptFor(state, seat);
  if (!prompt) throw new RangeError(`Seat ${seat} is not asked`);
  return { table: tableOf(state), secrets: secretsOf(state, seat), prompt };
}

export class Match {
  state: GameState;
  readonly dice: Random;
  /** Every event so far, with who may know it. */
  readonly told: Told[];
  readonly #seed: string;

  constructor(seed: string, players: number, rules: Rules = NO_OPTIONS) {
    const { state, told } = startGame({ key: stagedKey(seed), players, characters: "deal", rules });
    this.state = state;
    this.told = told;
    this.dice = randomStream(state.key, "players");
    this.#seed = seed;
  }

  /** What a seat has been told, which with its sight is all that a bot gets. */
  eventsOf(seat: number, from = 0): GameEvent[] {
    return this.told
      .slice(from)
      .filter(({ to }) => to === "all" || to.includes(seat))
      .map(({ event }) => event);
  }

  /** Who plays a seat is looked up at each question, so a convert changes hands with its team. */
  playOut(town: Strategy, witches: Strategy = town): this {
    const asTown = town(this);
    const players: Record<Team, (sight: Sight) => Action> = {
      town: asTown,
      witches: witches === town ? asTown : witches(this),
    };
    let moves = 0;
    for (let [seat] = awaitedSeats(this.state); seat !== undefined; [seat] = awaitedSeats(this.state)) {
      if (++moves > MOST_MOVES) throw new Error(`Game "${this.#seed}" does not end`);
      const sight = sightOf(this.state, seat);
      const next = apply(this.state, { type: "move", seat, action: players[sight.secrets.team](sight) });
      if ("refusal" in next) throw new Error(`Game "${this.#seed}" refuses seat ${seat}'s move: ${next.refusal}`);
      this.state = next.state;
      this.told.push(...next.told);
    }
    return this;
  }
}

/** 100 if the town won and 0 if not, so that a mean is a percentage. */
export const townScore = ({ state }: Match): number => (state.winner === "town" ? 100 : 0);
