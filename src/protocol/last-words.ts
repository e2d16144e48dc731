// Counting last words. Free of zod, so that the page counts as the server does while they are typed.
import { namePattern } from "./name-pattern.ts";
import { graphemesOf } from "./typed-text.ts";

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const SEPARATORS = /[\p{Pc}\p{Pd}\u00ad]/gu;
const CARRIES_MEANING = /[\p{L}\p{N}\p{So}]/u;
/** "two-faced" and "mother-in-law" are words. A longer chain is a sentence in disguise. */
const HYPHENATED =
  /(?<![\p{L}\p{M}\p{N}\u2010\u2011-])[\p{L}\p{M}\p{N}]+(?:[\u2010\u2011-][\p{L}\p{M}\p{N}]+){1,2}(?![\p{L}\p{M}\p{N}\u2010\u2011-])/gu;

/** Thai builds words from words, and a dictionary splits them again. These begin such a word: ทุกคน, ลาก่อน, ไม่ใช่. */
const THAI_OPENERS = new Set(
  "ทุก ลา ไม่ คน ชาว แม่ พวก เพื่อน น่า ขี้ ความ การ ผู้ นัก ตัว ขอ โชค ใจ เสีย แก้ ฝาก สู้ เจอ บาย ล้าง ไว้".split(" "),
);
/** And these end one, or are only politeness: โกหกนะ, จริงๆ. */
const THAI_CLOSERS = new Set("นะ น้า ครับ คับ ค่ะ คะ จ้า จ้ะ จ๊ะ เลย แหละ ล่ะ สิ เถอะ ด้วย แล้ว กัน ใจ ๆ".split(" "));

function wordsIn(text: string): string[] {
  const graphemes = graphemesOf(text);
  const emoji = graphemes.filter((grapheme) => EMOJI.test(grapheme));
  const rest = graphemes
    .map((grapheme) => (EMOJI.test(grapheme) ? " " : grapheme))
    .join("")
    .replace(HYPHENATED, (word) => word.replace(SEPARATORS, ""))
    .replace(SEPARATORS, " ");
  const words: string[] = [];
  let previous = "";
  for (const { segment } of new Intl.Segmenter("th", { granularity: "word" }).segment(rest)) {
    const joins = THAI_OPENERS.has(previous) || (CARRIES_MEANING.test(previous) && THAI_CLOSERS.has(segment));
    if (CARRIES_MEANING.test(segment)) words.push(joins ? `${words.pop()}${segment}` : segment);
    // Only the first part of a word can open it, or a whole sentence might chain into one.
    previous = joins && THAI_OPENERS.has(segment) ? (words.at(-1) ?? "") : segment;
  }
  return [...emoji, ...words];
}

/** The ways to split a text into words. A short Thai name may lie inside another word, so one of them ignores names. */
export const readingsOf = (text: string, names: string[]): string[][] => [
  wordsIn(text.replace(namePattern(names), " name ")),
  wordsIn(text),
];

/** Where the count is arguable, this is the lowest. */
export const countLastWords = (text: string, names: string[]): number =>
  Math.min(...readingsOf(text, names).map((words) => words.length));
