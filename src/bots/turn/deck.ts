// Tituba's look at the deck and Samuel Parris's pick from the discard pile.
import { type Card, colourOf } from "../../protocol/cards.ts";
import { sum } from "../choose.ts";
import type { Stance } from "../stance.ts";
import { worthInHand } from "./worth.ts";

/** Two Evidence, or the Witness and anything. */
const SALVAGE_FROM = 6;
/** A deck this thick most likely still holds heavy cards. */
const SCRY_FROM = 12;

function bestFirst(stance: Stance, cards: Card[]): Card[] {
  const playable = cards.filter((card) => colourOf(card) !== "black");
  return playable.toSorted((one, other) => worthInHand(stance, other) - worthInHand(stance, one));
}

export function isSalvageWorthAUse(stance: Stance): boolean {
  const best = bestFirst(stance, stance.table.discard).slice(0, 2);
  return sum(best.map((card) => worthInHand(stance, card))) >= SALVAGE_FROM;
}

export const isScryWorthAUse = ({ table }: Stance): boolean => table.deck >= SCRY_FROM;

/** An early Night unmasks Tituba, so a witch brings one only when it may end the game. */
function wantsEarlyNight({ players, style }: Stance): boolean {
  return sum(players.map((player) => 1 - player.witch)) <= style.witches.hastenNightAt;
}

/** The two best cards for herself. The Conspiracy breeds witches, so they want it soon and the town wants it late. */
export function arranged(stance: Stance, deck: Card[]): Card[] {
  const rest = [...deck];
  const take = (card: Card): Card[] => (rest.includes(card) ? rest.splice(rest.indexOf(card), 1) : []);
  const [night, conspiracy] = [take("night"), take("conspiracy")];
  const top = bestFirst(stance, rest).slice(0, 2).flatMap(take);
  if (stance.secrets.team === "town") return [...top, ...rest, ...conspiracy, ...night];
  const cards = [...top, ...conspiracy, ...rest];
  return wantsEarlyNight(stance) ? [...night, ...cards] : [...cards, ...night];
}
