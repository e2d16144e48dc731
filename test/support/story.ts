// Stages a game in the engine alone and plays it in words, so that a test reads like a story.
import {
  apply,
  askedSeats,
  type GameState,
  promptFor,
  secretsOf,
  stagedKey,
  stageGame,
  startGame,
  type Told,
  type Transition,
  tableOf,
} from "../../src/engine/index.ts";
import type { Action, Confession, Play } from "../../src/protocol/actions.ts";
import type { Card, Character, Tryal } from "../../src/protocol/cards.ts";
import { actionsOf } from "../../src/protocol/options.ts";
import type { Position } from "../../src/protocol/position.ts";
import type { Input } from "../../src/protocol/record.ts";
import { NO_OPTIONS, type TableOption } from "../../src/protocol/rules.ts";
import type { CharacterMode } from "../../src/protocol/settings.ts";

type BySeat<Value> = Record<number, Value>;

/** Five players with three Tryals each, unless said otherwise. Seat 3 is the Constable and seat 4 the witch. */
export interface Scene {
  players?: number;
  seed?: string;
  options?: TableOption[];
  ghosts?: number[];
  turn?: number;
  /** The top of the deck. `filler` Accusations lie under it, and then Night, unless it is listed. */
  deck?: Card[];
  filler?: number;
  character?: BySeat<Character>;
  tryals?: BySeat<Tryal[]>;
  hand?: BySeat<Card[]>;
  front?: BySeat<Card[]>;
  used?: BySeat<number>;
  dead?: number[];
  onceWitch?: number[];
}

export const CONSTABLE = 3;
export const WITCH = 4;
export const INNOCENT: Tryal[] = ["not-witch", "not-witch", "not-witch"];
const USUAL_ROWS: BySeat<Tryal[]> = {
  [CONSTABLE]: ["not-witch", "not-witch", "constable"],
  [WITCH]: ["not-witch", "not-witch", "witch"],
};

export const accusations = (count: number): Card[] => Array(count).fill("accusation");
export const seeds = (count: number): string[] => Array.from({ length: count }, (_, index) => `seed ${index}`);

export const rulesWith = (options: readonly TableOption[] = []) => ({
  ...NO_OPTIONS,
  ...Object.fromEntries(options.map((option) => [option, true])),
});

export function positionOf(scene: Scene): Position {
  const { players = 5, deck = [], filler = 8, dead = [] } = scene;
  return {
    turn: scene.turn,
    deck: [...deck, ...accusations(filler)],
    seats: Array.from({ length: players }, (_, seat) => ({
      character: scene.character?.[seat],
      tryals: dead.includes(seat) ? [] : (scene.tryals?.[seat] ?? USUAL_ROWS[seat] ?? INNOCENT),
      revealed: dead.includes(seat) ? INNOCENT : [],
      hand: scene.hand?.[seat],
      front: scene.front?.[seat],
      ghost: scene.ghosts?.includes(seat),
      used: scene.used?.[seat],
      witch: scene.onceWitch?.includes(seat),
    })),
  };
}

export class Story {
  state: GameState;
  told: Told[];

  constructor({ state, told }: Transition) {
    this.state = state;
    this.told = told;
  }

  private input(input: Input) {
    const result = apply(this.state, input);
    if ("refusal" in result) throw new Error(`${JSON.stringify(input)} was refused: ${result.refusal}`);
    this.state = result.state;
    this.told = [...this.told, ...result.told];
    return this;
  }

  move = (seat: number, action: Action) => this.input({ type: "move", seat, action });
  deadline = () => this.input({ type: "deadline" });
  abandon = () => this.input({ type: "abandon" });
  draw = (seat: number) => this.move(seat, { type: "draw" });
  end = (seat: number) => this.move(seat, { type: "end" });
  reveal = (seat: number, index: number) => this.move(seat, { type: "reveal", index });
  salvage = (seat: number, card: Card) => this.move(seat, { type: "salvage", card });
  scry = (seat: number) => this.move(seat, { type: "scry" });
  play = (seat: number, card: Card, target: number, more: Partial<Play> = {}) =>
    this.move(seat, { type: "play", card, target, ...more });

  everyone(answer: (seat: number) => Action) {
    for (const seat of this.asked()) this.move(seat, answer(seat));
    return this;
  }

  /** Everyone names the same victim and, where they may, the same holder of the gavel. */
  night({ kill, protect = CONSTABLE + 1 }: { kill: number; protect?: number }) {
    const otherThan = (seat: number) => this.asked().find((other) => other !== seat);
    return this.everyone((seat) => ({ type: "night", kill, protect: seat === protect ? otherThan(seat) : protect }));
  }

  /** A number confesses that place of the seat's row. Whoever is not named passes. */
  confess(answers: BySeat<number | "free">) {
    return this.everyone((seat): Confession => {
      const answer = answers[seat];
      if (answer === undefined) return { type: "pass" };
      return answer === "free" ? { type: "confess-free" } : { type: "confess", index: answer };
    });
  }

  nobodyConfesses = () => this.confess({});

  /** Everyone draws until it is this seat's turn. */
  drawUntilTurnOf(seat: number) {
    while (this.table().turn !== seat) this.draw(this.asked()[0]);
    return this;
  }

  refusal(seat: number, action: Action) {
    const result = apply(this.state, { type: "move", seat, action });
    return "refusal" in result ? result.refusal : null;
  }

  table = () => tableOf(this.state);
  seat = (seat: number) => this.table().seats[seat];
  secrets = (seat: number) => secretsOf(this.state, seat);
  hand = (seat: number) => this.secrets(seat).hand;
  front = (seat: number) => this.seat(seat).front;
  prompt = (seat: number) => promptFor(this.state, seat);
  asked = () => askedSeats(this.state);
  dead = () => this.table().seats.flatMap(({ alive }, seat) => (alive ? [] : [seat]));
  offered = (seat: number) => this.prompt(seat)?.options.flatMap(actionsOf) ?? [];
  offeredTypes = (seat: number) => [...new Set(this.offered(seat).map(({ type }) => type))];
  plays = (seat: number, card: Card) => this.offered(seat).filter((action) => action.card === card);
  targets = (seat: number, card: Card) => [...new Set(this.plays(seat, card).map(({ target }) => target))];
  discarded = (card: Card) => this.table().discard.filter((other) => other === card).length;

  /** The events that a seat, or with null a spectator, has been told. */
  heardBy = (seat: number | null) =>
    this.told.filter(({ to }) => to === "all" || to.includes(seat)).map(({ event }) => event);
  events = (...types: string[]) => this.told.map(({ event }) => event).filter(({ type }) => types.includes(type));
  /** Such as "revealed 2", in the order in which they happened. */
  sequence = (...types: string[]) => this.events(...types).map(({ type, seat }) => `${type} ${seat ?? ""}`.trim());
}

export function stage(scene: Scene = {}): Story {
  const staged = stageGame(positionOf(scene), stagedKey(scene.seed ?? "story"), rulesWith(scene.options));
  if ("refusal" in staged) throw new Error(staged.refusal);
  return new Story(staged);
}

export const deal = (
  players: number,
  characters: CharacterMode = "none",
  seed = "story",
  options: TableOption[] = [],
): Story => new Story(startGame({ key: stagedKey(seed), players, characters, rules: rulesWith(options) }));

/** The different values that something takes over many seeds, sorted. */
export const overSeeds = (outcome: (seed: string) => unknown, count = 60) =>
  [...new Set(seeds(count).map(outcome))].sort();
