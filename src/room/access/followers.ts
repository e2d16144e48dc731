// The persons who hold a seat. A room knows only by which channels each is reached, and never an address or a device.

import { hashOf, signatureOf } from "../../base/signing.ts";
import { carries } from "../../channels/carrying.ts";
import type { Reason } from "../../channels/notice.ts";
import type { Follower, SeatClaim } from "../../person/games.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { everyone } from "../members.ts";
import type { Member, Room } from "../state.ts";
import { authenticate, revokeTokens, tookSeat } from "./tokens.ts";

export interface SeatFollower extends Follower {
  /** The person came by a link, which gives this seat and nothing more. */
  byLink: boolean;
  /** They took the seat, or have signed in with the address of someone who did. */
  tookSeat: boolean;
  /** When they first had an address. */
  confirmedAt: number | null;
  /** Those of their browsers whose hold on this seat has been ended. Signing in opens it to them again. */
  shutOut: string[];
  /** The seat's tokens that their browsers hold, which end when that browser is signed out. */
  tokens: { browser: string; hash: string }[];
}

export const browsersOf = ({ browsers, shutOut }: SeatFollower): string[] =>
  browsers.filter((browser) => !shutOut.includes(browser));

export const opensIn = (follower: SeatFollower, browser: string | null): boolean =>
  browser !== null && browsersOf(follower).includes(browser);

const memberWith = (room: Room, matches: (follower: SeatFollower) => boolean): Member | null =>
  everyone(room).find(({ access }) => access.followers.some(matches)) ?? null;

/** The seat that a browser, or a chat account, opens without a token. */
export const memberFollowedBy = (room: Room, browser: string | null): Member | null =>
  memberWith(room, (follower) => opensIn(follower, browser));

export const memberOfPerson = (room: Room, id: string): Member | null =>
  memberWith(room, ({ person }) => person === id);

const followerIn = ({ access }: Member, id: string): SeatFollower | undefined =>
  access.followers.find(({ person }) => person === id);

/** Whether this is a browser of the person who took the seat. */
export const isOwnBrowser = ({ access }: Member, browser: string | null): boolean =>
  access.followers.some((follower) => !follower.byLink && opensIn(follower, browser));

/** Whoever took the seat, if it was not a program, and after them whoever has signed in with their address. */
export const personsOfSeat = ({ access }: Member): string[] =>
  access.followers
    .filter(({ byLink }) => !byLink)
    .filter(({ tookSeat, signsIn }, place) => place === 0 || (tookSeat && signsIn))
    .map(({ person }) => person);

/**
 * The person behind an address that was given with a seat's token alone, which must reach nobody's other games. Those who
 * were let in later have another, so that they cannot replace the address of whoever took the seat.
 */
export const seatPersonOf = (room: Room, member: Member, isTaker: boolean): string =>
  signatureOf(room, isTaker ? `person/${member.id}` : `person/${member.id}/${member.access.lock}`);

export const isReachable = ({ settings }: Room, { access }: Member, reason: Reason = "asked"): boolean =>
  access.followers.some(({ channels }) => channels.some((channel) => carries(channel, reason, settings)));

export const isOnlyGameOf = ({ access: { followers } }: Member): boolean =>
  followers.length > 0 && followers.every(({ isOnlyGame }) => isOnlyGame);

function add({ access: { followers } }: Member, report: Follower): SeatFollower {
  if (followers.length >= LIMITS.browsersPerSeat) {
    // Links opened in throwaway browsers must not push out the one that joined, or one that gets reminders.
    const idle = followers.findIndex(({ channels, signsIn }, place) => place > 0 && channels.length === 0 && !signsIn);
    followers.splice(idle, 1);
  }
  const follower = { ...report, byLink: true, tookSeat: false, confirmedAt: null, shutOut: [], tokens: [] };
  followers.push(follower);
  return follower;
}

function noteReport(follower: SeatFollower, report: Follower): void {
  Object.assign(follower, report);
  follower.confirmedAt = report.signsIn ? (follower.confirmedAt ?? Date.now()) : null;
  follower.shutOut = follower.shutOut.filter((browser) => report.browsers.includes(browser));
}

/** A seat that comes from another person comes with their standing, and a browser that has moved brings its tokens. */
function inherit(heir: SeatFollower, giver: SeatFollower): void {
  heir.byLink &&= giver.byLink;
  heir.tookSeat ||= giver.tookSeat;
  if (heir.confirmedAt !== null) heir.confirmedAt = Math.min(heir.confirmedAt, giver.confirmedAt ?? heir.confirmedAt);
  const moved = giver.tokens.filter(({ browser }) => heir.browsers.includes(browser));
  giver.tokens = giver.tokens.filter((token) => !moved.includes(token));
  heir.tokens.push(...moved);
  heir.shutOut.push(...giver.shutOut.filter((browser) => heir.browsers.includes(browser)));
}

/** A chat account is its own one browser. */
function noteToken(member: Member, follower: SeatFollower, token: string, browser = follower.person): void {
  const hash = hashOf(token);
  const held = member.access.tokens.find((one) => one.hash === hash);
  if (held?.own) follower.byLink = false;
  if (held && tookSeat(held)) follower.tookSeat = true;
  // A repeated request gets the same token, and the person made for the lost answer has a cookie that nobody holds.
  const isPhantom = (other: SeatFollower): boolean =>
    other !== follower &&
    other.channels.length === 0 &&
    !other.signsIn &&
    other.tokens.some((held) => held.hash === hash);
  member.access.followers = member.access.followers.filter((other) => !isPhantom(other));
  const others = follower.tokens.filter((held) => held.hash !== hash).slice(-LIMITS.tokensPerSeat);
  follower.tokens = [...others, { browser, hash }];
}

/** False if the claim is to no seat, or the person already has another. */
export function follow(room: Room, claim: SeatClaim, report: Follower): boolean {
  const member = "token" in claim ? authenticate(room, claim.token) : memberOfPerson(room, claim.person);
  if (!member) return false;
  const giver = "person" in claim ? followerIn(member, claim.person) : undefined;
  if ((memberOfPerson(room, report.person) ?? member) !== member) {
    // A browser that has moved to this person keeps its second seat by that seat's cookie.
    if (giver) giver.tokens = giver.tokens.filter(({ browser }) => !report.browsers.includes(browser));
    return false;
  }
  const follower = followerIn(member, report.person) ?? add(member, report);
  if (report.version >= follower.version) noteReport(follower, report);
  if (giver && giver !== follower) inherit(follower, giver);
  if ("token" in claim) noteToken(member, follower, claim.token, claim.browser);
  follower.shutOut = follower.shutOut.filter((browser) => browser !== claim.browser);
  return true;
}

/** Gives the member that a browser has just lost, whose sockets must then prove themselves again. */
export function updateFollower(room: Room, report: Follower): Member | null {
  const isEmpty = report.browsers.length === 0 && report.channels.length === 0 && !report.signsIn;
  const isSeatPerson = (one: Member): boolean =>
    [true, false].some((isTaker) => seatPersonOf(room, one, isTaker) === report.person);
  const member = memberOfPerson(room, report.person) ?? (report.signsIn && everyone(room).find(isSeatPerson));
  if (!member) return null;
  const follower = followerIn(member, report.person) ?? add(member, report);
  if (report.version < follower.version) return null;
  const lost = follower.browsers.filter((browser) => !report.browsers.includes(browser));
  const ended = follower.tokens.filter(({ browser }) => lost.includes(browser));
  revokeTokens(room, member, ended);
  follower.tokens = follower.tokens.filter((token) => !ended.includes(token));
  follower.tookSeat ||= seatPersonOf(room, member, true) === report.person;
  noteReport(follower, report);
  // A seat's own person stays, since a late report would bring them back.
  if (isEmpty && !isSeatPerson(member)) {
    member.access.followers = member.access.followers.filter((other) => other !== follower);
  }
  return lost.length > 0 ? member : null;
}
