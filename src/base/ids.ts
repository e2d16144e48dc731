import { sha256 } from "@noble/hashes/sha2.js";
import { randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// Lower case only, so that an id survives in a mail address. Twenty of 32 letters make 100 bits.
const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";
const LENGTH = 20;
const GAME_ID = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

const idOf = (bytes: Uint8Array): string => Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");

export const newGameId = (): string => idOf(randomBytes(LENGTH));

/** The same id for the same secret text, so that a request which is sent twice finds what it made. */
export const gameIdFrom = (seed: string): string => idOf(sha256(utf8ToBytes(seed)).subarray(0, LENGTH));

export const isGameId = (text: string): boolean => GAME_ID.test(text);
