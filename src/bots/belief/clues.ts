// What conduct hints at. A clue makes worlds more or less likely and never rules one out, because people bluff.
import type { GameEvent } from "../../protocol/game-events.ts";
import type { Style } from "../style.ts";
import type { Belief } from "./belief.ts";
import { cardsAt, isWitchIn, type World } from "./worlds.ts";

type Played = Extract<GameEvent, { type: "played" }>;

/** The turns of nothing but drawing after which a hand must hold a reveal. */
const HOARDING_FROM = 4;

/** Scales the worlds in which `seat` is a witch. */
function ifWitch(worlds: World[], seat: number, odds: number): void {
  for (const world of worlds) if (isWitchIn(world, seat)) world.weight *= odds;
}

/** Scales the worlds in which `actor` is a witch, by whether `target` is one too. */
function byMotive({ worlds }: Belief, actor: number, target: number, onAlly: number, onTown: number): void {
  for (const world of worlds) if (isWitchIn(world, actor)) world.weight *= isWitchIn(world, target) ? onAlly : onTown;
}

function weighPlay(belief: Belief, play: Played, { clues }: Style): void {
  const { seat, card, target, to } = play;
  const harms = (victim: number): void => byMotive(belief, seat, victim, clues.harmsAlly, clues.harmsTown);
  const helps = (friend: number): void => byMotive(belief, seat, friend, clues.helpsAlly, clues.helpsTown);
  if (card === "accusation" || card === "evidence" || card === "witness" || play.as) {
    // A run of red cards on one player is one decision.
    if (belief.accused.has(target)) return;
    belief.accused.add(target);
    const lethal = belief.hidden[target] === 1;
    byMotive(belief, seat, target, clues.accusesAlly, lethal ? clues.accusesLastTryal : clues.accusesTown);
  } else if (card === "alibi" || card === "piety") helps(target);
  else if (card === "stocks" || card === "arson" || card === "robbery" || card === "black-cat") harms(target);
  else if (card === "matchmaker") byMotive(belief, seat, target, clues.harmsAlly, clues.matchesTown);
  else if (card === "scapegoat" && to !== undefined) harms(to);
}

/** Cards that are never played starve the town and bring Night sooner. */
function weighIdleness({ worlds, idleTurns }: Belief, seat: number, { clues }: Style): void {
  const idle = idleTurns[seat] ?? 0;
  if (idle >= HOARDING_FROM) ifWitch(worlds, seat, clues.hoards);
  idleTurns[seat] = idle + 1;
}

/** Weighs an event before the rules' own deductions from it. */
export function weighConduct(belief: Belief, event: GameEvent, style: Style): void {
  const { worlds } = belief;
  const { clues } = style;
  switch (event.type) {
    case "turn":
      belief.accused.clear();
      weighIdleness(belief, event.seat, style);
      break;
    case "turn-missed":
      // Being away is no conduct.
      belief.idleTurns[event.seat] = 0;
      break;
    case "played":
      belief.idleTurns[event.seat] = 0;
      weighPlay(belief, event, style);
      break;
    case "cat-given":
      ifWitch(worlds, event.seat, clues.catOnWitch);
      break;
    case "night-pick":
      // A dead player's team is already known.
      if (event.outcome !== "already-dead") ifWitch(worlds, event.seat, clues.nightPickOnWitch);
      break;
    case "revealed":
      if (event.cause !== "confession") break;
      for (const world of worlds) if (cardsAt(world, event.seat) > 0) world.weight *= clues.holderConfesses;
      break;
    case "scried":
      belief.scrier = event.seat;
      break;
    case "morning":
      // Only Tituba can bring a Night before the deck runs out, and only witches gain by one.
      if (!event.shuffled && belief.scrier !== null) ifWitch(worlds, belief.scrier, clues.hastensNight);
      belief.scrier = null;
      break;
  }
}
