// The points at which one table's rules may differ from another's. The rest of the engine asks these, and never
// which version or option is in force.
import type { Card, Tryal } from "../protocol/cards.ts";
import type { GameEvent } from "../protocol/game-events.ts";
import type { CharacterMode } from "../protocol/settings.ts";
import type { Game } from "./game.ts";
import type { Random } from "./random.ts";
import type { GameState, NightStep, Player, Step } from "./state.ts";
import type { Behaviour } from "./steps/behaviour.ts";

export type Ending = Omit<Extract<GameEvent, { type: "over" }>, "type">;

/** What a seat gets in a Conspiracy, and between whom the cards went, where that is known. */
export interface Pass {
  got: Tryal;
  to: number | null;
  from: number | null;
}

export type Steps = { [Each in Step as Each["kind"]]: Each };

/** What each kind of step asks, and how it resolves. */
export type StepRules = { [Kind in keyof Steps]: (step: Steps[Kind]) => Behaviour };

export interface Rulebook extends StepRules {
  /** Who sits at each seat of a table for this many players. */
  seats(players: number, random: Random): ("player" | "ghost")[];
  /** One Constable, this many Witch cards, and Not a Witch for the rest. */
  tryalDeal(seats: number): { each: number; witches: number };
  characterMode(asked: CharacterMode): CharacterMode;
  /** Playing cards that this game is played without. */
  leftOut: Card[];
  /** A freshly shuffled deck, with Night put in. */
  withNight(game: Game, cards: Card[]): Card[];
  /** Whether the morning shuffles the discards, and any cards left, into a new deck. */
  reshuffles(state: GameState): boolean;
  /** The fewest and the most cards above Night, where its place is hidden. */
  nightRange(state: GameState): { earliest: number; latest: number } | null;
  /** Whether a robbed hand can go to this seat. If not, it is discarded. */
  holdsCards(player: Player): boolean;
  /** Announces a Conspiracy's pass, and says where the Tryals go. `given` and the result are in the order of `seats`. */
  pass(game: Game, seats: number[], given: Tryal[], random: Random): Pass[];
  /** From whom chance picks the victim when no witch has. */
  chanceVictims(state: GameState): number[];
  gavelHolder(game: Game, step: NightStep, constable: number): number | null;
  /** What befalls a victim whom nothing protects. */
  strike(game: Game, victim: number): void;
  /** Whether the table learns this dead player's team. */
  tellsTeam(dead: Player): boolean;
  /** Asked after each death and each pass. Null while the game goes on. */
  ending(game: Game): Ending | null;
}

/** A table option, or an older version's difference: the hooks that it replaces, which may call those beneath. */
export type Variant = (base: Rulebook) => Partial<Rulebook>;
