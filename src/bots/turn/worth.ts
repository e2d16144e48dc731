// What cards on the table and in the hand are worth to a bot, in accusation points.
import { abilityNamed, pointsAgainst } from "../../engine/index.ts";
import { CARD_FACTS, type Card, isRedInFront } from "../../protocol/cards.ts";
import { sum } from "../choose.ts";
import { type Assessment, isImmune, type Stance } from "../stance.ts";

/** A reveal on the best suspect. */
export const REVEAL = 7;
/** An unseen card in a hand. */
export const UNSEEN_CARD = 1;

/** Whether Night is likely to come before this bot's next turn. */
export function isNightNear({ table, players }: Stance): boolean {
  const { earliest, latest } = table.night ?? { earliest: table.deck - 1, latest: table.deck - 1 };
  return (earliest + latest) / 2 < 2 * players.length;
}

/** What a red card counts in front of `player`. */
export const pointsOn = (player: Assessment, card: Card): number => pointsAgainst(player.shown.ability, [card]);

/** The points that this bot still has to lay to force a reveal. */
export function pointsToReveal({ me }: Stance, { shown }: Assessment): number {
  const limit = abilityNamed(me.shown.ability).limitForMyCards?.(shown.limit) ?? shown.limit;
  return Math.max(1, limit - shown.points);
}

export const playsAlibiAsWitness = ({ me }: Stance): boolean =>
  abilityNamed(me.shown.ability).playsAlibiAsWitness ?? false;

/** Matchmaker is a weapon for the witches, who pick the Night's victim, and a trap for the town. */
function matchmakerWorth(stance: Stance, player: Assessment): number {
  const { players, secrets } = stance;
  if (isImmune(player, "matchmaker")) return 0;
  if (secrets.team === "town") return 4 * (player.witch - 0.6);
  const paired = players.some((other) => other.seat !== player.seat && other.shown.front.includes("matchmaker"));
  const holdsBoth = secrets.hand.filter((card) => card === "matchmaker").length === 2;
  // Laying one draws suspicion, so a witch waits for a pair that the coming Night can kill.
  const isArmed = (paired || holdsBoth) && isNightNear(stance);
  return (isArmed ? 5 : 1) * (1 - 3 * player.witch);
}

/** What it is worth that `card` lies in front of `player`. */
export function worthInFront(stance: Stance, card: Card, player: Assessment): number {
  if (isRedInFront(card)) return pointsOn(player, card) * player.heat;
  switch (card) {
    case "stocks":
      // A skipped turn costs a draw, and holds up a full hand.
      return -(2 + player.shown.hand / 2) * UNSEEN_CARD * player.favour;
    case "piety":
      // A Witch card may reach its holder later, so the town spends it only on someone whom a reveal would kill.
      return -4 * player.heat - (stance.secrets.team === "town" && player.shown.hidden > 1 ? 3.5 : 1);
    case "asylum":
      return stance.secrets.team === "town" ? 3 * player.favour : 4 * player.witch - 3;
    case "black-cat":
      return isImmune(player, card) ? 0 : 5 * player.heat;
    case "matchmaker":
      return matchmakerWorth(stance, player);
    default:
      return 0;
  }
}

export function frontWorth(stance: Stance, cards: Card[], player: Assessment): number {
  return sum(cards.map((card) => worthInFront(stance, card, player)));
}

/** What a card is worth before its target is known, for choosing from the deck or the discard pile. */
export function worthInHand(stance: Stance, card: Card): number {
  if (card === "alibi" && playsAlibiAsWitness(stance)) return REVEAL;
  if (card === "black-cat" || card === "scapegoat") return 2.5;
  return CARD_FACTS[card].points || 0.8;
}
