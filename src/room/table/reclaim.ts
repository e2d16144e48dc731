// "This is my seat": a visitor who has no other proof asks the table, and whoever holds the seat can veto.
import type { ApiError } from "../../base/errors.ts";
import { Refusal } from "../../base/refusal.ts";
import { signatureOf } from "../../base/signing.ts";
import { spendAllowance } from "../allowances.ts";
import type { Change } from "../change.ts";
import { memberAt, requireGameInPlay } from "../members.ts";
import type { Member, Room } from "../state.ts";
import { close, openMotion } from "./motions.ts";
import { objectionToPlay, wrongMoment } from "./proposals.ts";
import type { Motion } from "./state.ts";
import { hasEnoughVoters, votersOn } from "./tally.ts";

const RECLAIMERS_REMEMBERED = 24;

export const reclaimBy = (room: Room, tokenHash: string): Motion | undefined =>
  room.table.motions.find(({ reclaim }) => reclaim?.tokenHash === tokenHash);

/** From public facts alone, since every spectator's view lists the seats that have none. */
function objectionToReclaim(room: Room, holder: Member, seat: number): ApiError | null {
  if (holder.bot) return { code: "seat-in-use", message: "That seat was never a person's" };
  if (room.table.motions.some(({ reclaim }) => reclaim?.from === holder.id)) {
    return wrongMoment("Another browser has asked for that seat, and the table has not decided yet");
  }
  const topic = { type: "offer", seat } as const;
  if (hasEnoughVoters(room, topic) || (votersOn(room, topic).length > 0 && holder.presence.missedTurns > 0))
    return null;
  const message = "It takes two other people to hand a seat over, or one once that seat has missed a turn";
  return { code: "too-few-voters", message };
}

export function reclaimableSeats(room: Room): number[] {
  if (objectionToPlay(room)) return [];
  return room.members.flatMap((holder, seat) => (objectionToReclaim(room, holder, seat) ? [] : [seat]));
}

/** Each request wakes the seat's person on every channel. Networks are counted apart, so that none uses up the owner's. */
function countRequest({ room, now }: Change, holder: Member, address: string): void {
  // One household has all the IPv6 addresses that share their first half.
  const mark = signatureOf(room, `reclaimer/${holder.id}/${address.split(":", 4).join(":")}`);
  const { reclaimers = [] } = room.table;
  const own = reclaimers.find((other) => other.mark === mark) ?? { mark, allowances: {} };
  spendAllowance(own, "reclaims", now);
  room.table.reclaimers = [...reclaimers.filter((other) => other !== own), own].slice(-RECLAIMERS_REMEMBERED);
}

export function withdrawReclaim(change: Change, tokenHash: string): void {
  const motion = reclaimBy(change.room, tokenHash);
  if (motion) close(change, motion, "lapsed");
}

/** It replaces the same visitor's request for another seat. `address` is their network's. */
export function reclaim(change: Change, seat: number, tokenHash: string, address: string): void {
  const { room } = change;
  requireGameInPlay(room);
  const holder = memberAt(room, seat);
  if (reclaimBy(room, tokenHash)?.reclaim?.from === holder.id) return;
  const objection = objectionToReclaim(room, holder, seat);
  if (objection) throw new Refusal(objection.code, objection.message);
  const proposal = { type: "offer", seat, reclaim: true } as const;
  // The one voter could be the visitor too, so this way is only for a seat that has no other.
  const hasOneVoter = !hasEnoughVoters(room, proposal);
  if (hasOneVoter && holder.access.followers.some(({ channels, signsIn }) => channels.length > 0 || signsIn)) {
    throw new Refusal("seat-has-contact", "That seat's owner can be reached, so one person alone cannot hand it over");
  }
  countRequest(change, holder, address);
  withdrawReclaim(change, tokenHash);
  const matter = { proposal, reclaim: { from: holder.id, tokenHash }, ...(hasOneVoter && { hasOneVoter }) };
  openMotion(change, matter, { id: null, name: holder.name });
}
