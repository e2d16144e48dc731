// Doing what a reply asks, through the same functions as the page's requests.

import { Refusal } from "../../base/refusal.ts";
import type { Intent } from "../../commands/intent/intent.ts";
import type { Move } from "../../commands/intent/move.ts";
import { promptFor } from "../../engine/index.ts";
import type { Card } from "../../protocol/cards.ts";
import { isOffered } from "../../protocol/options.ts";
import type { Change } from "../change.ts";
import { postMessage } from "../chat/messages.ts";
import { requireGameInPlay, requireSeat } from "../members.ts";
import { setOrder } from "../orders/orders.ts";
import { makeMove, playPlan } from "../play/moves.ts";
import type { Member } from "../state.ts";
import { vote } from "../table/motions.ts";
import { setPresence } from "../table/presence.ts";
import { wakeGame } from "../table/waking.ts";

function salvage(change: Change, member: Member, cards: Card[]): void {
  const seat = requireSeat(change.room, member);
  for (const action of [...cards.map((card) => ({ type: "salvage", card }) as const), { type: "end" } as const]) {
    const prompt = promptFor(requireGameInPlay(change.room), seat);
    // The turn ends by itself after a second card, or when the pile has nothing more to take.
    if (prompt && isOffered(prompt.options, action)) makeMove(change, member, { prompt: prompt.id, action });
  }
}

function play(change: Change, member: Member, prompt: string, move: Move): void {
  if (move.kind === "action") makeMove(change, member, { ...move, prompt });
  else if (move.kind === "salvage") salvage(change, member, move.cards);
  else {
    const [first, ...rest] = move.plays;
    if (first) playPlan(change, member, prompt, [first, ...rest]);
  }
}

/** Nothing may refuse once a move has been made: undoing it would tell the sender what it had turned up or drawn. */
export function carryOut(change: Change, member: Member, intent: Intent, promptId: string | null): void {
  const { veto, back, wake, messages, move, order } = intent;
  if (veto !== null) vote(change, member, veto, false);
  if (back) setPresence(change, member, "here");
  if (wake) wakeGame(change, member);
  for (const { channel, text } of messages) postMessage(change, member, channel, text);
  if (order) setOrder(change, member, null);
  if (move && promptId !== null) play(change, member, promptId, move);
  if (order === null || order === "cancel") return;
  try {
    setOrder(change, member, order);
  } catch (error) {
    if (!(move && error instanceof Refusal)) throw error;
  }
}
