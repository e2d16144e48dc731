// Small parsers that return every way to match. Thai has no spaces and a name can be anything, so a line cannot be
// cut into words first: all readings are followed, and a line with two of them is ambiguous.
import { fold } from "./fold.ts";

export interface Match<Value> {
  value: Value;
  end: number;
}
export type Rule<Value> = (text: string, at: number) => Match<Value>[];

const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
/** What may stand between the words of one command. Commas and full stops may not: they part commands. */
const GAP = /[ :=>→"'()[\]*_@-]{0,8}/y;

function splitsWord(text: string, at: number): boolean {
  const [before, after] = [text.charAt(at - 1), text.charAt(at)];
  return /\p{M}/u.test(after) || [SPACED_LETTER, /\d/].some((kind) => kind.test(before) && kind.test(after));
}

export const endsAt = (text: string, at: number, spelling: string): number | null =>
  text.startsWith(spelling, at) && !splitsWord(text, at + spelling.length) ? at + spelling.length : null;

/** The longest of these spellings, with the value that it stands for. A value's spellings are parted by `|`. */
export function oneOf<Value>(entries: (readonly [Value, string])[]): Rule<Value> {
  const spellings = entries
    .flatMap(([value, list]) => list.split("|").map((spelling) => ({ value, spelling: fold(spelling) })))
    .sort((one, other) => other.spelling.length - one.spelling.length);
  const byInitial = Map.groupBy(spellings, ({ spelling }) => spelling.charAt(0));
  return (text, at) => {
    const found = byInitial.get(text.charAt(at))?.find(({ spelling }) => endsAt(text, at, spelling) !== null);
    return found ? [{ value: found.value, end: at + found.spelling.length }] : [];
  };
}

export const word = (spellings: string): Rule<null> => oneOf([[null, spellings]]);

/** `sticky` must have the `y` flag. The value is its first group. */
export const pattern =
  (sticky: RegExp): Rule<string> =>
  (text, at) => {
    sticky.lastIndex = at;
    const found = sticky.exec(text);
    return found ? [{ value: found[1] ?? "", end: at + found[0].length }] : [];
  };

export const either =
  <Value>(...rules: Rule<Value>[]): Rule<Value> =>
  (text, at) =>
    rules.flatMap((rule) => rule(text, at));

export const map =
  <From, To>(rule: Rule<From>, convert: (value: From) => To): Rule<To> =>
  (text, at) =>
    rule(text, at).map(({ value, end }) => ({ value: convert(value), end }));

export const where =
  <Value>(rule: Rule<Value>, holds: (value: Value) => boolean): Rule<Value> =>
  (text, at) =>
    rule(text, at).filter(({ value }) => holds(value));

/** Every place in the gap is tried, because a name may begin with one of the gap's signs. */
function afterGap<Value>(rule: Rule<Value>, text: string, at: number): Match<Value>[] {
  const end = pattern(GAP)(text, at)[0]?.end ?? at;
  return Array.from({ length: end - at + 1 }, (_, skipped) => rule(text, at + skipped)).flat();
}

export const pair =
  <First, Second, Both>(
    first: Rule<First>,
    second: Rule<Second>,
    join: (first: First, second: Second) => Both,
  ): Rule<Both> =>
  (text, at) =>
    first(text, at).flatMap((one) =>
      afterGap(second, text, one.end).map((other) => ({ value: join(one.value, other.value), end: other.end })),
    );

export const after = <Value>(lead: Rule<unknown>, rule: Rule<Value>): Rule<Value> =>
  pair(lead, rule, (_, value) => value);

export const maybeAfter = <Value>(lead: Rule<unknown>, rule: Rule<Value>): Rule<Value> =>
  either(rule, after(lead, rule));

export const maybeThen = <Value, More>(
  rule: Rule<Value>,
  more: Rule<More>,
  join: (value: Value, more: More) => Value = (value) => value,
): Rule<Value> => either(rule, pair(rule, more, join));
