// All the ways to read one line from end to end.
import { fold, typedAfter } from "./fold.ts";
import type { Grammar } from "./grammar.ts";
import type { Phrase } from "./phrase.ts";
import type { Match } from "./rules.ts";
import * as words from "./words.ts";

export interface LineReading {
  /** None for a line that cannot be read, and two for one that is ambiguous. */
  readings: Phrase[][];
  /** The folded text from where reading could go no further. */
  stuckAt: string;
}

/** Longer than any list of plays. A message may run past it. */
const LONGEST_COMMANDS = 700;
const LIST_NUMBER = /^\d{1,2}[.)] (?=\S)/;

/** Keeps the spaces, letter case and signs that were typed. Quotation marks around the whole are not part of it. */
function messageIn(line: string, start: number): string {
  const text = typedAfter(line, start).replace(/^[:：,]\s+|^[:：](?=\p{L}{2})/u, "");
  return /^["“]([^"“”]*)["”]\.?$/.exec(text)?.[1] ?? text;
}

/** "draw next turn" means "next turn: draw". After several moves it is not clear which of them it covers. */
function withOrderFirst(phrases: Phrase[]): Phrase[][] {
  const marker = phrases.findIndex(({ type }) => type === "next-turn");
  const turnMoves = phrases.flatMap(({ type }, place) => (type === "draw" || type === "play" ? [place] : []));
  const [first] = turnMoves;
  if (marker < 0 || first === undefined || turnMoves.some((place) => place > marker)) return [phrases];
  const moved = phrases.toSpliced(marker, 1).toSpliced(first, 0, { type: "next-turn" });
  const isOneMove = new Set(turnMoves.map((place) => JSON.stringify(phrases[place]))).size === 1;
  return isOneMove ? [moved] : [moved, phrases];
}

export function readLine(line: string, grammar: Grammar, mayBeBare = false): LineReading {
  const text = fold(line);
  const start = LIST_NUMBER.exec(text)?.[0].length ?? 0;
  const known = new Map<number, Phrase[][]>([[text.length, [[]]]]);
  let furthest = start;

  function matchesAt(at: number): Match<Phrase[]>[] {
    // A message runs to the end of the line.
    const messages = words
      .speech(text, at)
      .map(({ value: type, end }) => ({ value: [{ type, text: messageIn(line, end) }], end: text.length }));
    return [
      ...grammar.command(text, at),
      ...messages,
      ...(mayBeBare && at === start ? grammar.bareAnswer(text, at) : []),
    ];
  }

  function readingsFrom(at: number): Phrase[][] {
    const cached = known.get(at);
    if (cached || at > LONGEST_COMMANDS) return cached ?? [];
    furthest = Math.max(furthest, at);
    const all = matchesAt(at).flatMap(({ value, end }) => readingsFrom(end).map((rest) => [...value, ...rest]));
    const distinct = all.length > 1 ? [...new Map(all.map((one) => [JSON.stringify(one), one])).values()] : all;
    known.set(at, distinct.slice(0, 2));
    return distinct.slice(0, 2);
  }

  const readings = readingsFrom(start).flatMap(withOrderFirst);
  return { readings, stuckAt: text.slice(furthest) };
}
