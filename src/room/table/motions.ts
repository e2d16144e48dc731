import { DAY_SECONDS } from "../../base/durations.ts";
import { Refusal } from "../../base/refusal.ts";
import { isSame } from "../../protocol/changes.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { Proposal } from "../../protocol/motions.ts";
import { type Change, tell } from "../change.ts";
import { afterRunning } from "../clock/quiet-hours.ts";
import type { Member, Room } from "../state.ts";
import { announceReturn } from "./presence.ts";
import { enact, objectionTo, passesUnopposed, setPaused } from "./proposals.ts";
import type { Motion } from "./state.ts";
import { canVeto, canVote, hasEnoughVoters, tallyOf, thoseWho, votersOn } from "./tally.ts";

type Outcome = Extract<AnyEvent, { type: "decided" }>["outcome"];

const LEAST_VETO_SECONDS = 60;

function close(change: Change, motion: Motion, outcome: Outcome): void {
  change.room.table.motions = change.room.table.motions.filter((other) => other !== motion);
  tell(change, { type: "decided", motion: motion.id, proposal: motion.proposal, outcome });
  if (outcome === "passed") enact(change, motion);
}

function outcomeOf(room: Room, motion: Motion, now: number): Outcome | null {
  if (objectionTo(room, motion)) return "lapsed";
  const { needed, lost } = tallyOf(room, motion);
  const nays = thoseWho(room, motion, false);
  if (lost && nays.length > 0) return "refused";
  if (needed === 0 && now >= (motion.vetoUntil ?? now)) return "passed";
  if (now < motion.expires) return null;
  return passesUnopposed(room, motion.proposal) && nays.length === 0 ? "passed" : "lapsed";
}

/** Runs after every change, because a death, an absence or the time can decide a motion as well as a vote. */
export function settleMotions(change: Change): void {
  const { room, now } = change;
  for (const motion of room.table.motions) {
    const outcome = outcomeOf(room, motion, now);
    if (!outcome) continue;
    close(change, motion, outcome);
    settleMotions(change);
    return;
  }
}

export const motionsDue = (room: Room): number[] =>
  room.table.motions.map((motion) =>
    tallyOf(room, motion).needed === 0 ? (motion.vetoUntil ?? motion.expires) : motion.expires,
  );

export function vote(change: Change, member: Member, id: number, agree: boolean): void {
  const { room } = change;
  const motion = room.table.motions.find((open) => open.id === id);
  if (!motion) throw new Refusal("no-such-motion", "That motion is not open: it may have been decided");
  if (!canVote(room, motion, member)) throw new Refusal("no-vote", "You have no vote on this motion");
  if (canVeto(room, motion, member)) {
    // An owner who agrees has had their warning.
    if (agree) motion.vetoUntil = change.now;
    else close(change, motion, "vetoed");
    return;
  }
  if (member.presence.absent === "missed") announceReturn(change, member);
  motion.votes = [...motion.votes.filter((cast) => cast.member !== member.id), { member: member.id, agree }];
}

function newMotion({ room, now }: Change, by: Member, proposal: Proposal): Motion {
  const { quietHours, turnSeconds } = room.settings;
  const vetoSeconds = Math.min(Math.max(turnSeconds ?? DAY_SECONDS, LEAST_VETO_SECONDS), DAY_SECONDS);
  const vetoUntil = proposal.type === "offer" ? afterRunning(quietHours, now, vetoSeconds * 1000) : null;
  const expires = afterRunning(quietHours, vetoUntil ?? now, Math.max(turnSeconds ?? 0, DAY_SECONDS) * 1000);
  return { id: ++room.serial, proposal, by: by.id, votes: [], vetoUntil, expires };
}

function needsNoVote(room: Room, by: Member, { type }: Proposal): boolean {
  const runsTheTable = by === room.moderator || by.id === room.table.host;
  return runsTheTable && (type === "resume" || (type === "pause" && !room.table.hostOverruled));
}

export function propose(change: Change, by: Member, proposal: Proposal): void {
  const { room } = change;
  const hasVote = votersOn(room, { proposal }).includes(by);
  const offersOwnSeat = proposal.type === "offer" && room.members[proposal.seat] === by;
  if (!hasVote && !offersOwnSeat && by !== room.moderator && by.id !== room.table.host) {
    throw new Refusal("no-vote", "Only the living people decide this");
  }
  const objection = objectionTo(room, { proposal, by: by.id });
  if (objection) throw objection;
  if (needsNoVote(room, by, proposal)) {
    setPaused(change, proposal.type === "pause", by.name);
    return;
  }
  if (!hasEnoughVoters(room, { proposal }))
    throw new Refusal("too-few-voters", "Offering a seat takes the consent of at least two other people");

  let motion = room.table.motions.find(
    (open) => isSame(open.proposal, proposal) && (proposal.type !== "host" || open.by === by.id),
  );
  if (!motion) {
    const earlier = room.table.motions.find((open) => open.by === by.id && open.proposal.type === "pace");
    if (earlier && proposal.type === "pace") close(change, earlier, "lapsed");
    motion = newMotion(change, by, proposal);
    room.table.motions.push(motion);
    tell(change, { type: "proposed", motion: motion.id, by: by.name, proposal });
  }
  if (hasVote || offersOwnSeat) vote(change, by, motion.id, true);
}
