// Who plays a seat: its owner, or the bot that stands in.
import { isSecretPhase } from "../../engine/index.ts";
import type { Absence } from "../../protocol/events.ts";
import type { GameEvent } from "../../protocol/game-events.ts";
import { type Change, tell } from "../change.ts";
import { isAlive, memberAt, requireGameInPlay, requireSeat } from "../members.ts";
import type { Member } from "../state.ts";
import { passHostOn } from "./host.ts";
import { newPresence } from "./state.ts";

const MISSED_TURNS_BEFORE_STAND_IN = 2;

function bringInStandIn(change: Change, seat: number, reason: Absence): void {
  const member = memberAt(change.room, seat);
  member.presence.returning = false;
  if (member.presence.absent === reason) return;
  member.presence.absent = reason;
  tell(change, { type: "stand-in", seat, reason });
  if (reason === "left") passHostOn(change, member);
}

export function countMissedTurns(change: Change, events: GameEvent[]): void {
  for (const event of events) {
    if (event.type !== "turn-missed") continue;
    const member = memberAt(change.room, event.seat);
    const isGone =
      ++member.presence.missedTurns >= MISSED_TURNS_BEFORE_STAND_IN && !member.bot && member.presence.absent === null;
    if (isGone && isAlive(change.room, event.seat)) bringInStandIn(change, event.seat, "missed");
  }
}

export function announceReturn(change: Change, member: Member): void {
  const { room } = change;
  const seat = requireSeat(room, member);
  member.presence = newPresence();
  room.table.offers = room.table.offers.filter((offer) => offer.seat !== seat);
  tell(change, { type: "returned", seat });
}

export function announceReturns(change: Change): void {
  for (const member of change.room.members) if (member.presence.returning) announceReturn(change, member);
}

/** During a secret phase the table is told only when it closes, or coming back just then would point to a role. */
export function takeSeatBack(change: Change, member: Member): void {
  if (member.presence.absent === null) return;
  if (isSecretPhase(requireGameInPlay(change.room))) member.presence.returning = true;
  else announceReturn(change, member);
}

export function setPresence(change: Change, member: Member, presence: "here" | "away" | "left"): void {
  const seat = requireSeat(change.room, member);
  requireGameInPlay(change.room);
  if (presence === "here") takeSeatBack(change, member);
  else bringInStandIn(change, seat, presence);
}
