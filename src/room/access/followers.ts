// The persons who hold a seat. A room knows only how each can be reached, and never an address or a device.

import { signatureOf } from "../../base/signing.ts";
import { isLivePace, LIMITS } from "../../protocol/limits.ts";
import type { GameSummary } from "../../protocol/person-routes.ts";
import { everyone, isPlayedByBot } from "../members.ts";
import type { Member, Room } from "../state.ts";
import { viewFor } from "../view.ts";
import { authenticate } from "./tokens.ts";

export interface Follower {
  person: string;
  mail: boolean;
  push: boolean;
}

/** The right to a seat: its token, or being handed it by a person who has it. */
export type SeatClaim = { token: string } | { person: string };

export const memberFollowedBy = (room: Room, person: string | null): Member | null =>
  (person !== null && everyone(room).find(({ access }) => access.followers.some((one) => one.person === person))) ||
  null;

/** The person behind an address that was given with a seat's token alone, which must reach nobody's other games. */
export const seatPersonOf = (room: Room, member: Member): string => signatureOf(room, `person/${member.id}`);

export const getsMail = (room: Room): boolean => !isLivePace(room.settings.turnSeconds);

export const isReachable = (room: Room, { access: { followers } }: Member): boolean =>
  followers.some(({ mail, push }) => push || (mail && getsMail(room)));

function put({ access: { followers } }: Member, follower: Follower): void {
  const known = followers.find(({ person }) => person === follower.person);
  if (known) Object.assign(known, follower);
  else followers.push(follower);
  if (followers.length <= LIMITS.browsersPerSeat) return;
  // Mail links opened in throwaway browsers must not push out the one that joined, or one that gets reminders.
  const idle = followers.findIndex(
    ({ mail, push }, place) => place > 0 && !mail && !push && place < LIMITS.browsersPerSeat,
  );
  followers.splice(Math.max(idle, 1), 1);
}

/** False if the claim is to no seat, or the person already has another. */
export function follow(room: Room, claim: SeatClaim, follower: Follower): boolean {
  const member = "token" in claim ? authenticate(room, claim.token) : memberFollowedBy(room, claim.person);
  if (!member || (memberFollowedBy(room, follower.person) ?? member) !== member) return false;
  put(member, follower);
  return true;
}

export function updateFollower(room: Room, follower: Follower): void {
  const member =
    memberFollowedBy(room, follower.person) ??
    everyone(room).find((one) => follower.mail && seatPersonOf(room, one) === follower.person);
  if (member) put(member, follower);
}

/** Null if the person has no seat here. */
export function summaryFor(room: Room, person: string): GameSummary | null {
  const member = memberFollowedBy(room, person);
  if (!member) return null;
  const { id, seats, phase, asked, prompt, deadline, paused, sleeping, winner } = viewFor(room, member);
  const players = seats.map(({ name }) => name);
  return {
    id,
    name: member.name,
    players,
    phase,
    waitsForYou: prompt?.answer === null && !paused && !sleeping && !isPlayedByBot(member),
    asked: asked === null ? null : (players[asked] ?? null),
    deadline,
    paused,
    sleeping,
    winner,
  };
}
