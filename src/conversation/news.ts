// The chronicle as a chat tells it, in as much as one message holds. Each big moment is a passage under its headline.
import { clipped, type Passage, type Tone } from "../channels/chat/panel.ts";
import { castFor, nameOf } from "../commands/seat-facts.ts";
import type { LoggedEvent } from "../protocol/events.ts";
import type { View } from "../protocol/view.ts";
import { type ChronicleEntry, chronicle, isBareTurn } from "../text/chronicle.ts";
import { firstWording, headlineOf, type Occasion, occasionOf } from "../text/headlines.ts";
import type { ChatContext } from "./context.ts";
import type { ChatWords } from "./words.ts";

const NEWS_LENGTH = 1800;
const TALK_LENGTH = 300;
/** What a headline and its notes take up. */
const HEADLINE_LENGTH = 250;

export const LOOKS: Record<Occasion, { sign: string; tone: Tone }> = {
  nightfall: { sign: "🌙", tone: "blue" },
  conspiracy: { sign: "🎭", tone: "witch" },
  murder: { sign: "💀", tone: "death" },
  spared: { sign: "🌅", tone: "green" },
  wounded: { sign: "🩸", tone: "red" },
  "witch-found": { sign: "🧙", tone: "red" },
  "last-tryal": { sign: "⚰️", tone: "death" },
  matchmaker: { sign: "💔", tone: "death" },
};

/** The events to tell, which reach up to the view. */
export interface Tidings {
  view: View;
  events: LoggedEvent[];
  /** Of the whole game so far, so that each gets the next wording. */
  occasions: Occasion[];
}

export interface Told {
  /** The news up to its last big moment. */
  passages: Passage[];
  /** What followed. */
  lines: string[];
}

type Entry = ChronicleEntry<LoggedEvent>;

const occasionsIn = (events: LoggedEvent[]): Occasion[] => events.flatMap((event) => occasionOf(event) ?? []);

/** The game is asked only for a big moment, and a wording that comes twice is better than news that waits. */
export async function tidingsOf(context: ChatContext, view: View, events: LoggedEvent[]): Promise<Tidings> {
  const own = occasionsIn(events);
  const game = context.game(view.id, null);
  return { view, events, occasions: own.length > 0 ? await game.occasions().catch(() => own) : [] };
}

/** The heading says whose turn it is and that the night is over, and the lobby's card says all but its talk. */
function entriesOf({ events, view }: Tidings, words: ChatWords): Entry[] {
  const start = view.phase === "lobby" ? events.length : events.findIndex(({ type }) => type === "started");
  const told = events.filter(({ type }, place) => place >= start || type === "message");
  return chronicle(words.story, told, castFor(view))
    .filter((entry) => entry.kind !== "lobby" && entry.kind !== "morning" && !isBareTurn(entry))
    .map((entry) =>
      entry.kind === "talk" ? { ...entry, text: `💬 ${clipped(entry.text.replace(/\s+/g, " "), TALK_LENGTH)}` } : entry,
    );
}

const hasMoment = ({ events }: Entry): boolean => occasionsIn(events).length > 0;

/** How many of these fit in a message, from the first on. One always does. */
function fitting(entries: Entry[]): number {
  let length = 0;
  return entries.filter(({ text, events }, place) => {
    length += text.length + 1 + occasionsIn(events).length * HEADLINE_LENGTH;
    return place === 0 || length <= NEWS_LENGTH;
  }).length;
}

/** A private chat has a button for them. */
function lastWordsLines(event: LoggedEvent, { view, events }: Tidings, { cries }: ChatWords): string[] {
  if (event.type !== "died" || view.you || view.phase === "over") return [];
  const seat = view.seats[event.seat];
  const hasSpoken = events.some(
    (said) => said.type === "message" && said.channel === "last-words" && said.seat === event.seat,
  );
  return !seat || seat.bot || seat.ghost || hasSpoken ? [] : [cries.lastWords(nameOf(view, event.seat))];
}

/** A passage ends with its moment, but for the last, which takes the rest of the entry. */
function passagesOf({ tellings, cast }: Entry, tidings: Tidings, words: ChatWords): Passage[] {
  const { view, events, occasions } = tidings;
  const moments = tellings.filter(({ event }) => occasionOf(event));
  let start = 0;
  return moments.flatMap((moment) => {
    const { event } = moment;
    const like = (some: Occasion[]): number => some.filter((occasion) => occasion === occasionOf(event)).length;
    const earlier = Math.max(0, like(occasions) - like(occasionsIn(events.filter(({ n }) => n >= event.n))));
    const headline = headlineOf(words.cries, event, cast, firstWording(view.id) + earlier);
    const own = tellings.slice(start, moment === moments.at(-1) ? undefined : tellings.indexOf(moment) + 1);
    start += own.length;
    if (!headline) return [];
    const notes = [...headline.notes, ...lastWordsLines(event, tidings, words)];
    return { ...LOOKS[headline.occasion], title: headline.title, sections: [own.map(({ text }) => text), notes] };
  });
}

/** `lines` stand before the first entry. */
function told(lines: string[], entries: Entry[], tidings: Tidings, words: ChatWords): Told {
  const passages: Passage[] = [];
  for (const entry of entries) {
    if (!hasMoment(entry)) {
      lines.push(entry.text);
      continue;
    }
    const plain = lines.splice(0);
    if (passages.length > 0) passages.at(-1)?.sections.push(plain);
    else if (plain.length > 0) passages.push({ tone: "day", title: words.chat.group.news, sections: [plain] });
    passages.push(...passagesOf(entry, tidings, words));
  }
  return { passages, lines };
}

/** The newest news. When there is too much, the oldest lines go, but for deaths, and a line counts them. */
export function newestNews(tidings: Tidings, words: ChatWords): Told {
  const entries = entriesOf(tidings, words);
  const older = entries.splice(0, entries.length - fitting(entries.toReversed()));
  const deaths = older.filter(({ events }) => events.some(({ type }) => type === "died")).map(({ text }) => text);
  const rest = deaths.length < older.length ? [words.story.more(older.length - deaths.length)] : [];
  return told([...deaths, ...rest], entries, tidings, words);
}

/**
 * The oldest news, in whole entries. It ends with a big moment if it has any, and with the first if each is to come
 * `singly`. `upTo` is the `n` of the last event that it covers, told or not worth telling, so the events after that make
 * the next message. Without events it is the view's cursor.
 */
export function firstNews(tidings: Tidings, singly: boolean, words: ChatWords): Told & { upTo: number } {
  const entries = entriesOf(tidings, words);
  const fit = entries.slice(0, fitting(entries));
  const count = (singly ? fit.findIndex(hasMoment) : fit.findLastIndex(hasMoment)) + 1 || fit.length;
  const next = entries[count]?.events[0];
  return {
    ...told([], entries.slice(0, count), tidings, words),
    upTo: next ? next.n - 1 : (tidings.events.at(-1)?.n ?? tidings.view.cursor),
  };
}
