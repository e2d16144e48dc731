import { randomBytes } from "@noble/hashes/utils.js";

// Lower case only, so that an id survives in a mail address. Twenty of 32 letters make 100 bits.
const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";
const LENGTH = 20;
const GAME_ID = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

export const newGameId = (): string =>
  Array.from(randomBytes(LENGTH), (byte) => LETTERS[byte % LETTERS.length]).join("");

export const isGameId = (text: string): boolean => GAME_ID.test(text);
