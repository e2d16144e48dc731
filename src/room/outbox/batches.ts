// The messages that the outbox's due items make, and what an attempt at one does to the outbox.

import { backoffMs } from "../../channels/outcome.ts";
import { type Follower, updateFollower } from "../access/followers.ts";
import type { Change } from "../change.ts";
import { memberById } from "../members.ts";
import type { Room } from "../state.ts";
import { awake, dueOf, type Item, type ItemOf, type Leases } from "./items.ts";
import { noteMentionTold } from "./reminders.ts";

/** About three days of trying. */
const MOST_FAILURES = 80;

/** Items that go out as one message. */
export interface Batch {
  id: string;
  items: Item[];
}

export interface Attempted {
  /** Null when no retry is needed. Otherwise the longest wait that a service asked for. */
  waitMs: number | null;
  served: string[];
  /** How the seat's persons turned out to be reachable. */
  followers: Follower[];
  /** A webhook that its service no longer knows. */
  goneChannel: string | null;
}

export const FAILED: Attempted = { waitMs: 0, served: [], followers: [], goneChannel: null };

function groupOf(item: Item): string {
  if (item.kind === "news") return "news";
  return item.kind === "answer" ? item.id : `${item.member}/${item.batch}`;
}

/** All that is due for one member makes one message. Nobody's message ever waits for, or goes early with, another's. */
export function dueBatches(room: Room, leases: Leases, now: number): Batch[] {
  const due = room.outbox.items.filter((item) => (dueOf(room, item, leases) ?? Number.POSITIVE_INFINITY) <= now);
  return [...Map.groupBy(due, groupOf).values()].flatMap((items) =>
    items[0] ? [{ id: items[0].batch ?? items[0].id, items }] : [],
  );
}

const isMention = (item: Item): item is ItemOf<"reminder"> => item.kind === "reminder" && item.reason === "mentioned";

export function settle(change: Change, batch: Batch, attempted: Attempted): void {
  const { room, now } = change;
  const { waitMs, served, followers, goneChannel } = attempted;
  const items = room.outbox.items.filter((item) => batch.items.some(({ id }) => id === item.id));
  const failures = Math.max(...batch.items.map((item) => item.failures)) + 1;
  for (const follower of followers) updateFollower(room, follower);
  if (room.outbox.channel?.url === goneChannel) room.outbox.channel = null;

  if (waitMs !== null && failures < MOST_FAILURES) {
    const retryAt = now + backoffMs(failures, waitMs);
    for (const item of items) {
      item.due = item.kind === "answer" ? retryAt : awake(room, retryAt);
      Object.assign(item, { failures, batch: batch.id, served: [...item.served, ...served] });
    }
    return;
  }
  room.outbox.items = room.outbox.items.filter((item) => !items.includes(item));
  const [told, newest] = [batch.items.find(isMention), items.find(isMention)];
  const member = told && memberById(room, told.member);
  if (member && newest) noteMentionTold(change, member, told.cursor, newest.cursor);
}
