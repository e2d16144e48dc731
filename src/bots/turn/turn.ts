// One question of a turn: draw, use an ability, play a card, or stop.
import type { Action } from "../../protocol/actions.ts";
import { bestOf, sum } from "../choose.ts";
import type { Stance } from "../stance.ts";
import { type Charge, chargesFrom, isRedPlay } from "./accuse.ts";
import { isSalvageWorthAUse, isScryWorthAUse } from "./deck.ts";
import { type Trick, tricksFrom } from "./tricks.ts";
import { isNightNear, worthInHand } from "./worth.ts";

/** Playing costs a turn's draw however many cards are played, so cards are saved up and spent together. */
function isWorthPlaying(stance: Stance, charge: Charge | undefined, tricks: Trick[]): boolean {
  const { town, witches } = stance.style;
  const byCard = Map.groupBy(tricks, ({ play }) => play.card).values();
  const gains = [...byCard].map((uses) => Math.max(...uses.map(({ gain }) => gain)));
  const worth = (charge?.worth ?? 0) + sum(gains);
  if (stance.secrets.team === "witches") return worth >= witches.playFrom || sum(gains) >= witches.playTricksFrom;
  return worth >= (isNightNear(stance) ? town.playFromBeforeNight : town.playFrom);
}

export function turnAction(stance: Stance, offered: Action[]): Action | undefined {
  const { dice } = stance;
  const offer = (type: Action["type"]): Action | undefined => offered.find((action) => action.type === type);
  const plays = offered.filter((action) => action.type === "play");
  const charge = bestOf(chargesFrom(stance, plays.filter(isRedPlay)), ({ merit }) => merit, dice);
  const tricks = tricksFrom(
    stance,
    plays.filter((play) => !isRedPlay(play)),
  );
  // Tricks come first: a Curse or a Scapegoat can open up a better target for the red cards.
  const play = (bestOf(tricks, ({ gain }) => gain, dice) ?? charge)?.play;
  const salvages = offered.filter((action) => action.type === "salvage");
  const salvage = bestOf(salvages, ({ card }) => worthInHand(stance, card), dice);

  const draw = offer("draw");
  if (!draw) return play ?? salvage ?? offer("end");
  if (play && isWorthPlaying(stance, charge, tricks)) return play;
  if (salvage && isSalvageWorthAUse(stance)) return salvage;
  return (isScryWorthAUse(stance) ? offer("scry") : undefined) ?? draw;
}
