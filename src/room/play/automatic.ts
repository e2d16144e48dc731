// Answers that nobody has to be there for: a bot's, a standing order's, and the rest of a planned turn.
import { awaitedSeats, clockRuleOf, type GameState, isSecretPhase, phaseOf, promptFor } from "../../engine/index.ts";
import type { Action } from "../../protocol/actions.ts";
import { isOffered } from "../../protocol/options.ts";
import type { Change } from "../change.ts";
import { runningDeadline } from "../clock/clock.ts";
import { noteActivity } from "../clock/sleep.ts";
import { isPlayedByBot, memberAt } from "../members.ts";
import { isFreshTurnOf } from "../orders/orders.ts";
import { beginPlan, continuePlan, planCanGoOn } from "../orders/plan.ts";
import type { Room } from "../state.ts";
import type { BotCache } from "./bot-cache.ts";
import { botDelay, orderDelay } from "./delays.ts";
import { applyInput } from "./inputs.ts";

type Source = "order" | "plan" | "bot";

function sourceFor(room: Room, game: GameState, seat: number): Source | null {
  const member = memberAt(room, seat);
  if (phaseOf(game) === "confession" ? member.orders.confession : member.orders.turn && isFreshTurnOf(game, seat))
    return "order";
  if (room.plan?.seat === seat && planCanGoOn(game, room.plan)) return "plan";
  return isPlayedByBot(member) ? "bot" : null;
}

/** Whether this seat's open prompt will be answered without its person. */
export const answersItself = (room: Room, seat: number): boolean =>
  room.game !== null && sourceFor(room, room.game, seat) !== null;

function dueFor(room: Room, game: GameState, seat: number, waitsForPerson: boolean): number | null {
  const source = sourceFor(room, game, seat);
  const openedAt = room.time.clock?.openedAt ?? room.time.movedAt;
  if (source === null) return null;
  if (source === "order") return openedAt + orderDelay(room, seat);
  if (source === "plan") return room.time.movedAt + orderDelay(room, seat);
  // Confessions that everyone sees come one by one, as a person's would.
  if (game.rules.openConfession && phaseOf(game) === "confession") return openedAt + orderDelay(room, seat);
  // In a secret phase bots answer last, whatever their role, so that a witch among them can follow the people's pick.
  if (waitsForPerson) return runningDeadline(room);
  // A stand-in leaves its owner a moment in which to take the turn themselves.
  const standsIn = memberAt(room, seat).presence.absent !== null && clockRuleOf(game)?.length === "turn";
  return room.time.movedAt + (standsIn ? orderDelay(room, seat) : botDelay(room));
}

/** The seats that will answer by themselves, and when. None is later than the deadline. */
export function automaticAnswers(room: Room): { seat: number; at: number }[] {
  const { game } = room;
  if (!game || room.time.sleeping || room.time.pausedAt !== null) return [];
  const awaited = awaitedSeats(game);
  const waitsForPerson = isSecretPhase(game) && awaited.some((seat) => sourceFor(room, game, seat) !== "bot");
  return awaited.flatMap((seat) => {
    const at = dueFor(room, game, seat, waitsForPerson);
    return at === null ? [] : [{ seat, at: Math.min(at, runningDeadline(room) ?? at) }];
  });
}

function followOrder(change: Change, game: GameState, seat: number): void {
  const member = memberAt(change.room, seat);
  const { confession } = member.orders;
  if (confession && phaseOf(game) === "confession") {
    member.orders.confession = null;
    applyInput(change, { type: "move", seat, action: confession });
    return;
  }
  const plays = member.orders.turn?.plays ?? [];
  member.orders.turn = null;
  member.presence.missedTurns = 0;
  noteActivity(change.room);
  beginPlan(change, seat, plays);
}

const HARMLESS: Action[] = [{ type: "draw" }, { type: "end" }, { type: "pass" }];

/** Its owner may only be late, and should come back to the hand and the Tryals that they left. */
function firstRoundAction(room: Room, game: GameState, seat: number): Action | undefined {
  if (memberAt(room, seat).presence.firstRound === 0) return undefined;
  const options = promptFor(game, seat)?.options ?? [];
  return HARMLESS.find((action) => isOffered(options, action));
}

function playAsBot(change: Change, game: GameState, seat: number, botCache: BotCache): void {
  const action = firstRoundAction(change.room, game, seat) ?? botCache.actionFor(change, game, seat);
  applyInput(change, { type: "move", seat, action });
}

export function answerAutomatically(change: Change, botCache: BotCache): void {
  const { room, now } = change;
  const question = room.game?.question;
  for (const { seat } of automaticAnswers(room).filter(({ at }) => at <= now)) {
    const { game } = room;
    // An open confession can kill the next to answer, or end the game.
    if (!game || game.question !== question || !awaitedSeats(game).includes(seat)) continue;
    const source = sourceFor(room, game, seat);
    if (source === "order") followOrder(change, game, seat);
    else if (source === "plan") continuePlan(change);
    else playAsBot(change, game, seat, botCache);
  }
}
