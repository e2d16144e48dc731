// One spelling for all the ways to type the same thing. Replies, names and command words all pass through it.

const THAI_ZERO = 0x0e50;

export const fold = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - THAI_ZERO))
    .replaceAll("แ", "เเ")
    // The two halves of ำ, typed with the tone mark between them.
    .replace(/\u0e4d([\u0e48-\u0e4b])/g, "$1\u0e4d")
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();

/** The rest of a line as it was typed, after the part that folds to this many characters. */
export function typedAfter(line: string, foldedLength: number): string {
  let [low, high] = [0, line.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fold(line.slice(0, middle)).length < foldedLength) low = middle + 1;
    else high = middle;
  }
  return line.slice(low).trim();
}

export const excerpt = (line: string): string => (line.length > 80 ? `${line.slice(0, 80).toWellFormed()}…` : line);
