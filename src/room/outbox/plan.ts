// Brings the outbox up to date within every change of the room, so that it only ever holds what is still true.
import { DAY_MS } from "../../base/durations.ts";
import { logFault } from "../../base/log.ts";
import type { Answer } from "../../channels/mail/game-mail.ts";
import type { Env } from "../../env.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { Change } from "../change.ts";
import { everyone, memberById } from "../members.ts";
import type { Member } from "../state.ts";
import { awake, type Item, queue } from "./items.ts";
import { isFresh, queueNews } from "./news.ts";
import { isWanted, queueReminders } from "./reminders.ts";

const DEFAULT_DELAY_SECONDS = 60;
const ANSWERS_PER_SEAT = 5;
const ANSWER_STALE_AFTER_MS = DAY_MS;

function delayMs({ room }: Change, env: Env): number {
  const given = Number.parseFloat(String(env.REMINDER_DELAY_SECONDS));
  const seconds = Number.isFinite(given) && given >= 0 ? given : DEFAULT_DELAY_SECONDS;
  return Math.round(Math.min(seconds, (room.settings.turnSeconds ?? Number.POSITIVE_INFINITY) / 4) * 1000);
}

const publicEvents = ({ entries }: Change): AnyEvent[] =>
  entries.flatMap(({ noted }) =>
    noted.flatMap(({ event, to, happenedAt }) => (to === "all" && happenedAt === undefined ? [event] : [])),
  );

function isCurrent(change: Change, item: Item): boolean {
  if (item.kind === "news") return isFresh(change, item);
  const member = memberById(change.room, item.member);
  if (!member) return false;
  return item.kind === "answer" ? change.now - item.at < ANSWER_STALE_AFTER_MS : isWanted(change, member, item);
}

function plan(change: Change, env: Env): void {
  const { room, now } = change;
  const prune = (): void => {
    room.outbox.items = room.outbox.items.filter((item) => isCurrent(change, item));
  };
  const events = publicEvents(change);
  const delay = delayMs(change, env);
  prune();
  for (const member of everyone(room)) queueReminders(change, member, events, delay);
  queueNews(change, events, delay);
  prune();
  // An outage or a pause can carry something past its time and into the night.
  for (const item of room.outbox.items) {
    const isLate = item.kind === "reminder" && item.due <= now && awake(room, now) > now;
    if (isLate) item.due = awake(room, now);
  }
}

/** A fault here costs reminders, never the move that caused them. */
export function planOutbox(change: Change, env: Env): void {
  const { room } = change;
  const hasListener = ({ access, outbox }: Member): boolean =>
    outbox.notified.question !== null || access.followers.some(({ mail, push }) => mail || push);
  if (room.outbox.items.length === 0 && !room.outbox.channel && !everyone(room).some(hasListener)) return;
  try {
    plan(change, env);
  } catch (error) {
    logFault("reminders", error);
    room.outbox.items = [];
  }
}

/** Answers a player's reply at once, at the seat's confirmed addresses and never at whichever the reply came from. */
export function queueAnswer(
  change: Change,
  member: Member,
  text: Answer["text"],
  inReplyTo?: string,
  { listReplies = false } = {},
): void {
  const { room, now } = change;
  if (!member.access.followers.some(({ mail }) => mail)) return;
  queue(change, { kind: "answer", member: member.id, answer: { text, inReplyTo, listReplies } }, now);
  const own = room.outbox.items.filter((item) => item.kind === "answer" && item.member === member.id);
  const surplus = own.slice(0, -ANSWERS_PER_SEAT);
  room.outbox.items = room.outbox.items.filter((item) => !surplus.includes(item));
}
