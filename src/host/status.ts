// How the channels are doing: for the host's page, and for a player who is about to link a chat app.
import { DAY_MS } from "../base/durations.ts";
import { unwrap } from "../base/rpc.ts";
import { within } from "../base/time-limit.ts";
import { CHAT_APPS } from "../channels/chat/apps.ts";
import { lineSettings } from "../channels/chat/settings.ts";
import { mailSettings } from "../channels/mail/settings.ts";
import { CHANNELS } from "../channels/table.ts";
import type { ChannelName } from "../protocol/channels.ts";
import type { ChatAppName } from "../protocol/chat-apps.ts";
import type { ChannelStatus, HostStatus } from "../protocol/routes/host.ts";
import { isClosed } from "./access.ts";
import { dayOf, failureIn, newChannelRecord, shownOf } from "./channel-record.ts";
import type { HostEnv } from "./env.ts";
import { DAYS_COUNTED, type Figures } from "./ledger.ts";
import { ledgerOf, NOTE_AGAIN_MS } from "./notes.ts";

/** A player's page goes on without the ledger. */
const LEDGER_PATIENCE_MS = 1000;

function recordedStatus(env: HostEnv, { channels }: Figures, name: ChannelName): ChannelStatus {
  if (CHANNELS[name].isOn(env)) return { ...shownOf(channels[name] ?? newChannelRecord(), Date.now()), warnings: [] };
  return { state: "off", workedOn: null, testedAt: null, lastFailure: null, warnings: [] };
}

/** With a wrong token nobody can link the app, so no message would ever fail: its service is asked as well. */
async function appStatus(env: HostEnv, figures: Figures, app: ChatAppName, origin: string): Promise<ChannelStatus> {
  const status = recordedStatus(env, figures, app);
  const settings = CHAT_APPS[app].settings(env);
  if (!settings) return status;
  const { ping, warnings } = CHAT_APPS[app];
  const [answer, found] = await Promise.all([ping(settings), warnings(settings).catch(() => [])]);
  const failure = failureIn(answer);
  // Telegram delivers only to HTTPS. Any other server has its updates fetched for it.
  const isPolled = app === "telegram" && !origin.startsWith("https:");
  return {
    ...status,
    ...(failure && { state: "failing", lastFailure: { ...failure, at: Date.now() } }),
    warnings: isPolled ? [] : found,
  };
}

export async function hostStatus(env: HostEnv, origin: string): Promise<HostStatus> {
  const figures = await unwrap(ledgerOf(env).figures());
  const [line, telegram] = await Promise.all([
    appStatus(env, figures, "line", origin),
    appStatus(env, figures, "telegram", origin),
  ]);
  const mail = recordedStatus(env, figures, "mail");
  if (mailSettings(env)?.local) mail.warnings.push("terminal");
  const days = Array.from({ length: DAYS_COUNTED }, (_, ago) => dayOf(Date.now() - ago * DAY_MS));
  return {
    closed: isClosed(env),
    channels: { line, telegram, push: recordedStatus(env, figures, "push"), mail },
    linePushes: lineSettings(env) && figures.linePushes,
    gamesStarted: days.map((day) => ({ day, count: figures.gamesStarted[day] ?? 0 })),
  };
}

/** Any player learns this, so a message about someone's own game has no part in it. */
export const publicFailureOf = (env: HostEnv, name: ChannelName): Promise<number | null> =>
  within(LEDGER_PATIENCE_MS, unwrap(ledgerOf(env).publicFailureAt(name))).catch(() => null);

export async function isAppFailing(env: HostEnv, app: ChatAppName): Promise<boolean> {
  const settings = CHAT_APPS[app].settings(env);
  const [answer, failedAt] = await Promise.all([settings && CHAT_APPS[app].ping(settings), publicFailureOf(env, app)]);
  // While an app is not offered, nothing may come to show that it works again.
  return answer?.status !== "sent" || (failedAt !== null && Date.now() < failedAt + NOTE_AGAIN_MS);
}
