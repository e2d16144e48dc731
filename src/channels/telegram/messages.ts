// A panel as Telegram shows it. Styles go beside the text, as entities, so nothing in the text is ever read as markup.
import type { InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity } from "@grammyjs/types";
import {
  BOARD_SIGNS,
  type Board,
  type BoardSeat,
  type Button,
  bulleted,
  clipped,
  gaugeLine,
  HEADING_LENGTH,
  lengthAllowed,
  markedName,
  type Panel,
  paragraphsOf,
  signedTitle,
  type Tone,
  textsOf,
  titlesOf,
  tryalSigns,
} from "../chat/panel.ts";

interface Rendered {
  text: string;
  entities: MessageEntity[];
  reply_markup: InlineKeyboardMarkup;
  link_preview_options: LinkPreviewOptions;
}

/** Of the 4,096 that a message holds, this leaves room for the heading, the footnote and a call. */
const BODY_LENGTH = 3000;
const LABEL_LENGTH = 64;

const SIGNS: Record<Tone, string> = {
  day: "🕯",
  night: "🌙",
  red: "🔴",
  green: "🟢",
  blue: "🔵",
  death: "⚫",
  witch: "🟣",
};

/** Telegram finds mentions, tags, commands and links in any text, unless a zero-width space breaks them. */
const defused = (text: string): string =>
  text.replace(/[@#$](?=\p{L})|(?<![\p{L}\p{N}])\/(?=\w)|\.(?=\p{L})|:(?=\/)/gu, "$&\u200b");

/** Telegram refuses a whole message over a button that leads to a host without a dot, such as localhost. */
const isPublicUrl = (url: string): boolean => URL.parse(url)?.hostname.includes(".") ?? false;

function keysOf(button: Button): InlineKeyboardButton[] {
  const text = clipped(button.label, LABEL_LENGTH);
  if ("press" in button) return [{ text, callback_data: button.press }];
  return isPublicUrl(button.url) ? [{ text, url: button.url }] : [];
}

/** The Tryals come first, since they are as wide for every seat and so make a column. */
function seatLine(seat: BoardSeat): string {
  const { standing, remark } = seat;
  const counts = standing
    ? [
        `${BOARD_SIGNS.hand}${standing.hand}`,
        standing.points > 0 && `${BOARD_SIGNS.points}${standing.points}/${standing.limit}`,
      ]
    : [];
  return [tryalSigns(seat), markedName(seat), ...counts, remark && `· ${remark}`].filter(Boolean).join(" ");
}

const boardText = ({ gauges, seats, key }: Board): string =>
  paragraphsOf([gauges.map(gaugeLine), seats.map(seatLine), [key]]).join("\n\n");

export function rendered(panel: Panel): Rendered {
  const { tone, before = [], caption, sections, chapters = [], board, footnote, call, rows } = panel;
  const entities: MessageEntity[] = [];
  let text = "";
  const add = (before: string, words: string): { offset: number; length: number } => {
    text += before + words;
    return { offset: text.length - words.length, length: words.length };
  };

  const heading = (words: string): string => clipped(defused(words), HEADING_LENGTH);
  const bold = (gap: string, words: string): number => entities.push({ type: "bold", ...add(gap, words) });
  const drawn = board ? defused(boardText(board)) : "";
  // A notification shows only the start of a message, so the headlines stand there, and not again further down.
  const onTop = titlesOf(panel);
  const titles = onTop.map(heading).join("\n");
  const most = lengthAllowed(textsOf(panel).map(defused), BODY_LENGTH - drawn.length - titles.length);
  const body = (paragraphs: string[][]): string =>
    paragraphsOf(paragraphs)
      .map((paragraph) => clipped(defused(paragraph), most))
      .join("\n\n");

  bold([...before, panel].some(({ sign }) => sign) ? "" : `${SIGNS[tone]} `, titles);
  if (caption) entities.push({ type: "italic", ...add("\n", heading(caption)) });
  for (const passage of before) {
    const isHeaded = passage.sign !== undefined && !onTop.includes(signedTitle(passage));
    if (isHeaded) bold("\n\n", heading(signedTitle(passage)));
    const quoted = body(passage.sections);
    if (quoted) entities.push({ type: "blockquote", ...add(isHeaded ? "\n" : "\n\n", quoted) });
  }
  const own = body(sections);
  if (own) add("\n\n", own);
  for (const chapter of chapters) {
    bold("\n\n", heading(chapter.heading));
    add("\n", body([[bulleted(chapter.lines)]]));
  }
  if (drawn) add("\n\n", drawn);
  if (footnote) add("\n\n", footnote);
  for (const button of rows.flat()) {
    if ("url" in button && !isPublicUrl(button.url)) add("\n\n", `${button.label}: ${button.url}`);
  }
  if (call) add("\n\n", defused(call.text));
  for (const [place, { user, name }] of call?.mentions.entries() ?? []) {
    entities.push({
      type: "text_link",
      url: `tg://user?id=${user}`,
      ...add(place === 0 ? " " : ", ", clipped(defused(name), LABEL_LENGTH)),
    });
  }

  const keyboard = rows.map((row) => row.flatMap(keysOf)).filter((row) => row.length > 0);
  return { text, entities, reply_markup: { inline_keyboard: keyboard }, link_preview_options: { is_disabled: true } };
}
