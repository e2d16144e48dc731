// Public events as lines: a turn to a line, with what was said and decided in between.
import { clipped } from "../channels/chat/panel.ts";
import { castFor } from "../commands/seat-facts.ts";
import type { AnyEvent, LoggedEvent } from "../protocol/events.ts";
import type { View } from "../protocol/view.ts";
import type { Cast } from "../text/cast.ts";
import { narrate } from "../text/narrate.ts";
import { inTurns, turnLine } from "../text/turns.ts";
import type { ChatWords } from "./words.ts";

const NEWS_LENGTH = 1800;
const TALK_LENGTH = 300;

const TALK: AnyEvent["type"][] = ["message", "remark", "claim"];
const AROUND_THE_GAME: AnyEvent["type"][] = [
  "host",
  "paused",
  "resumed",
  "slept",
  "woke",
  "proposed",
  "decided",
  "stand-in",
  "returned",
  "handed-over",
  "rematch",
];

interface Line {
  text: string;
  /** It is told however long the news is. */
  isGrave: boolean;
}

const hasOwnLine = ({ type }: AnyEvent): boolean => TALK.includes(type) || AROUND_THE_GAME.includes(type);

/** A turn that earlier news or a Night has cut in two needs its player named again. */
function playLine(play: AnyEvent[], cast: Cast, { turns, story: { narration } }: ChatWords): string {
  const [seat] = play.flatMap((event) =>
    event.type === "played" || event.type === "drew-black" || (event.type === "drew" && !event.ability)
      ? event.seat
      : [],
  );
  const isCut = seat !== undefined && play[0]?.type !== "turn";
  const line = turnLine(turns, narration, isCut ? [{ type: "turn", seat }, ...play] : play, cast);
  const passes = play.filter(({ type }) => type === "conspiracy").map((event) => narrate(narration, event, cast));
  return [...new Set([line, ...passes])].join("\n");
}

function linesOf(run: LoggedEvent[], cast: Cast, words: ChatWords): Line[] {
  const play = run.filter((event) => !hasOwnLine(event) && event.type !== "morning");
  // The heading says whose turn has begun.
  const last = play.findLast(({ type }) => type !== "turn");
  return run.flatMap((event): Line[] => {
    if (event === last)
      return [{ text: playLine(play, cast, words), isGrave: play.some(({ type }) => type === "died") }];
    if (!hasOwnLine(event)) return [];
    const text = narrate(words.story.narration, event, cast);
    const said = `💬 ${clipped(text.replace(/\s+/g, " "), TALK_LENGTH)}`;
    return [{ text: TALK.includes(event.type) ? said : text, isGrave: false }];
  });
}

/** The turn that drew the Night goes on in the morning. */
function apartAtMorning(run: LoggedEvent[]): LoggedEvent[][] {
  const morning = run.findIndex(({ type }) => type === "morning");
  return morning < 0 ? [run] : [run.slice(0, morning), run.slice(morning)];
}

/** When there is too much, the oldest lines go. The lobby's comings and goings are left to its card. */
export function newsOf(events: LoggedEvent[], view: View, words: ChatWords): string[] {
  const start = events.findIndex(({ type }) => type === "started");
  const told =
    view.phase === "lobby" ? events.filter(({ type }) => type === "message") : events.slice(Math.max(start, 0));
  const lines = inTurns(told)
    .flatMap(apartAtMorning)
    .flatMap((run) => linesOf(run, castFor(view), words))
    .filter(({ text }) => text !== "");
  let length = 0;
  const kept = lines.toReversed().filter(({ text, isGrave }) => {
    length += text.length;
    return isGrave || length <= NEWS_LENGTH;
  });
  const rest = kept.length < lines.length ? [words.story.more(lines.length - kept.length)] : [];
  return [...kept.toReversed().map(({ text }) => text), ...rest];
}
