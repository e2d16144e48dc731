// Green and blue cards: what each play gains over keeping the card.
import type { Play } from "../../protocol/actions.ts";
import { isRedInFront } from "../../protocol/cards.ts";
import { sum } from "../choose.ts";
import { type Player, playerAt, type Stance } from "../stance.ts";
import { frontWorth, pointsOn, pointsToReveal, REVEAL, UNSEEN_CARD, worthInFront } from "./worth.ts";

const ALIBI_POINTS = 3;

function alibiGain(stance: Stance, target: Player): number {
  if (stance.me.ability === "will-griggs") return 0;
  const removable = target.front.filter((card) => isRedInFront(card) && pointsOn(target, card) <= ALIBI_POINTS);
  const removed = Math.min(ALIBI_POINTS, sum(removable.map((card) => pointsOn(target, card))));
  // Points far from the limit threaten nobody yet.
  return (-target.heat * removed * target.points) / target.limit - 0.5;
}

function scapegoatGain(stance: Stance, from: Player, to: Player): number {
  const others = from.front.filter((card) => !isRedInFront(card));
  const reds = from.front.filter(isRedInFront);
  const moved = sum(reds.map((card) => pointsOn(to, card)));
  const needed = pointsToReveal(stance, to);
  const redWorth = to.heat * (moved >= needed ? needed + REVEAL / 2 : moved);
  return redWorth + frontWorth(stance, others, to) - frontWorth(stance, from.front, from) - 2;
}

const handAtRisk = (player: Player): number => (player.ability === "sarah-good" ? 0 : player.hand * UNSEEN_CARD);

function gainOf(stance: Stance, play: Play): number {
  const target = playerAt(stance.players, play.target);
  const receiver = playerAt(stance.players, play.to ?? play.target);
  switch (play.card) {
    case "alibi":
      return alibiGain(stance, target);
    case "scapegoat":
      return scapegoatGain(stance, target, receiver);
    case "arson":
      return -target.favour * handAtRisk(target) - 0.5;
    case "robbery":
      return ((receiver.favour - target.favour) / 2) * handAtRisk(target) - 1;
    case "curse":
      return play.pick ? -worthInFront(stance, play.pick, target) - 1.5 : 0;
    case "matchmaker":
      // Two on one player cancel out.
      return (target.front.includes("matchmaker") ? -1 : 1) * worthInFront(stance, "matchmaker", target);
    default:
      return worthInFront(stance, play.card, target);
  }
}

/** What it costs a witch to be seen making a play that no townsperson in its seat would make. */
function exposureBy(stance: Stance, play: Play): number {
  const { secrets, cover, style } = stance;
  if (secrets.team === "town") return 0;
  const asTown: Stance = { ...stance, players: cover, secrets: { ...secrets, team: "town" } };
  return gainOf(asTown, play) > 0 ? 0 : style.witches.trickExposure;
}

export interface Trick {
  play: Play;
  gain: number;
}

/** Those of the offered green and blue `plays` that are worth their card. */
export function tricksFrom(stance: Stance, plays: Play[]): Trick[] {
  return plays
    .map((play) => ({ play, gain: gainOf(stance, play) - exposureBy(stance, play) }))
    .filter(({ gain }) => gain > 0);
}
