import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();

export const newKey = (): string => bytesToHex(randomBytes(32));

export const hashOf = (text: string): string => bytesToHex(sha256(encoder.encode(text)));

/** A room, a person or a mailbox. */
interface Signer {
  secret: string;
}

/** 128 bits, in hex, that only this signer can make for this claim. */
export const signatureOf = (signer: Signer, claim: string): string =>
  bytesToHex(hmac(sha256, hexToBytes(signer.secret), encoder.encode(claim)).subarray(0, 16));

/** Hashes are compared, so the time taken tells nothing about the signature. */
export const isSigned = (signer: Signer, claim: string, signature: string): boolean =>
  hashOf(signatureOf(signer, claim)) === hashOf(signature);
