// The mails of a game: reminders, and answers to a player's reply.

import { openReplies } from "../../commands/open-replies.ts";
import type { Language } from "../../protocol/language.ts";
import type { SeatView, View } from "../../protocol/view.ts";
import { isolated } from "../../text/cast.ts";
import { digest } from "../../text/digest.ts";
import { narrate } from "../../text/narrate.ts";
import { asksForMove, castOf, headingsOf, type Notice, secondsLeft, titleOf } from "../notice.ts";
import { WORDS, type Words } from "../words.ts";
import { asHtml, asText, type Block, paragraph } from "./layout.ts";
import type { Mail } from "./send.ts";

/** Everything about a mail that depends on who gets it. */
export interface Envelope {
  to: string;
  language: Language;
  seatUrl: string;
  unsubscribeUrl: string;
  /** The Message-ID that all of a game's mails refer to. */
  thread: string;
  /** Missing when play by mail is off. */
  replyTo?: string;
}

export interface Answer {
  text: Record<Language, { subject: string; lines: string[] }>;
  /** The Message-ID of the mail that is answered. */
  inReplyTo?: string;
  listReplies: boolean;
}

const STORY_LINES = 12;
const QUOTED_MENTIONS = 5;

const list = (title: string, items: string[]): Block[] => (items.length > 0 ? [{ kind: "list", title, items }] : []);

function timeLeft({ view, deadline, now }: Notice, language: Language): Block[] {
  if (deadline === null) return [];
  const words = WORDS[language];
  const timeZone = view.settings.quietHours?.timeZone;
  const clock = {
    weekday: "long",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: "short",
  } as const;
  const until = timeZone ? new Date(deadline).toLocaleString(language, { ...clock, timeZone }) : null;
  return [paragraph(words.timeLeft(words.time.duration(secondsLeft(deadline, now)), until))];
}

function mentions({ view, events }: Notice, words: Words): Block[] {
  const name = view.you?.name ?? "";
  const said = events.filter((event) => event.type === "message" && event.mentions.includes(name));
  const lines = said.slice(-QUOTED_MENTIONS).map((event) => narrate(words.story.narration, event, castOf(view)));
  return list(words.mentions, lines);
}

function seatLine({ name, character, hidden, points, limit, front }: SeatView, seat: number, words: Words): string {
  const role = character ? ` (${words.names.character[character]})` : "";
  const cards = front.length > 0 ? `: ${words.handCards(front)}` : "";
  return `${seat + 1}. ${isolated(name)}${role}, ${words.seatState(hidden, points, limit)}${cards}`;
}

/** What a player needs in order to decide without opening the page. */
function situation({ prompt, you, seats }: View, words: Words): Block[] {
  const living = seats.flatMap((seat, index) => (seat.alive ? [seatLine(seat, index, words)] : []));
  const hand = prompt?.kind === "turn" && you ? list(words.hand, [words.handCards(you.hand)]) : [];
  return [...hand, ...list(words.table, living)];
}

function replies(view: View, { language, replyTo }: Envelope): Block[] {
  const items = replyTo ? openReplies(view, language) : [];
  return items.length > 0 ? [{ kind: "replies", title: WORDS[language].replies, items }] : [];
}

const openButton = ({ language, seatUrl }: Envelope): Block => ({
  kind: "button",
  label: WORDS[language].open,
  url: seatUrl,
});

function gameMail(envelope: Envelope, subject: string, headline: string, blocks: Block[]): Mail {
  const { to, language, replyTo, unsubscribeUrl, thread } = envelope;
  const words = WORDS[language];
  const footer: Block = {
    kind: "small-print",
    text: words.keepPrivate,
    link: { label: words.unsubscribe, url: unsubscribeUrl },
  };
  const sheet = { language, brand: words.names.game, headline, blocks: [...blocks, footer] };
  const headers = {
    "In-Reply-To": thread,
    References: thread,
    "List-Unsubscribe": `<${unsubscribeUrl}>`,
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    "Auto-Submitted": "auto-generated",
    "X-Auto-Response-Suppress": "OOF, AutoReply",
    "Content-Language": language,
  };
  return { to, subject, text: asText(sheet), html: asHtml(sheet), headers, ...(replyTo && { replyTo }) };
}

export function reminderMail(notice: Notice, envelope: Envelope): Mail {
  const { view, events } = notice;
  const words = WORDS[envelope.language];
  const [first, ...others] = headingsOf(notice, words);
  return gameMail(envelope, titleOf(view, words), first?.headline ?? words.names.game, [
    paragraph(first?.detail ?? ""),
    ...timeLeft(notice, envelope.language),
    ...others.map(({ headline, detail }) => paragraph(`${headline}: ${detail}`)),
    openButton(envelope),
    ...list(words.story.title, digest(words.story, events, castOf(view), STORY_LINES)),
    ...mentions(notice, words),
    ...(asksForMove(notice) ? situation(view, words) : []),
    ...replies(view, envelope),
  ]);
}

/** A stranger's text goes into a header only if it has the plain shape of a Message-ID. */
const MESSAGE_ID = /^<[!-;=?-~]{1,250}>$/;

export function answerMail({ text, inReplyTo, listReplies }: Answer, view: View, envelope: Envelope): Mail {
  const { subject, lines } = text[envelope.language];
  const words = WORDS[envelope.language];
  const help = listReplies ? [...(view.prompt ? situation(view, words) : []), ...replies(view, envelope)] : [];
  const mail = gameMail(envelope, subject, subject, [...lines.map(paragraph), ...help, openButton(envelope)]);
  mail.headers["Auto-Submitted"] = "auto-replied";
  if (inReplyTo && MESSAGE_ID.test(inReplyTo)) {
    mail.headers["In-Reply-To"] = inReplyTo;
    mail.headers.References = `${envelope.thread} ${inReplyTo}`;
  }
  return mail;
}
