// What a seat is told of its channels, and the groups that a host can name by an address.
import { Refusal } from "../base/refusal.ts";
import { type ChannelName, WEBHOOK_SERVICES } from "../protocol/channels.ts";
import type { Language } from "../protocol/language.ts";
import type { SeatReminders } from "../protocol/routes/reminders.ts";
import type { Group } from "./channel.ts";
import { parseWebhook } from "./webhook/webhook.ts";

export function groupAtUrl(url: string, language: Language): Group {
  const webhook = parseWebhook(url);
  if (webhook) return { ...webhook, language };
  throw new Refusal(
    "unknown-service",
    "A webhook starts with https://discord.com/api/webhooks/ or https://hooks.slack.com/services/",
  );
}

/** A chat app's group is tied to the game by its bot, and is not the host's to replace. */
export const isHostsGroup = ({ channel }: Group): boolean => WEBHOOK_SERVICES.some((service) => service === channel);

export const reachOf = (
  channels: ChannelName[],
  hostsGroup: Group | undefined,
): Pick<SeatReminders, "channels" | "mail" | "push" | "webhook"> => ({
  channels,
  mail: channels.includes("mail"),
  push: channels.includes("push"),
  webhook: WEBHOOK_SERVICES.find((service) => service === hostsGroup?.channel) ?? null,
});
