import { Refusal } from "../../base/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { graphemesOf, isLongerThan } from "../typed-text.ts";
import { namePattern } from "./name-pattern.ts";

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const WORD_JOINERS = /[\p{Pc}\p{Pd}\u00ad]/gu;
const CARRIES_MEANING = /[\p{L}\p{N}\p{So}]/u;

function wordsIn(text: string): string[] {
  const graphemes = graphemesOf(text);
  const emoji = graphemes.filter((grapheme) => EMOJI.test(grapheme));
  const rest = graphemes
    .map((grapheme) => (EMOJI.test(grapheme) ? " " : grapheme))
    .join("")
    .replace(WORD_JOINERS, " ");
  const segments = Array.from(
    new Intl.Segmenter("th", { granularity: "word" }).segment(rest),
    ({ segment }) => segment,
  );
  return [...emoji, ...segments.filter((segment) => CARRIES_MEANING.test(segment))];
}

export function checkLastWords(text: string, names: string[]): void {
  // A short Thai name may lie inside another word and split it, so the text is also read without the names.
  const readings = [wordsIn(text.replace(namePattern(names), " name ")), wordsIn(text)];
  const count = Math.min(...readings.map((words) => words.length));
  if (count > LIMITS.lastWords) {
    throw new Refusal("too-many-words", `Last words are at most ${LIMITS.lastWords} words, and these are ${count}`, {
      count,
    });
  }
  const fits = (words: string[]): boolean =>
    words.length <= LIMITS.lastWords && !words.some((word) => isLongerThan(word, LIMITS.lastWordGraphemes));
  if (!readings.some(fits))
    throw new Refusal("word-too-long", `A last word has at most ${LIMITS.lastWordGraphemes} characters`);
}
