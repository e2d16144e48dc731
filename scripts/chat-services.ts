// LINE and Telegram for the soak and the benchmark: what they deliver, and an answer in-process to whatever they are sent.
import { createHmac, randomInt, randomUUID } from "node:crypto";
import { Response } from "miniflare";
import type { ChatAppName } from "../src/protocol/chat-apps.ts";

export const CHAT_VARS = {
  LINE_CHANNEL_SECRET: "soak",
  LINE_CHANNEL_TOKEN: "soak",
  LINE_BASE_URL: "https://line.test",
  TELEGRAM_BOT_TOKEN: "soak",
  TELEGRAM_BASE_URL: "https://telegram.test",
  TELEGRAM_WEBHOOK_SECRET: "soak",
};

export const answerAsChatService = ({ url }: { url: string }): Response =>
  Response.json(
    url.startsWith(CHAT_VARS.LINE_BASE_URL)
      ? { basicId: "@soak", displayName: "Soak" }
      : { ok: true, result: { username: "soak_bot", message_id: 1 } },
  );

export interface Delivery {
  headers: Record<string, string>;
  body: string;
}

function fromLine(user: number, text: string): Delivery {
  const event = {
    type: "message",
    mode: "active",
    webhookEventId: randomUUID(),
    replyToken: randomUUID(),
    timestamp: Date.now(),
    source: { type: "user", userId: `U${user}` },
    message: { type: "text", text },
  };
  const body = JSON.stringify({ events: [event] });
  const signature = createHmac("sha256", CHAT_VARS.LINE_CHANNEL_SECRET).update(body).digest("base64");
  return { headers: { "x-line-signature": signature }, body };
}

function fromTelegram(user: number, text: string): Delivery {
  const id = randomInt(2 ** 31);
  const from = { id: user, first_name: "Soak", language_code: "en" };
  const message = {
    message_id: id,
    date: Math.floor(Date.now() / 1000),
    chat: { id: user, type: "private" },
    from,
    text,
  };
  const headers = { "X-Telegram-Bot-Api-Secret-Token": CHAT_VARS.TELEGRAM_WEBHOOK_SECRET };
  return { headers, body: JSON.stringify({ update_id: id, message }) };
}

export const DELIVERIES: Record<ChatAppName, typeof fromLine> = { line: fromLine, telegram: fromTelegram };

/** What following a link into the private chat sends. */
export const startOf = (link: string): string => `/start ${decodeURIComponent(link).split(/[= ]/).at(-1)}`;
