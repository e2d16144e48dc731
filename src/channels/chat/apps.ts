// The chat apps, and each of them as a channel for reminders.
import type { Env } from "../../env.ts";
import type { ChatAppName } from "../../protocol/chat-apps.ts";
import type { Channel, GroupChannel } from "../channel.ts";
import { line } from "../line/line.ts";
import { REASONS } from "../notice.ts";
import { telegram } from "../telegram/telegram.ts";
import type { ChatApp } from "./app.ts";

export const CHAT_APPS: Record<ChatAppName, ChatApp> = { line, telegram };

/** The object that holds a chat's side of the talk. It knows which buttons are out, so all that is sent goes through it. */
export const conversationAt = (env: Env, app: ChatAppName, chat: string): ReturnType<Env["CONVERSATIONS"]["get"]> =>
  env.CONVERSATIONS.getByName(`${app}/${chat}`);

const channelOf = (app: ChatAppName, reasons: Channel["reasons"]): Channel => ({
  isOn: (env) => CHAT_APPS[app].settings(env) !== null,
  reasons,
  live: true,
  leadsByDefault: true,
  remind: (env, notice, { address, key }) => conversationAt(env, app, address).remind(notice, key),
});

/** LINE's free plan has few pushes, so they are kept for when a person is needed. */
export const lineChannel: Channel = channelOf("line", ["asked", "hurry", "offered"]);

export const telegramChannel: Channel & GroupChannel = {
  ...channelOf("telegram", REASONS),
  announce: (env, { view }, { address }) => conversationAt(env, "telegram", address).announce(view.id),
};
