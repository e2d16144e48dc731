// The answer to "Did you mean…?".
import type { View } from "../protocol/view.ts";
import type { Typed } from "./exchange.ts";
import { Objection, orObjection } from "./objection.ts";
import { readExactly } from "./reading/exact.ts";
import { excerpt, fold } from "./reading/fold.ts";
import { grammarFor } from "./reading/grammar.ts";
import { hasDoubt } from "./reading/manners.ts";
import { either, type Rule, word } from "./reading/rules.ts";
import * as words from "./reading/words.ts";

export interface YesOrNo {
  yes: boolean;
  /** What else the message holds that was not understood. */
  unread: string[];
}

const FILLER = word("that's|thats|that is|it|exactly|แล้ว|เลย|ตามนั้น");
const LONGEST_ANSWER = 80;

/** Whether the line is one or more of these answers, and otherwise manners. */
function isAll(line: string, answer: Rule<unknown>, manners: Rule<unknown>): boolean {
  const text = fold(line).replace(/(\p{L})\1{2,}/gu, "$1");
  let answers = 0;
  for (let at = 0; at < text.length; ) {
    const [said] = answer(text, at);
    const ends = (said ? [said] : either(manners, FILLER)(text, at)).map(({ end }) => end);
    if (ends.length === 0) return false;
    answers += said ? 1 : 0;
    at = Math.max(...ends);
  }
  return answers > 0;
}

/**
 * Null for any other message. `known` are the unread lines of the message that was guessed at: when they come again
 * they are its sender's signature, who could otherwise never confirm anything.
 */
export function yesOrNo({ text, senderName }: Typed, view: View, known: string[]): YesOrNo | null {
  const { manners } = grammarFor(view);
  const lines = text.split("\n");
  const says = (answer: Rule<unknown>) => (line: string) =>
    line.length < LONGEST_ANSWER && isAll(line, answer, manners);
  const [isYes, isNo] = [says(words.yes), says(words.no)];
  const place = lines.findIndex((line) => isYes(line) || isNo(line));
  if (place < 0) return null;
  const rest = orObjection(() => readExactly(lines.toSpliced(place, 1).join("\n"), view, senderName));
  if (rest instanceof Objection) return null;
  const others = rest.filter(({ typed }) => !known.includes(excerpt(typed)));
  if (others.some(({ readings, isInSignature }) => readings.length > 0 && !isInSignature)) return null;
  const unread = others.map(({ typed }) => typed);
  return unread.some(hasDoubt) ? null : { yes: isYes(lines[place] ?? ""), unread };
}
