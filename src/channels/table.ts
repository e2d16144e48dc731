// Every channel. Nothing above this folder names one in order to send.
import type { ChannelName, GroupChannelName } from "../protocol/channels.ts";
import type { Channel, GroupChannel } from "./channel.ts";
import { lineChannel, telegramChannel } from "./chat/apps.ts";
import { mail } from "./mail/mail.ts";
import { push } from "./push/push.ts";
import { webhook } from "./webhook/webhook.ts";

export const CHANNELS: Record<ChannelName, Channel> = {
  line: lineChannel,
  telegram: telegramChannel,
  mail,
  push,
};

export const GROUP_CHANNELS: Record<GroupChannelName, GroupChannel> = {
  discord: webhook,
  slack: webhook,
  telegram: telegramChannel,
};
