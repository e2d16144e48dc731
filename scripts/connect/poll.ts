// For a server with no public address: fetches a Telegram bot's updates, and hands each to the server's own webhook.
import { setTimeout as sleep } from "node:timers/promises";
import type { Update } from "@grammyjs/types";
import type { AppSettings } from "../../src/channels/chat/settings.ts";
import { callTelegram, UPDATE_KINDS } from "../../src/channels/telegram/api.ts";
import { SECRET_HEADER } from "../../src/channels/telegram/updates.ts";
import { webhookPath } from "../../src/protocol/chat-apps.ts";
import { causeOf } from "../cli/flags.ts";
import { resultOf, setCommandMenu } from "./telegram.ts";

const LONG_POLL_SECONDS = 25;
const PAUSE_MS = 200;
const AFTER_FAILURE_MS = 2000;
/** An update that the server fails on this often is passed over, so that it holds up no other. */
const MOST_ATTEMPTS = 5;

export interface Polling {
  settings: AppSettings;
  /** The server's own address. */
  origin: string;
  signal: AbortSignal;
  log(line: string): void;
}

const refusal = (where: string): string =>
  `Telegram is not polled, because this bot already delivers to ${where}. Use another bot here, or delete that webhook first.`;

/** Waits for as long as the server does not answer, since Telegram forgets an update once a later one is asked for. */
async function handOver({ settings, origin, signal }: Polling, update: Update): Promise<void> {
  const request = {
    method: "POST",
    headers: { [SECRET_HEADER]: settings.secret },
    body: JSON.stringify(update),
    signal,
  };
  for (let attempts = 0; attempts < MOST_ATTEMPTS; await sleep(AFTER_FAILURE_MS, null, { signal })) {
    const response = await fetch(origin + webhookPath("telegram"), request).catch(() => null);
    await response?.arrayBuffer();
    if (response && response.status < 500) return;
    if (response) attempts++;
  }
}

async function pollUpdates(polling: Polling): Promise<void> {
  const { settings, signal, log } = polling;
  for (let offset = 0; ; ) {
    const patience = AbortSignal.any([signal, AbortSignal.timeout((LONG_POLL_SECONDS + 10) * 1000)]);
    const wish = { offset, timeout: LONG_POLL_SECONDS, allowed_updates: UPDATE_KINDS };
    const answer = await callTelegram(settings, "getUpdates", wish, patience).catch(() => null);
    if (answer?.ok === false && answer.error_code === 409) return log(refusal("a webhook or another program"));
    for (const update of answer?.ok ? answer.result : []) {
      await handOver(polling, update);
      offset = update.update_id + 1;
    }
    const waitMs = answer?.ok ? PAUSE_MS : (answer?.parameters?.retry_after ?? 0) * 1000 || AFTER_FAILURE_MS;
    if (!answer?.ok || answer.result.length === 0) await sleep(waitMs, null, { signal });
  }
}

/** Runs until it is aborted. It never throws: the page works without Telegram. */
export async function poll(polling: Polling): Promise<void> {
  const { settings, signal, log } = polling;
  try {
    const { username } = resultOf(await callTelegram(settings, "getMe", {}));
    const webhook = await callTelegram(settings, "getWebhookInfo", {});
    if (webhook.ok && webhook.result.url) return log(refusal(URL.parse(webhook.result.url)?.origin ?? "a webhook"));
    await setCommandMenu(settings);
    log(`Telegram: polling as @${username}. Add it to a group with https://t.me/${username}?startgroup=hello`);
    await pollUpdates(polling);
  } catch (error) {
    if (!signal.aborted) log(`Telegram is not polled: ${causeOf(error)}`);
  }
}
