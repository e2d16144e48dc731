// LINE and Telegram as the soak's server meets them: in its own process, and accepting whatever it sends.
import { Response } from "miniflare";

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
