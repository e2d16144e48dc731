// When each kind of proposal is in order, and what it does once it has passed.

import { Refusal } from "../../base/refusal.ts";
import type { Proposal } from "../../protocol/motions.ts";
import { type Change, tell } from "../change.ts";
import { resumeClock, stopClock, syncClock } from "../clock/clock.ts";
import { withSettings } from "../lobby/settings.ts";
import { isAlive, memberById } from "../members.ts";
import { applyInput } from "../play/inputs.ts";
import type { Room } from "../state.ts";
import { openOffer } from "./handover.ts";
import { makeHost } from "./host.ts";
import type { Motion } from "./state.ts";

function objectionToOffer(room: Room, seat: number): Refusal | null {
  const member = room.members[seat];
  if (!member) return new Refusal("no-such-seat", `There is no seat ${seat}`);
  if (!member.presence.absent || !isAlive(room, seat)) {
    return new Refusal(
      "seat-in-use",
      "Only a living seat that its owner has given up or left to the bot can be offered",
    );
  }
  return room.table.offers.some((offer) => offer.seat === seat)
    ? new Refusal("wrong-moment", "That seat is on offer already")
    : null;
}

/** Why a proposal is not in order now, if it is not. */
export function objectionTo(room: Room, { proposal, by }: Pick<Motion, "proposal" | "by">): Refusal | null {
  if (room.game?.over) return new Refusal("game-over", "The game is over");
  if (proposal.type === "host") {
    return room.table.host === by || !memberById(room, by)
      ? new Refusal("wrong-moment", "You are the host already")
      : null;
  }
  if (!room.game) return new Refusal("not-started", "The game has not started");
  if (proposal.type === "pause" && room.time.pausedAt !== null)
    return new Refusal("wrong-moment", "The game is paused already");
  if (proposal.type === "resume" && room.time.pausedAt === null)
    return new Refusal("wrong-moment", "The game is not paused");
  return proposal.type === "offer" ? objectionToOffer(room, proposal.seat) : null;
}

/** What unblocks a table passes at its expiry if nobody has refused, so that people who vanished cannot hold it for good. */
export const passesUnopposed = ({ settings }: Room, { type }: Proposal): boolean =>
  type === "resume" || type === "host" || (type === "pace" && settings.turnSeconds === null);

/** `by` is null after a vote. */
export function setPaused(change: Change, paused: boolean, by: string | null): void {
  if (paused) change.room.time.pausedAt = change.now;
  else resumeClock(change);
  tell(change, { type: paused ? "paused" : "resumed", by });
}

/** The open question starts afresh at the new pace. */
function changePace(change: Change, { turnSeconds, confessSeconds }: Extract<Proposal, { type: "pace" }>): void {
  const { room } = change;
  stopClock(change);
  room.settings = withSettings(room.settings, { turnSeconds, confessSeconds });
  syncClock(change);
  tell(change, { type: "pace", turnSeconds, confessSeconds: room.settings.confessSeconds });
}

export function enact(change: Change, { id, proposal, by }: Motion): void {
  const { room } = change;
  const proposer = memberById(room, by);
  if (proposal.type === "pause" || proposal.type === "resume") {
    room.table.hostOverruled = proposal.type === "resume";
    setPaused(change, proposal.type === "pause", null);
  } else if (proposal.type === "end") applyInput(change, { type: "abandon" });
  else if (proposal.type === "pace") changePace(change, proposal);
  else if (proposal.type === "offer") openOffer(change, id, proposal.seat);
  else if (proposer) makeHost(change, proposer);
}
