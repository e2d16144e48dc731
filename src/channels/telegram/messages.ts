// A panel as Telegram shows it. Styles go beside the text, as entities, so nothing in the text is ever read as markup.
import type { InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity } from "@grammyjs/types";
import { type Button, clipped, HEADING_LENGTH, type Panel, paragraphsOf, type Tone } from "../chat/panel.ts";

interface Rendered {
  text: string;
  entities: MessageEntity[];
  reply_markup: InlineKeyboardMarkup;
  link_preview_options: LinkPreviewOptions;
}

/** Of the 4,096 that a message holds, this leaves room for the heading, the footnote and a call. */
const BODY_LENGTH = 3000;
const LABEL_LENGTH = 64;

const SIGNS: Record<Tone, string> = { day: "🕯", night: "🌙", red: "🔴", green: "🟢", blue: "🔵" };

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

export function rendered(panel: Panel): Rendered {
  const { tone, title, caption, sections, footnote, call, rows } = panel;
  const entities: MessageEntity[] = [];
  let text = "";
  const add = (before: string, words: string): { offset: number; length: number } => {
    text += before + words;
    return { offset: text.length - words.length, length: words.length };
  };

  entities.push({ type: "bold", ...add(`${SIGNS[tone]} `, clipped(defused(title), HEADING_LENGTH)) });
  if (caption) entities.push({ type: "italic", ...add("\n", clipped(defused(caption), HEADING_LENGTH)) });
  const body = paragraphsOf(
    sections.map((lines) => lines.map(defused)),
    BODY_LENGTH,
  ).join("\n\n");
  if (body) add("\n\n", body);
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
