// Lines that are no commands: greetings, signatures and remarks, but also moves with a slip in them.
import type { View } from "../../protocol/view.ts";
import { fold } from "./fold.ts";
import type { Grammar } from "./grammar.ts";
import { either, endsAt, pattern, word } from "./rules.ts";
import * as words from "./words.ts";

export interface Hints {
  /** A word of a move, or the start of one. */
  verb: boolean;
  /** Another player's name, or what may be a seat number. */
  player: boolean;
  doubt: boolean;
}

const GREETING = word("hi|hello|hey|dear|good morning|good afternoon|good evening|สวัสดี|หวัดดี|เรียน");
const SIGN_OFF = word(
  "thanks|thank you|many thanks|thx|cheers|best|all the best|regards|kind regards|warm regards|sincerely|yours|" +
    "br|rgds|bye|sent from|please consider the environment|please do not print|บริษัท|ขอบคุณ|ขอบใจ|ด้วยความ|ขอแสดงความนับถือ|ส่งจาก",
);
const DISCLAIMER = /^\W*(confidential|disclaimer|(the information in )?this (e-?mail|message)|อีเมล(ฉบับ)?นี้|ข้อความนี้)/;

/** Words that a move is sure to start with and that need a player. */
export const NEEDS_PLAYER = either<unknown>(words.card, words.ballot);
const VERB = either<unknown>(
  NEEDS_PLAYER,
  words.cards,
  words.draw,
  words.turnUp,
  word("pass|veto|next turn|say|ผ่าน|คัดค้าน|ตาหน้า"),
  pattern(/ac+us|evid|witn|conf+es|scapeg|matchm/y),
);

const segmenter = new Intl.Segmenter("th", { granularity: "word" });
const LINK = /(https?:|www\.|mailto:)\S+/g;
const HINTED_LENGTH = 300;

export function hintsIn(line: string, view: View, { named }: Grammar): Hints {
  // The segmenter's dictionary needs แ and ำ whole, so it gets the line as typed.
  const typed = line.slice(0, HINTED_LENGTH).replace(LINK, "").replace(/\s+/g, " ");
  const text = fold(typed);
  const ends = [...segmenter.segment(typed)].map(({ index, segment }) => fold(typed.slice(0, index + segment.length)));
  const boundaries = [0, ...ends.flatMap(({ length }) => (text[length] === " " ? [length, length + 1] : [length]))];
  const namesOther = (at: number): boolean =>
    named(text, at).some(({ value, end }) => value !== view.you?.seat && boundaries.includes(end));
  return {
    verb: boundaries.some((at) => VERB(text, at).length > 0),
    player: boundaries.some(namesOther) || /^\D{0,24}\d{1,2}\W?$/.test(text),
    doubt: boundaries.some((at) => words.doubt(text, at).length > 0),
  };
}

export const isGreeting = (line: string): boolean => GREETING(fold(line), 0).length > 0;
export const isDisclaimer = (line: string): boolean => DISCLAIMER.test(fold(line));

const withoutDash = (line: string): string => fold(line).replace(/^[-~]+ ?/, "");

export const isOwnName = (line: string, ownNames: string[]): boolean => ownNames.includes(withoutDash(line));

/** Whether the line starts with a parting word or with one of the sender's own (folded) names. */
export function isSignOff(line: string, ownNames: string[]): boolean {
  const text = withoutDash(line);
  return SIGN_OFF(text, 0).length > 0 || ownNames.some((name) => endsAt(text, 0, name) !== null);
}
