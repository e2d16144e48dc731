import { CARD_FACTS, type Card } from "../protocol/cards.ts";
import { abilityOf } from "./abilities.ts";
import { playerAt } from "./seats.ts";
import type { GameState } from "./state.ts";

const LIMIT = 7;
const ALIBI_REMOVES = 3;

/** What these cards are worth when they lie in front of this seat. */
export function worthAgainst(state: GameState, seat: number, cards: Card[]): number {
  const { pointsAgainstMe } = abilityOf(state, seat);
  let sum = 0;
  for (const card of cards) {
    const { points } = CARD_FACTS[card === "alibi" ? "witness" : card];
    sum += pointsAgainstMe?.(card, points) ?? points;
  }
  return sum;
}

export const pointsOf = (state: GameState, seat: number): number =>
  worthAgainst(state, seat, playerAt(state, seat).front);

export const limitOf = (state: GameState, seat: number): number =>
  abilityOf(state, seat).limitAgainstMe?.(LIMIT) ?? LIMIT;

/** The points at which a card of `by` forces a reveal from `target`. */
export function limitBetween(state: GameState, by: number, target: number): number {
  const limit = limitOf(state, target);
  return abilityOf(state, by).limitForMyCards?.(limit) ?? limit;
}

/** The cards that an Alibi discards: as many points as whole cards allow, and Accusations first on a tie. */
export function clearedByAlibi(state: GameState, seat: number): Card[] {
  const fill = (kinds: Card[]): Card[] => {
    const cleared: Card[] = [];
    for (const card of kinds.flatMap((kind) => playerAt(state, seat).front.filter((card) => card === kind))) {
      if (worthAgainst(state, seat, [...cleared, card]) <= ALIBI_REMOVES) cleared.push(card);
    }
    return cleared;
  };
  const accusationsFirst = fill(["accusation", "evidence"]);
  const evidenceFirst = fill(["evidence", "accusation"]);
  return worthAgainst(state, seat, evidenceFirst) > worthAgainst(state, seat, accusationsFirst)
    ? evidenceFirst
    : accusationsFirst;
}
