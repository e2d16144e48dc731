// What a room does for the routes about reminders.
import { reminderRoutes as routes, type SeatReminders } from "../../protocol/person-routes.ts";
import type { Change } from "../../room/change.ts";
import { requireHost } from "../../room/members.ts";
import { Refusal } from "../../room/refusal.ts";
import { handle } from "../../room/serve/handlers.ts";
import type { Visit } from "../../room/serve/visit.ts";
import { parseWebhook } from "../webhook.ts";
import { WORDS } from "../words.ts";
import { type NewsChannel, queue } from "./items.ts";

function seatReminders({ room, member: { followers } }: Visit): SeatReminders {
  return {
    mail: followers.some(({ mail }) => mail),
    push: followers.some(({ push }) => push),
    webhook: room.channel?.service ?? null,
  };
}

/** A first line goes out at once, so that the host sees that it works. */
function setChannel(change: Change, channel: NewsChannel): void {
  const { room, now } = change;
  const isNew = room.channel?.url !== channel.url;
  room.channel = channel;
  if (!isNew) return;
  room.outbox = room.outbox.filter(({ kind }) => kind !== "news");
  queue(change, { kind: "news", member: null, text: WORDS[channel.language].channelReady, question: null }, now);
}

export const reminderHandlers = {
  reminders: handle(routes.reminders, seatReminders),
  setWebhook: handle(routes.setWebhook, (visit, { url, language }) => {
    visit.act((change, member) => {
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
    return seatReminders(visit);
  }),
  removeWebhook: handle(routes.removeWebhook, (visit) => {
    visit.act(({ room }, member) => {
      requireHost(room, member);
      room.channel = null;
    });
    return seatReminders(visit);
  }),
};
export type ReminderHandlerName = keyof typeof reminderHandlers;
