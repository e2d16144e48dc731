import type { AppSettings } from "../../src/channels/chat/settings.ts";
import { callLine, type LineResponse } from "../../src/channels/line/api.ts";
import { webhookPath } from "../../src/protocol/chat-apps.ts";

function resultOf<Result>(answer: LineResponse<Result>): Result {
  if (answer.ok) return answer.result;
  const { status } = answer.response;
  throw new Error(
    status === 401 ? "LINE does not accept LINE_CHANNEL_TOKEN." : `LINE answered ${status}: ${answer.message}`,
  );
}

async function quotaLine(settings: AppSettings): Promise<string[]> {
  const [quota, used] = await Promise.all([
    callLine(settings, "GET /message/quota", null),
    callLine(settings, "GET /message/quota/consumption", null),
  ]);
  if (!quota.ok || !used.ok || quota.result.value === undefined) return [];
  return [`This month's pushes: ${used.result.totalUsage} of ${quota.result.value} used.`];
}

/** What was done, and what is left to do. LINE has no command menu: the bot's cards carry the buttons. */
export async function connectLine(settings: AppSettings, origin: string): Promise<string[]> {
  const endpoint = origin + webhookPath("line");
  const { basicId } = resultOf(await callLine(settings, "GET /info", null));
  resultOf(await callLine(settings, "PUT /channel/webhook/endpoint", { endpoint }));
  const test = await callLine(settings, "POST /channel/webhook/test", { endpoint });
  const state = await callLine(settings, "GET /channel/webhook/endpoint", null);
  const failure = test.ok && !test.result.success && `${test.result.statusCode} ${test.result.reason}`;
  return [
    `${basicId} now delivers to ${endpoint}`,
    ...(failure
      ? [`LINE's test delivery failed (${failure}). A 404 or a 401 means that the server lacks these variables.`]
      : []),
    ...(await quotaLine(settings)),
    "Still to do, in the LINE Developers Console, under Messaging API:",
    ...(state.ok && state.result.active ? [] : ['- turn on "Use webhook"']),
    '- turn on "Webhook redelivery"',
    '- turn on "Allow bot to join group chats"',
    '- turn off "Auto-reply messages" and "Greeting messages"',
    `Then add https://line.me/R/ti/p/${encodeURIComponent(basicId)} as a friend, invite it to your group, and send /new there.`,
  ];
}
