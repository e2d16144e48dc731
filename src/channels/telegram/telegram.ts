import type { ApiError } from "@grammyjs/types";
import { type Chat, type ChatApp, type Outgoing, type Posted, type Reaction, remembered } from "../chat/app.ts";
import { clipped } from "../chat/panel.ts";
import { type AppSettings, telegramSettings } from "../chat/settings.ts";
import { attempt, busy, LOOKUP_TIMEOUT_MS, retry, SENT } from "../sending.ts";
import { callTelegram } from "./api.ts";
import { visitorOf } from "./launch-data.ts";
import { rendered } from "./messages.ts";
import { deliveriesIn, isGenuine } from "./updates.ts";

const POP_UP_LENGTH = 200;

const promptly = (): AbortSignal => AbortSignal.timeout(LOOKUP_TIMEOUT_MS);

const bot = remembered(async (settings) => {
  const me = await callTelegram(settings, "getMe", {}, promptly());
  if (!me.ok) throw new Error("Telegram does not say who the bot is");
  return me.result;
});

const botName = async (settings: AppSettings): Promise<string> => (await bot(settings)).username;

function failureOf({ error_code: code, description, parameters }: ApiError): Posted {
  const cause = `HTTP ${code}`;
  if (parameters?.migrate_to_chat_id) return { status: "moved", to: String(parameters.migrate_to_chat_id) };
  if (code === 429) return busy(cause, (parameters?.retry_after ?? 0) * 1000);
  // A 401 or a 404 is about the host's token, which can be mended.
  if (code >= 500 || code === 401 || code === 404) return retry(cause);
  return { status: code === 403 || /chat not found/i.test(description) ? "gone" : "refused", cause };
}

async function show(settings: AppSettings, chat: Chat, outgoing: Outgoing): Promise<Posted> {
  const {
    panels: [panel],
    replaces,
    topic,
  } = outgoing;
  if (!panel) return SENT;
  const message = { chat_id: Number(chat.id), ...rendered(panel) };
  if (replaces) {
    const edit = await callTelegram(settings, "editMessageText", { ...message, message_id: Number(replaces) });
    if (edit.ok || /not modified/i.test(edit.description)) return { ...SENT, message: replaces };
    // A message that has been deleted gets a successor.
    if (failureOf(edit).status !== "refused") return failureOf(edit);
  }
  const sent = await callTelegram(settings, "sendMessage", {
    ...message,
    ...(topic && { message_thread_id: Number(topic) }),
  });
  // What was meant for a topic that has been closed or deleted goes to General.
  if (topic && !sent.ok && /TOPIC_|thread not found/i.test(sent.description))
    return show(settings, chat, { panels: [panel] });
  return sent.ok ? { ...SENT, message: String(sent.result.message_id) } : failureOf(sent);
}

/** A press is always answered, or its button would go on spinning. */
async function react(settings: AppSettings, chat: Chat, { ticket, popUp, opens, erases }: Reaction): Promise<void> {
  const shown = popUp && { text: clipped(popUp.text, POP_UP_LENGTH), show_alert: popUp.isSecret };
  await Promise.allSettled([
    ticket && callTelegram(settings, "answerCallbackQuery", { callback_query_id: ticket, url: opens, ...shown }),
    erases && callTelegram(settings, "deleteMessage", { chat_id: Number(chat.id), message_id: Number(erases) }),
  ]);
}

export const telegram: ChatApp = {
  settings: telegramSettings,
  popUpLength: POP_UP_LENGTH,
  writesToGroups: true,
  panelsAtOnce: 1,
  language: "en",
  isGenuine,
  deliveriesIn,
  startLink: async (settings, token) => `https://t.me/${await botName(settings)}?start=${token}`,
  async pageId(settings) {
    const me = await bot(settings).catch(() => null);
    return me?.has_main_web_app ? me.username : null;
  },
  visitorOf,
  shareLink: (url) => `https://t.me/share/url?url=${encodeURIComponent(url)}`,
  botName,
  async groupName(settings, group) {
    const chat = await callTelegram(settings, "getChat", { chat_id: Number(group) }, promptly());
    return (chat.ok && chat.result.title) || null;
  },
  ping: (settings) =>
    attempt(async () => {
      const me = await callTelegram(settings, "getMe", {}, promptly());
      return me.ok ? SENT : retry(`HTTP ${me.error_code}`);
    }),
  async warnings(settings) {
    const webhook = await callTelegram(settings, "getWebhookInfo", {}, promptly());
    return webhook.ok && !webhook.result.url ? ["no-webhook"] : [];
  },
  react,
  post: (settings, chat, outgoing) => attempt(() => show(settings, chat, outgoing)),
};
