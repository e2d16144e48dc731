// Which cards can be played on whom. These options are the only definition of a legal play.
import type { Play, PlayOption } from "../protocol/actions.ts";
import { type Card, colourOf, needsReceiver } from "../protocol/cards.ts";
import { abilityOf } from "./abilities.ts";
import { distinct } from "./piles.ts";
import { clearedByAlibi } from "./points.ts";
import { livingBut, playerAt } from "./seats.ts";
import type { GameState } from "./state.ts";

const blueInFront = (state: GameState, seat: number): Card[] =>
  distinct(playerAt(state, seat).front.filter((card) => colourOf(card) === "blue"));

function canActOn(state: GameState, card: Card, target: number): boolean {
  const { front, hand } = playerAt(state, target);
  switch (card) {
    case "alibi":
      return clearedByAlibi(state, target).length > 0;
    case "curse":
      return blueInFront(state, target).length > 0;
    case "scapegoat":
      return front.length > 0;
    case "arson":
    case "robbery":
      return hand.length > 0;
    default:
      return colourOf(card) !== "red" || !front.includes("piety");
  }
}

function optionsForCard(state: GameState, card: Card, others: number[]): PlayOption[] {
  const targets = others.filter((target) => canActOn(state, card, target));
  if (needsReceiver(card)) {
    if (others.length < 2) return [];
    return targets.map((target) => ({ type: "play", card, target, to: others.filter((other) => other !== target) }));
  }
  if (card === "curse")
    return targets.map((target) => ({ type: "play", card, target, pick: blueInFront(state, target) }));
  return targets.length > 0 ? [{ type: "play", card, target: targets }] : [];
}

export function playOptions(state: GameState, seat: number): PlayOption[] {
  const { hand } = playerAt(state, seat);
  const others = livingBut(state, seat);
  const options: PlayOption[] = [];
  for (const card of distinct(hand)) options.push(...optionsForCard(state, card, others));
  if (hand.includes("alibi") && abilityOf(state, seat).playsAlibiAsWitness) {
    options.push({ type: "play", card: "alibi", as: "witness", target: others });
  }
  return options;
}

/** The cause for refusing a play that is not offered. It draws only on what the player can see. */
export function whyNotPlayable(state: GameState, seat: number, { card, target, to, as }: Play): string {
  if (!playerAt(state, seat).hand.includes(card)) return `You have no ${card} in your hand`;
  for (const named of to === undefined ? [target] : [target, to]) {
    if (named === seat) return "A card is never played on yourself, nor to or from yourself";
    if (!state.players[named]) return `There is no seat ${named}`;
    if (!playerAt(state, named).alive) return `Seat ${named} is dead`;
  }
  if (as) return "Only Will Griggs's ability plays a card as a witness, and only an alibi";
  if (!canActOn(state, card, target)) {
    return colourOf(card) === "red"
      ? `Seat ${target} has piety, so no red card may be played there`
      : `Seat ${target} has nothing for ${card} to act on`;
  }
  if (needsReceiver(card)) return `${card} takes a "target" and a different seat as "to", and nothing else`;
  if (card === "curse") return `curse takes a "target" and one of its blue cards as "pick", and nothing else`;
  return `${card} takes a "target" and nothing else`;
}
