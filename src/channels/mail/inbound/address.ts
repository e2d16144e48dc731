// A reply address is `GAME.PROMPT.SIGNATURE@domain`. Nothing is stored for it: the room signs again to check it.
// The signature covers the member's id, so a handover ends every address of the seat.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Binding {
  gameId: string;
  secret: string;
  memberId: string | number;
  /** Null when the seat was not being asked anything. */
  promptId: string | null;
}

export interface ReplyAddress {
  gameId: string;
  promptId: string | null;
  signature: string;
}

const NO_PROMPT = "0";
/** 96 bits, in hex because a mail server may change the letter case. */
const SIGNATURE_DIGITS = 24;
const ADDRESS = new RegExp(`^<?([a-z0-9-]{1,32})\\.([a-z0-9-]{1,12})\\.([0-9a-f]{${SIGNATURE_DIGITS}})@`);

function signatureOf({ gameId, secret, memberId, promptId }: Binding): string {
  const signed = JSON.stringify(["reply", gameId, memberId, promptId]);
  return bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(signed))).slice(0, SIGNATURE_DIGITS);
}

export const replyAddress = (binding: Binding, domain: string): string =>
  `${binding.gameId}.${binding.promptId ?? NO_PROMPT}.${signatureOf(binding)}@${domain}`;

export function parseReplyAddress(address: string): ReplyAddress | null {
  const [, gameId, prompt, signature] = ADDRESS.exec(address.trim().toLowerCase()) ?? [];
  if (!gameId || !prompt || !signature) return null;
  return { gameId, promptId: prompt === NO_PROMPT ? null : prompt, signature };
}

/** Whether the address was made for this member. Every digit is compared, so the time taken tells nothing. */
export function isAddressOf(address: ReplyAddress, secret: string, memberId: Binding["memberId"]): boolean {
  const expected = signatureOf({ ...address, secret, memberId });
  return [...expected].filter((digit, place) => digit !== address.signature[place]).length === 0;
}
