import { DAY_MS } from "../../base/durations.ts";
import { hashOf } from "../../base/signing.ts";
import type { ChannelWarning } from "../../protocol/routes/host.ts";
import {
  type Chat,
  type ChatApp,
  languageTagged,
  type Outgoing,
  type Posted,
  type Profile,
  remembered,
} from "../chat/app.ts";
import { type AppSettings, lineSettings } from "../chat/settings.ts";
import { attempt, resultOf, retry, SENT, type SendResult } from "../sending.ts";
import { callLine, type LineResponse, quotaOf } from "./api.ts";
import { deliveriesIn, isGenuine, startText } from "./events.ts";
import { visitorOf } from "./login.ts";
import { messagesOf } from "./messages.ts";

const botId = remembered(async (settings) => {
  const info = await callLine(settings, "GET /info", null);
  if (!info.ok) throw new Error("LINE does not say who the bot is");
  return encodeURIComponent(info.result.basicId);
});

/** LINE wants its retry key in the form of a UUID. */
const retryKeyOf = (key: string): string =>
  hashOf(key).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

function resultOfCall(answer: LineResponse<unknown>): SendResult {
  // A 409 says that an earlier attempt with this retry key got through.
  if (answer.ok || answer.response.status === 409) return SENT;
  if (answer.response.status === 429 && /monthly limit/i.test(answer.message))
    return { status: "spent", cause: "monthly limit" };
  // LINE never says that a recipient has gone. These are about the host's token or address, which can be mended.
  return resultOf(answer.response, [401, 403, 404]);
}

async function send(settings: AppSettings, chat: Chat, outgoing: Outgoing): Promise<Posted> {
  const { ticket, key, panels } = outgoing;
  const messages = messagesOf(chat, outgoing);
  if (ticket) {
    const answer = await callLine(settings, "POST /message/reply", { replyToken: ticket, messages });
    // A mention of someone who has left the group spoils the whole reply.
    if (answer.ok || answer.response.status !== 400 || !panels.some(({ call }) => call)) return resultOfCall(answer);
    const plain = messagesOf(chat, { ...outgoing, panels: panels.map((panel) => ({ ...panel, call: undefined })) });
    const again = await callLine(settings, "POST /message/reply", { replyToken: ticket, messages: plain });
    return { ...resultOfCall(again), lacksCall: true };
  }
  // A push to a group would cost one of the month's few for each member.
  if (chat.isGroup || !key) return { status: "refused", cause: "no reply token" };
  const headers = { "X-Line-Retry-Key": retryKeyOf(key) };
  return resultOfCall(await callLine(settings, "POST /message/push", { to: chat.id, messages }, headers));
}

function foundIn<Result>(answer: LineResponse<Result>): Result | null {
  if (answer.ok) return answer.result;
  if (resultOf(answer.response, [401]).status === "retry") throw new Error("LINE cannot say just now");
  return null;
}

async function profileOf(settings: AppSettings, chat: Chat, user: string): Promise<Profile | null> {
  if (chat.isGroup) {
    // The id of the older kind of group begins with an R.
    const kind = chat.id.startsWith("R") ? "room" : "group";
    const member = foundIn(await callLine(settings, `GET /${kind}/${chat.id}/member/${user}`, null));
    return member && { name: member.displayName, language: null };
  }
  const own = foundIn(await callLine(settings, `GET /profile/${user}`, null));
  return own && { name: own.displayName, language: languageTagged(own.language) };
}

async function warnings(settings: AppSettings): Promise<ChannelWarning[]> {
  const [info, webhook] = await Promise.all([
    callLine(settings, "GET /info", null),
    callLine(settings, "GET /channel/webhook/endpoint", null),
  ]);
  const found: ChannelWarning[] = [];
  if (info.ok && info.result.chatMode === "chat") found.push("managers-read");
  if (webhook.ok ? !webhook.result.active : webhook.response.status === 404) found.push("no-webhook");
  return found;
}

export const line: ChatApp = {
  settings: lineSettings,
  popUpLength: null,
  writesToGroups: false,
  tapsPostLines: true,
  // A reply token lasts a minute from when LINE sent it.
  ticketMs: 55_000,
  // A call holds five messages, and one may be a mention.
  panelsAtOnce: 4,
  strangerMs: 7 * DAY_MS,
  language: "th",
  isGenuine,
  deliveriesIn,
  startLink: async (settings, token, saying) =>
    `https://line.me/R/oaMessage/${await botId(settings)}/?${encodeURIComponent(startText(token, saying))}`,
  pageId: async ({ liff }) => liff?.id ?? null,
  visitorOf,
  shareLink: (url) => `https://line.me/R/share?text=${encodeURIComponent(url)}`,
  friendLink: async (settings) => `https://line.me/R/ti/p/${await botId(settings)}`,
  profileOf,
  async isQuotaSpent(settings) {
    const quota = await quotaOf(settings).catch(() => null);
    return quota && quota.used >= quota.limit;
  },
  async groupName(settings, group) {
    const summary = await callLine(settings, `GET /group/${group}/summary`, null);
    return summary.ok ? summary.result.groupName : null;
  },
  ping: (settings) =>
    attempt(async () => {
      const info = await callLine(settings, "GET /info", null);
      return info.ok ? SENT : retry(`HTTP ${info.response.status}`);
    }),
  warnings,
  post: (settings, chat, outgoing) => attempt(() => send(settings, chat, outgoing)),
};
