/** A letter of a script that puts spaces between words. Thai does not, so a Thai name may touch its neighbours. */
const SPACED_LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{Nd}]`;
const IS_SPACED_LETTER = new RegExp(SPACED_LETTER, "u");

function patternOf(name: string): string {
  const letters = [...name];
  const before = IS_SPACED_LETTER.test(letters[0] ?? "") ? `(?<!${SPACED_LETTER})` : "";
  const after = IS_SPACED_LETTER.test(letters.at(-1) ?? "") ? `(?!${SPACED_LETTER})` : "";
  return `${before}${name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}${after}(?!\\p{M})`;
}

/** Matches any of the names, whole and in any letter case, the longest first. */
export function namePattern(names: string[], prefix = ""): RegExp {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  return new RegExp(`${prefix}(?:${longestFirst.map(patternOf).join("|")})`, "giu");
}

export function mentionsIn(text: string, names: string[]): string[] {
  if (!/[@＠]/.test(text)) return [];
  const written = (text.match(namePattern(names, "[@＠]")) ?? []).map((mention) => mention.slice(1).toLowerCase());
  return names.filter((name) => written.includes(name.toLowerCase()));
}
