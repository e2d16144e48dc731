import type { ApiError } from "@grammyjs/types";
import { type ChatApp, type Outgoing, type Posted, remembered } from "../chat/app.ts";
import { clipped, type Panel } from "../chat/panel.ts";
import { type AppSettings, telegramSettings } from "../chat/settings.ts";
import { attempt, busy, retry, SENT, type SendResult } from "../sending.ts";
import { callTelegram } from "./api.ts";
import { rendered } from "./messages.ts";
import { deliveriesIn, isGenuine } from "./updates.ts";

const POP_UP_LENGTH = 200;

const botName = remembered(async (settings) => {
  const me = await callTelegram(settings, "getMe", {});
  if (!me.ok) throw new Error("Telegram does not say who the bot is");
  return me.result.username;
});

function failureOf({ error_code: code, description, parameters }: ApiError): SendResult {
  const cause = `HTTP ${code}`;
  if (parameters?.migrate_to_chat_id) return { status: "moved", address: String(parameters.migrate_to_chat_id) };
  if (code === 429) return busy(cause, (parameters?.retry_after ?? 0) * 1000);
  if (code >= 500) return retry(cause);
  return { status: code === 403 || /chat not found/i.test(description) ? "gone" : "refused", cause };
}

async function show(settings: AppSettings, { chat, replaces }: Outgoing, panel: Panel): Promise<Posted> {
  const message = { chat_id: Number(chat.id), ...rendered(panel) };
  if (replaces) {
    const edit = await callTelegram(settings, "editMessageText", { ...message, message_id: Number(replaces) });
    if (edit.ok || /not modified/i.test(edit.description)) return { ...SENT, message: replaces };
    // A message that has been deleted gets a successor.
    if (failureOf(edit).status !== "refused") return failureOf(edit);
  }
  const sent = await callTelegram(settings, "sendMessage", message);
  return sent.ok ? { ...SENT, message: String(sent.result.message_id) } : failureOf(sent);
}

async function post(settings: AppSettings, outgoing: Outgoing): Promise<Posted> {
  const { chat, ticket, secret, aside, erases, panel } = outgoing;
  const text = secret?.text ?? aside;
  const popUp = text ? { text: clipped(text, POP_UP_LENGTH), show_alert: secret !== undefined } : {};
  // Neither of these is worth a second attempt. A press is always answered, or its button would go on spinning.
  await Promise.allSettled([
    ticket && callTelegram(settings, "answerCallbackQuery", { callback_query_id: ticket, ...popUp }),
    erases && callTelegram(settings, "deleteMessage", { chat_id: Number(chat.id), message_id: Number(erases) }),
  ]);
  return panel ? attempt(() => show(settings, outgoing, panel)) : SENT;
}

export const telegram: ChatApp = {
  settings: telegramSettings,
  popUpLength: POP_UP_LENGTH,
  groupChannel: "telegram",
  language: "en",
  isGenuine,
  deliveriesIn,
  startLink: async (settings, token) => `https://t.me/${await botName(settings)}?start=${token}`,
  shareLink: (url) => `https://t.me/share/url?url=${encodeURIComponent(url)}`,
  botName,
  async groupName(settings, group) {
    const chat = await callTelegram(settings, "getChat", { chat_id: Number(group) });
    return (chat.ok && chat.result.title) || null;
  },
  post,
};
