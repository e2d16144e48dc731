// The mails of a game: reminders, and answers to a player's reply.

import { waitingOrderLines } from "../../commands/describe.ts";
import { guessReplies, type OpenReply, openReplies } from "../../commands/open-replies.ts";
import { mayHunch } from "../../commands/seat-facts.ts";
import { COMMAND_TEXT } from "../../commands/text.ts";
import { traitsOf } from "../../protocol/event-types.ts";
import type { Language } from "../../protocol/language.ts";
import type { SeatView, View } from "../../protocol/view.ts";
import { isolated } from "../../text/cast.ts";
import { chronicle, isBareTurn } from "../../text/chronicle.ts";
import { digest, isTownMessage, talkLine } from "../../text/digest.ts";
import { firstWording, headlineOf } from "../../text/headlines.ts";
import { narrate } from "../../text/narrate.ts";
import { endingOf } from "../ending.ts";
import type { ClubInvitation, Feedback, Notice } from "../notice.ts";
import { asksForMove, castOf, headingsOf, timeLeftLine, titleOf } from "../wording.ts";
import { WORDS, type Words } from "../words.ts";
import { asHtml, asText, type Block, paragraph } from "./layout.ts";
import type { Mail } from "./send.ts";

/** Everything about a mail that depends on who gets it. */
export interface Envelope {
  to: string;
  language: Language;
  /** Where its button leads. */
  url: string;
  unsubscribeUrl: string;
  /** The Message-ID that all of a game's mails refer to. */
  thread: string;
  /** Missing when play by mail is off. */
  replyTo?: string;
}

const STORY_LINES = 12;
const QUOTED_MENTIONS = 5;

const list = (title: string, items: string[]): Block[] => (items.length > 0 ? [{ kind: "list", title, items }] : []);

/** Every turn where that fits, and otherwise what matters most. The town's talk is only counted. */
function storyOf({ view, events }: Notice, { story }: Words): string[] {
  const cast = castOf(view);
  const told = events.filter((event) => !isTownMessage(event) && event.type !== "remark");
  const entries = chronicle(story, told, cast).filter((entry) => entry.kind !== "lobby" && !isBareTurn(entry));
  const lines = [...entries.map(({ text }) => text), ...talkLine(events, cast, story)];
  return lines.length <= STORY_LINES ? lines : digest(story, events, cast, STORY_LINES);
}

/** The newest of the big moments. A mail knows no more of the past than how many have died, so that picks the wording. */
function cry({ view, events }: Notice, { cries }: Words): Block[] {
  const wording = firstWording(view.id) + view.seats.filter(({ alive }) => !alive).length;
  const headlines = events.flatMap((event) => headlineOf(cries, event, castOf(view), wording) ?? []);
  return headlines.slice(-1).flatMap(({ title, notes }) => (notes.length > 0 ? list(title, notes) : paragraph(title)));
}

function ending({ view, finale }: Notice, words: Words): Block[] {
  if (!finale) return [];
  const { result, chapters } = endingOf(finale, view, words);
  return [...result.map(paragraph), ...chapters.flatMap(({ heading, lines }) => list(heading, lines))];
}

/** The same with or without a hunch. A mail about a big moment has asked already. */
function hunchOffer({ view, events, reasons }: Notice, { replyTo }: Envelope, { hunches }: Words): Block[] {
  if (!mayHunch(view) || !events.some((event) => traitsOf(event).unsettling)) return [];
  const lines = [...(reasons.includes("moment") ? [] : [hunches.asksAgain]), ...(replyTo ? [hunches.howToType] : [])];
  return lines.length > 0 ? [paragraph(lines.join(" "))] : [];
}

function mentions({ view, events }: Notice, words: Words): Block[] {
  const name = view.you?.name ?? "";
  const said = events.filter((event) => event.type === "message" && event.mentions.includes(name));
  const lines = said.slice(-QUOTED_MENTIONS).map((event) => narrate(words.story.narration, event, castOf(view)));
  return list(words.mentions, lines);
}

function seatLine(
  { name, ghost, character, hidden, points, limit, front }: SeatView,
  seat: number,
  words: Words,
): string {
  const title = ghost ? words.ghost : character && words.names.character[character];
  const role = title ? ` (${title})` : "";
  const cards = front.length > 0 ? `: ${words.handCards(front)}` : "";
  return `${seat + 1}. ${isolated(name)}${role}, ${words.seatState(hidden, points, limit)}${cards}`;
}

/** What a player needs in order to decide without opening the page. */
function situation({ prompt, you, seats }: View, words: Words): Block[] {
  const living = seats.flatMap((seat, index) => (seat.alive ? [seatLine(seat, index, words)] : []));
  const hand = prompt?.kind === "turn" && you ? list(words.hand, [words.handCards(you.hand)]) : [];
  return [...hand, ...list(words.table, living)];
}

function replies(open: OpenReply[], { language, replyTo }: Envelope): Block[] {
  if (!replyTo || open.length === 0) return [];
  // A turn of twelve has a hundred links, and Gmail cuts a mail at 102 KB, so their subject is short and ASCII.
  const mailto = (body: string): string => `mailto:${replyTo}?subject=Witch%20Hunt&body=${encodeURIComponent(body)}`;
  const items = open.map(({ reply, meaning, links }) => ({
    reply,
    meaning,
    links: links.map(({ label, body }) => ({ label, url: mailto(body) })),
  }));
  return [{ kind: "replies", title: WORDS[language].replies, items }];
}

const openButton = ({ language, url }: Envelope): Block => ({
  kind: "button",
  label: WORDS[language].open,
  url,
});

function gameMail(envelope: Envelope, subject: string, headline: string, blocks: Block[], smallPrint?: string): Mail {
  const { to, language, replyTo, unsubscribeUrl, thread } = envelope;
  const words = WORDS[language];
  const footer: Block = {
    kind: "small-print",
    text: smallPrint ?? words.whyMailed,
    link: { label: words.unsubscribe, url: unsubscribeUrl },
  };
  const letter = { language, brand: words.names.game, headline, blocks: [...blocks, footer] };
  const headers = {
    "In-Reply-To": thread,
    References: thread,
    // Cloudflare refuses a mail whose header is not HTTPS, as RFC 8058 demands. The link in the text is there all the same.
    ...(unsubscribeUrl.startsWith("https:") && {
      "List-Unsubscribe": `<${unsubscribeUrl}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }),
    "Auto-Submitted": "auto-generated",
    "X-Auto-Response-Suppress": "OOF, AutoReply",
    "Content-Language": language,
  };
  return { to, subject, text: asText(letter), html: asHtml(letter), headers, ...(replyTo && { replyTo }) };
}

export function reminderMail(notice: Notice, envelope: Envelope): Mail {
  const { view } = notice;
  const words = WORDS[envelope.language];
  const [first, ...others] = headingsOf(notice, words);
  const timeLeft = timeLeftLine(notice, envelope.language);
  return gameMail(envelope, titleOf(view, words), first?.headline ?? words.names.game, [
    paragraph(first?.detail ?? ""),
    ...(timeLeft ? [paragraph(timeLeft)] : []),
    ...others.map(({ headline, detail }) => paragraph(`${headline}: ${detail}`)),
    ...waitingOrderLines(view, COMMAND_TEXT[envelope.language]).map(paragraph),
    openButton(envelope),
    ...cry(notice, words),
    ...list(words.story.title, storyOf(notice, words)),
    ...ending(notice, words),
    ...hunchOffer(notice, envelope, words),
    ...mentions(notice, words),
    ...(asksForMove(notice) ? situation(view, words) : []),
    ...replies(openReplies(view, envelope.language), envelope),
  ]);
}

/** A stranger's text goes into a header only if it has the plain shape of a Message-ID. */
const MESSAGE_ID = /^<[!-;=?-~]{1,250}>$/;

export function feedbackMail(
  { text, inReplyTo, listReplies, guess, acceptUrl, view }: Feedback,
  envelope: Envelope,
): Mail {
  const { subject, lines } = text[envelope.language];
  const words = WORDS[envelope.language];
  const help = guess ? replies(guessReplies(envelope.language), envelope) : [];
  if (listReplies && !guess) {
    help.push(
      ...(view.prompt ? situation(view, words) : []),
      ...replies(openReplies(view, envelope.language), envelope),
    );
  }
  if (acceptUrl) help.push({ kind: "button", label: words.stranger.button, url: acceptUrl });
  const mail = gameMail(envelope, subject, subject, [...lines.map(paragraph), ...help, openButton(envelope)]);
  mail.headers["Auto-Submitted"] = "auto-replied";
  if (inReplyTo && MESSAGE_ID.test(inReplyTo)) {
    mail.headers["In-Reply-To"] = inReplyTo;
    mail.headers.References = `${envelope.thread} ${inReplyTo}`;
  }
  return mail;
}

export function invitationMail({ club, host }: ClubInvitation, envelope: Envelope): Mail {
  const { invitation } = WORDS[envelope.language];
  const headline = invitation.headline(isolated(club));
  const blocks = [paragraph(invitation.detail(isolated(host))), openButton(envelope)];
  return gameMail(envelope, headline, headline, blocks, invitation.why);
}
