// Every channel. Nothing above this folder names one in order to send.
import type { ChannelName, GroupChannelName } from "../protocol/channels.ts";
import type { Channel, GroupChannel } from "./channel.ts";
import { mail } from "./mail/mail.ts";
import { push } from "./push/push.ts";
import { webhook } from "./webhook/webhook.ts";

export const CHANNELS: Partial<Record<ChannelName, Channel>> = { mail, push };

export const GROUP_CHANNELS: Partial<Record<GroupChannelName, GroupChannel>> = { discord: webhook, slack: webhook };
