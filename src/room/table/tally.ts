// Who has a say in a motion, and how it stands. All of this rests on public facts.
import { everyone, isAlive, isPerson, livingPeople, memberById } from "../members.ts";
import type { Member, Room } from "../state.ts";
import type { Motion } from "./state.ts";

const LEAST_CONSENTS_TO_OFFER = 2;

interface Tally {
  /** How many more must agree. */
  needed: number;
  lost: boolean;
}

/** The living people, less those who have stopped answering. If that leaves nobody, whoever else is still here. */
function electorate(room: Room): Member[] {
  const isHere = (member: Member): boolean => isPerson(member) && member.presence.absent !== "missed";
  const living = livingPeople(room).filter(isHere);
  return living.length > 0 ? living : everyone(room).filter(isHere);
}

/** Everyone whose vote would count. Someone who has been missing turns comes back by voting. */
export function votersOn(room: Room, { proposal }: Pick<Motion, "proposal">): Member[] {
  if (proposal.type === "offer")
    return everyone(room).filter((member) => isPerson(member) && member !== room.members[proposal.seat]);
  return [...new Set([...electorate(room), ...livingPeople(room)])];
}

export const canVeto = (room: Room, { proposal }: Motion, member: Member): boolean =>
  proposal.type === "offer" && room.members[proposal.seat] === member;

export const canVote = (room: Room, motion: Motion, member: Member): boolean =>
  canVeto(room, motion, member) || votersOn(room, motion).includes(member);

export const thoseWho = (room: Room, { votes }: Motion, agree: boolean): Member[] =>
  votes.filter((vote) => vote.agree === agree).flatMap(({ member }) => memberById(room, member) ?? []);

export const hasEnoughVoters = (room: Room, motion: Pick<Motion, "proposal">): boolean =>
  motion.proposal.type !== "offer" || votersOn(room, motion).length >= LEAST_CONSENTS_TO_OFFER;

export function tallyOf(room: Room, motion: Motion): Tally {
  const [ayes, nays] = [thoseWho(room, motion, true), thoseWho(room, motion, false)];
  if (motion.proposal.type === "offer") {
    // Every living person at the table must consent. The dead, the absent and the moderator can make up the two, or refuse.
    const silent = room.members.filter(
      (member, seat) => !member.bot && !member.presence.absent && isAlive(room, seat) && !ayes.includes(member),
    );
    return { needed: Math.max(silent.length, LEAST_CONSENTS_TO_OFFER - ayes.length), lost: nays.length > 0 };
  }
  const voters = electorate(room);
  const majority = Math.floor(voters.length / 2) + 1;
  const among = (members: Member[]): number => members.filter((member) => voters.includes(member)).length;
  return { needed: Math.max(0, majority - among(ayes)), lost: voters.length - among(nays) < majority };
}
