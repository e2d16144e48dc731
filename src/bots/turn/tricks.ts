// Green and blue cards: what each play gains over keeping the card.
import { alibiClears, pointsAgainst } from "../../engine/index.ts";
import type { Play } from "../../protocol/actions.ts";
import { type Card, isRedInFront } from "../../protocol/cards.ts";
import { sum } from "../choose.ts";
import { type Assessment, assessmentOf, isImmune, type Stance } from "../stance.ts";
import {
  frontWorth,
  playsAlibiAsWitness,
  pointsOn,
  pointsToReveal,
  REVEAL,
  UNSEEN_CARD,
  worthInFront,
} from "./worth.ts";

function alibiGain(stance: Stance, target: Assessment): number {
  if (playsAlibiAsWitness(stance)) return 0;
  const { ability, front, points, limit } = target.shown;
  const removed = pointsAgainst(ability, alibiClears(ability, front));
  // Points far from the limit threaten nobody yet.
  return (-target.heat * removed * points) / limit - 0.5;
}

function scapegoatGain(stance: Stance, from: Assessment, to: Assessment): number {
  const others = from.shown.front.filter((card) => !isRedInFront(card));
  const reds = from.shown.front.filter(isRedInFront);
  const moved = sum(reds.map((card) => pointsOn(to, card)));
  const needed = pointsToReveal(stance, to);
  const redWorth = to.heat * (moved >= needed ? needed + REVEAL / 2 : moved);
  return redWorth + frontWorth(stance, others, to) - frontWorth(stance, from.shown.front, from) - 2;
}

const handAtRisk = (player: Assessment, card: Card): number =>
  isImmune(player, card) ? 0 : player.shown.hand * UNSEEN_CARD;

function gainOf(stance: Stance, play: Play): number {
  const target = assessmentOf(stance.players, play.target);
  const receiver = assessmentOf(stance.players, play.to ?? play.target);
  switch (play.card) {
    case "alibi":
      return alibiGain(stance, target);
    case "scapegoat":
      return scapegoatGain(stance, target, receiver);
    case "arson":
      return -target.favour * handAtRisk(target, play.card) - 0.5;
    case "robbery":
      return (((receiver.shown.ghost ? 0 : receiver.favour) - target.favour) / 2) * handAtRisk(target, play.card) - 1;
    case "curse":
      return play.pick ? -worthInFront(stance, play.pick, target) - 1.5 : 0;
    case "matchmaker":
      // Two on one player cancel out.
      return (target.shown.front.includes("matchmaker") ? -1 : 1) * worthInFront(stance, "matchmaker", target);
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
