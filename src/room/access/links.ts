// Links to a game. A secret rides in the fragment, which browsers send to no server.

import { Refusal } from "../../base/refusal.ts";
import { isSigned, signatureOf } from "../../base/signing.ts";
import { memberById } from "../members.ts";
import type { Member, Room } from "../state.ts";

export const gameUrl = ({ origin, id }: Pick<Room, "origin" | "id">): string => `${origin}/g/${id}`;

/** A link at the end of a sentence is often copied with its full stop or bracket. */
export const withoutPunctuation = (secret: string): string => secret.trim().replace(/[^0-9a-f]+$/, "");

/** Opens a member's seat in any browser. It is signed and not stored, so making or opening it uses nothing up. */
export function seatLink(room: Room, member: Member, expires: number): string {
  const claim = `${member.id}.${expires}`;
  return `${gameUrl(room)}#seat=${claim}.${signatureOf(room, `seat/${claim}`)}`;
}

export function memberOfLink(room: Room, link: string, now: number): Member {
  const [id, expires, signature = ""] = withoutPunctuation(link).split(".");
  const member = isSigned(room, `seat/${id}.${expires}`, signature) && memberById(room, Number(id));
  if (!member)
    throw new Refusal("link-invalid", "This link opens no seat: it is incomplete, or the seat has changed hands");
  if (now > Number(expires)) throw new Refusal("link-expired", "This link has expired");
  return member;
}
