import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { LIMITS } from "../../protocol/limits.ts";
import { everyone } from "../members.ts";
import { Refusal } from "../refusal.ts";
import type { Member, Room } from "../state.ts";

export const newKey = (): string => bytesToHex(randomBytes(32));

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A new token for this member. Only its hash is kept. */
export function issueToken(member: Member): string {
  const token = newKey();
  member.tokenHashes.push(hashOf(token));
  // The first token is the browser or program that joined, which opening many mail links must not lock out.
  if (member.tokenHashes.length > LIMITS.tokensPerSeat) member.tokenHashes.splice(1, 1);
  return token;
}

/** Null for a spectator, who has no token. */
export function authenticate(room: Room, token: string | null): Member | null {
  if (token === null) return null;
  const hash = hashOf(token);
  const member = everyone(room).find(({ tokenHashes }) => tokenHashes.includes(hash));
  if (!member) throw new Refusal("wrong-token", "This token holds no seat in this game");
  return member;
}

/** A room, a person or a mailbox. */
interface Signer {
  secret: string;
}

/** 128 bits, in hex, that only this signer can make for this claim. */
export const signatureOf = (signer: Signer, claim: string): string =>
  bytesToHex(hmac(sha256, hexToBytes(signer.secret), utf8ToBytes(claim)).subarray(0, 16));

/** Hashes are compared, so the time taken tells nothing about the signature. */
export const isSigned = (signer: Signer, claim: string, signature: string): boolean =>
  hashOf(signatureOf(signer, claim)) === hashOf(signature);
