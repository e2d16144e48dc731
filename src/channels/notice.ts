// What a reminder says, whichever way it travels. It reads public facts and the player's own hand, and nothing else.
import type { Prompt } from "../protocol/actions.ts";
import type { AnyEvent } from "../protocol/events.ts";
import type { Language } from "../protocol/language.ts";
import type { PushMessage } from "../protocol/push.ts";
import type { View } from "../protocol/view.ts";
import type { Cast } from "../text/cast.ts";
import { digest } from "../text/digest.ts";
import { WORDS, type Words } from "./words.ts";

/** Why a person is written to, the most pressing first. */
export const REASONS = [
  "offered",
  "hurry",
  "asked",
  "rematch",
  "over",
  "died",
  "slept",
  "replaced",
  "missed",
  "started",
  "mentioned",
] as const;
export type Reason = (typeof REASONS)[number];

export interface Notice {
  reasons: Reason[];
  view: View;
  /** The public events since the person last looked. */
  events: AnyEvent[];
  /** When the question closes or, for an offered seat, the time to refuse ends. */
  deadline: number | null;
  now: number;
}

export interface Heading {
  headline: string;
  detail: string;
}

/** In a secret phase nobody is "you", so that all who are asked get the very same words. */
export const castOf = (view: View): Cast => ({
  names: view.seats.map(({ name }) => name),
  you: view.prompt && view.asked === null ? null : (view.you?.seat ?? null),
});

export const asksForMove = ({ reasons }: Notice): boolean => reasons.includes("asked") || reasons.includes("hurry");

/** The game's name in an inbox and on a lock screen. Gmail splits a thread whose subject changes, so this does not. */
export const titleOf = (view: View, words: Words): string =>
  words.subject(view.moderator ?? view.seats[view.host ?? 0]?.name ?? "");

function questionHeading(prompt: Prompt | null, words: Words): Heading {
  const begun = prompt?.kind === "turn" && prompt.options.some(({ type }) => type === "end");
  return begun ? words.finishTurn : words.asked[prompt?.kind ?? "turn"];
}

function headingFor(reason: Reason, { prompt }: View, words: Words): Heading {
  if (reason !== "asked" && reason !== "hurry") return words.news[reason];
  const heading = questionHeading(prompt, words);
  return reason === "asked" ? heading : { ...heading, headline: words.hurry(heading.headline) };
}

/** One heading for each reason, the most pressing first. */
export const headingsOf = ({ reasons, view }: Notice, words: Words): Heading[] =>
  REASONS.filter((reason) => reasons.includes(reason)).map((reason) => headingFor(reason, view, words));

/** Rounded, so that mails written a moment apart read alike. */
export function secondsLeft(deadline: number, now: number): number {
  const seconds = Math.max(1, (deadline - now) / 1000);
  const step = seconds >= 120 ? 60 : 1;
  return Math.round(seconds / step) * step;
}

export function pushMessage(notice: Notice, language: Language): PushMessage {
  const { view, events, deadline, now } = notice;
  const words = WORDS[language];
  const [heading] = headingsOf(notice, words);
  // The reader is named like anyone else, since a lock screen is read by whoever is near.
  const story = digest(words.story, events, { ...castOf(view), you: null }, 3).slice(0, 2);
  const left = deadline === null ? [] : [words.time.left(secondsLeft(deadline, now))];
  const body = [[titleOf(view, words), ...left].join(" · "), ...story].join("\n");
  return {
    title: heading?.headline ?? words.names.game,
    body: [...body].slice(0, 400).join(""),
    language,
    game: view.id,
  };
}
