import { Refusal } from "../../base/refusal.ts";
import { countLastWords, readingsOf } from "../../protocol/last-words.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isLongerThan } from "../../protocol/typed-text.ts";

const fits = (words: string[]): boolean =>
  words.length <= LIMITS.lastWords && !words.some((word) => isLongerThan(word, LIMITS.lastWordGraphemes));

export function checkLastWords(text: string, names: string[]): void {
  if (readingsOf(text, names).some(fits)) return;
  const count = countLastWords(text, names);
  if (count <= LIMITS.lastWords)
    throw new Refusal("word-too-long", `A last word has at most ${LIMITS.lastWordGraphemes} characters`);
  throw new Refusal("too-many-words", `Last words are at most ${LIMITS.lastWords} words, and these are ${count}`, {
    count,
  });
}
