import { Refusal } from "../../base/refusal.ts";
import { hashOf, newKey } from "../../base/signing.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { everyone } from "../members.ts";
import type { Member, Room } from "../state.ts";

/** A new token for this member. Only its hash is kept. */
export function issueToken(member: Member): string {
  const token = newKey();
  member.access.tokenHashes.push(hashOf(token));
  // The first token is the browser or program that joined, which opening many mail links must not lock out.
  if (member.access.tokenHashes.length > LIMITS.tokensPerSeat) member.access.tokenHashes.splice(1, 1);
  return token;
}

/** Null for a spectator, who has no token. */
export function authenticate(room: Room, token: string | null): Member | null {
  if (token === null) return null;
  const hash = hashOf(token);
  const member = everyone(room).find(({ access }) => access.tokenHashes.includes(hash));
  if (!member) throw new Refusal("wrong-token", "This token holds no seat in this game");
  return member;
}
