// A message with buttons, as no app in particular shows it. All of its text is plain: no markup, and no mention.

/** The game's colours: the cards' three, and the day's and the night's. */
export type Tone = "day" | "night" | "red" | "green" | "blue";

/** `press` is what comes back when the button is tapped. One without a tone is a lesser one. */
export type Button<Press = string> = { label: string; tone?: Tone } & ({ press: Press } | { url: string });

export interface Mention {
  user: string;
  name: string;
}

export interface Panel<Press = string> {
  tone: Tone;
  /** Shows in a notification, as the start of the text may. */
  title: string;
  /** Which game it is about. */
  caption?: string;
  /** Paragraphs, each a list of lines. Empty ones are left out. */
  sections: string[][];
  /** The bot's own words alone, so the commands in them may be made tappable. */
  footnote?: string;
  /** Calls these members of a group by name. */
  call?: { text: string; mentions: Mention[] };
  rows: Button<Press>[][];
}

/** Of a title or a caption, each of which may hold a name. */
export const HEADING_LENGTH = 150;

const GRAPHEMES = new Intl.Segmenter();

/** At most `units` UTF-16 units, which is the strictest way in which an app counts, and never half a letter. */
export function clipped(text: string, units: number): string {
  if (text.length <= units) return text;
  const last = GRAPHEMES.segment(text).containing(units - 1);
  return `${text.slice(0, last?.index)}…`;
}

/** The sections as paragraphs of at most `units` in all. Only the longest are cut, so a question outlasts long news. */
export function paragraphsOf(sections: string[][], units: number): string[] {
  const whole = sections.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  let [left, most] = [units, units];
  for (const [place, length] of whole
    .map((text) => text.length)
    .sort((a, b) => a - b)
    .entries()) {
    most = Math.floor(left / (whole.length - place));
    if (length > most) break;
    left -= length;
  }
  return whole.map((text) => clipped(text, most));
}
