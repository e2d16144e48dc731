// Who has a say in a motion, and how it stands. All of this rests on public facts.
import type { OpenProposal } from "../../protocol/motions.ts";
import { everyone, isAlive, isPerson, livingPeople, memberById } from "../members.ts";
import type { Member, Room } from "../state.ts";
import type { Motion } from "./state.ts";

const LEAST_CONSENTS_TO_OFFER = 2;

/** As much of a proposal as decides who has a say in it. */
export type Topic = Pick<OpenProposal, "type" | "seat">;

interface Tally {
  /** How many more must agree. */
  needed: number;
  lost: boolean;
}

/** The member whose seat a proposal is about. */
export const subjectOf = (room: Room, proposal: Topic): Member | undefined =>
  proposal.seat === undefined ? undefined : room.members[proposal.seat];

/** The living people, less those who have stopped answering. If that leaves nobody, whoever else is still here. */
function electorate(room: Room, proposal: Topic): Member[] {
  const subject = subjectOf(room, proposal);
  const isHere = (member: Member): boolean =>
    isPerson(member) && member.presence.absent !== "missed" && member !== subject;
  const living = livingPeople(room).filter(isHere);
  if (living.length === 0) return everyone(room).filter(isHere);
  const moderator = moderatorAtStake(room, proposal);
  return moderator ? [...living, moderator] : living;
}

/** A moderator who hosts has a vote on being replaced, and their refusal settles it: they are plainly not gone. */
const moderatorAtStake = ({ moderator, table }: Room, { type }: Topic): Member | null =>
  type === "host" && moderator?.id === table.host ? moderator : null;

/** Everyone whose vote would count. Someone who has been missing turns comes back by voting. */
function votersOn(room: Room, proposal: Topic): Member[] {
  const people = proposal.type === "offer" ? everyone(room).filter(isPerson) : livingPeople(room);
  const subject = subjectOf(room, proposal);
  return [...new Set([...electorate(room, proposal), ...people])].filter((member) => member !== subject);
}

/** So does someone who has taken a seat back in a secret phase, though the table does not know it yet. */
export const isLivingPerson = (room: Room, member: Member): boolean =>
  (isPerson(member) || member.presence.returning) &&
  member !== room.moderator &&
  isAlive(room, room.members.indexOf(member));

export const hasVote = (room: Room, proposal: Topic, member: Member): boolean =>
  isLivingPerson(room, member) ? member !== subjectOf(room, proposal) : votersOn(room, proposal).includes(member);

export const canVeto = (room: Room, { proposal }: Pick<Motion, "proposal">, member: Member): boolean =>
  proposal.type === "offer" && room.members[proposal.seat] === member;

export const canVote = (room: Room, motion: Pick<Motion, "proposal">, member: Member): boolean =>
  canVeto(room, motion, member) || hasVote(room, motion.proposal, member);

export const thoseWho = (room: Room, { votes }: Motion, agree: boolean): Member[] =>
  votes.filter((vote) => vote.agree === agree).flatMap(({ member }) => memberById(room, member) ?? []);

export const hasEnoughVoters = (room: Room, proposal: Topic): boolean =>
  proposal.type !== "offer" || votersOn(room, proposal).length >= LEAST_CONSENTS_TO_OFFER;

export function tallyOf(room: Room, motion: Motion): Tally {
  const [ayes, nays] = [thoseWho(room, motion, true), thoseWho(room, motion, false)];
  if (motion.proposal.type === "offer") {
    // Every living person at the table must consent. The dead, the absent and the moderator can make up the two, or refuse.
    const subject = subjectOf(room, motion.proposal);
    const silent = livingPeople(room).filter(
      (member) => !member.presence.absent && member !== subject && !ayes.includes(member),
    );
    return { needed: Math.max(silent.length, LEAST_CONSENTS_TO_OFFER - ayes.length), lost: nays.length > 0 };
  }
  const voters = electorate(room, motion.proposal);
  const majority = Math.floor(voters.length / 2) + 1;
  const among = (members: Member[]): number => members.filter((member) => voters.includes(member)).length;
  const isOverruled = nays.some((member) => member === moderatorAtStake(room, motion.proposal));
  return { needed: Math.max(0, majority - among(ayes)), lost: isOverruled || voters.length - among(nays) < majority };
}
