// What cards on the table and in the hand are worth to a bot, in accusation points.
import { CARD_FACTS, type Card, isRedInFront } from "../../protocol/cards.ts";
import { sum } from "../choose.ts";
import type { Player, Stance } from "../stance.ts";

/** A reveal on the best suspect. */
export const REVEAL = 7;
/** An unseen card in a hand. */
export const UNSEEN_CARD = 1;

/** Whether the deck may run out before this bot's next turn. */
export const isNightNear = ({ table, players }: Stance): boolean => table.deck <= 2 * players.length;

/** What a red card counts in front of `player`, where an Alibi is Will Griggs's Witness. */
export function pointsOn(player: Player, card: Card): number {
  if (card === "alibi") return CARD_FACTS.witness.points;
  return card === "evidence" && player.ability === "cotton-mather" ? 1 : CARD_FACTS[card].points;
}

/** The points that this bot still has to lay to force a reveal. */
export function pointsToReveal({ me }: Stance, player: Player): number {
  const limit = player.limit - (me.ability === "thomas-danforth" ? 1 : 0);
  return Math.max(1, limit - player.points);
}

/** Matchmaker is a weapon for the witches, who pick the Night's victim, and a trap for the town. */
function matchmakerWorth(stance: Stance, player: Player): number {
  const { players, secrets } = stance;
  if (player.ability === "mary-warren") return 0;
  if (secrets.team === "town") return 4 * (player.witch - 0.6);
  const paired = players.some((other) => other.seat !== player.seat && other.front.includes("matchmaker"));
  const holdsBoth = secrets.hand.filter((card) => card === "matchmaker").length === 2;
  // Laying one draws suspicion, so a witch waits for a pair that the coming Night can kill.
  const isArmed = (paired || holdsBoth) && isNightNear(stance);
  return (isArmed ? 5 : 1) * (1 - 3 * player.witch);
}

/** What it is worth that `card` lies in front of `player`. */
export function worthInFront(stance: Stance, card: Card, player: Player): number {
  if (isRedInFront(card)) return pointsOn(player, card) * player.heat;
  switch (card) {
    case "stocks":
      // A skipped turn costs a draw, and holds up a full hand.
      return -(2 + player.hand / 2) * UNSEEN_CARD * player.favour;
    case "piety":
      // A Witch card may reach its holder later, so the town spends it only on someone whom a reveal would kill.
      return -4 * player.heat - (stance.secrets.team === "town" && player.hidden > 1 ? 3.5 : 1);
    case "asylum":
      return stance.secrets.team === "town" ? 3 * player.favour : 4 * player.witch - 3;
    case "black-cat":
      return player.ability === "mary-warren" ? 0 : 5 * player.heat;
    case "matchmaker":
      return matchmakerWorth(stance, player);
    default:
      return 0;
  }
}

export function frontWorth(stance: Stance, cards: Card[], player: Player): number {
  return sum(cards.map((card) => worthInFront(stance, card, player)));
}

/** What a card is worth before its target is known, for choosing from the deck or the discard pile. */
export function worthInHand({ me }: Stance, card: Card): number {
  if (card === "alibi" && me.ability === "will-griggs") return REVEAL;
  if (card === "black-cat" || card === "scapegoat") return 2.5;
  return CARD_FACTS[card].points || 0.8;
}
