// What a room does for the routes about reminders.

import { Refusal } from "../../base/refusal.ts";
import { parseWebhook } from "../../channels/webhook/webhook.ts";
import { WORDS } from "../../channels/words.ts";
import { reminderRoutes as routes, type SeatReminders } from "../../protocol/person-routes.ts";
import type { Change } from "../change.ts";
import { requireHost } from "../members.ts";
import { handle } from "../serve/handlers.ts";
import type { RequestContext } from "../serve/request-context.ts";
import { type NewsChannel, queue } from "./items.ts";

function seatReminders({ room, member }: RequestContext): SeatReminders {
  const { followers } = member.access;
  return {
    mail: followers.some(({ mail }) => mail),
    push: followers.some(({ push }) => push),
    webhook: room.outbox.channel?.service ?? null,
  };
}

/** A first line goes out at once, so that the host sees that it works. */
function setChannel(change: Change, channel: NewsChannel): void {
  const { room, now } = change;
  const isNew = room.outbox.channel?.url !== channel.url;
  room.outbox.channel = channel;
  if (!isNew) return;
  room.outbox.items = room.outbox.items.filter(({ kind }) => kind !== "news");
  queue(change, { kind: "news", member: null, text: WORDS[channel.language].channelReady, question: null }, now);
}

export const reminderHandlers = {
  reminders: handle(routes.reminders, seatReminders),
  setWebhook: handle(routes.setWebhook, (context, { url, language }) => {
    context.act((change, member) => {
      requireHost(change.room, member);
      const webhook = parseWebhook(url);
      if (!webhook) {
        throw new Refusal(
          "unknown-service",
          "A webhook starts with https://discord.com/api/webhooks/ or https://hooks.slack.com/services/",
        );
      }
      setChannel(change, { ...webhook, language });
    });
    return seatReminders(context);
  }),
  removeWebhook: handle(routes.removeWebhook, (context) => {
    context.act(({ room }, member) => {
      requireHost(room, member);
      room.outbox.channel = null;
    });
    return seatReminders(context);
  }),
};
export type ReminderHandlerName = keyof typeof reminderHandlers;
