// Tidying what people type, for names and messages alike.

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "grapheme" });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Room for Thai marks and joined emoji, but not for towers of accents. */
const CODE_UNITS_PER_GRAPHEME = 12;

export const isLongerThan = (text: string, graphemes: number): boolean =>
  text.length > graphemes &&
  (text.length > graphemes * CODE_UNITS_PER_GRAPHEME || graphemesOf(text).length > graphemes);

/** Controls, and the direction overrides that would turn the text around them backwards. */
const DISRUPTIVE = /[^\P{Cc}\s]|[\u202a-\u202e\u2066-\u2069]/gu;

export const tidied = (text: string): string => text.toWellFormed().replace(DISRUPTIVE, "").normalize("NFC").trim();

/** U+2800 is the blank Braille pattern. */
export const withoutInvisibles = (text: string): string =>
  text.replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
