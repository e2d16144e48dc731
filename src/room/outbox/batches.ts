// The messages that the outbox's due items make, and what an attempt at one does to the outbox.

import { signatureOf } from "../../base/signing.ts";
import { longestWait, retry } from "../../channels/sending.ts";
import type { Delivered } from "../../person/deliver.ts";
import type { Change } from "../change.ts";
import { memberById } from "../members.ts";
import type { Room } from "../state.ts";
import { awake, dueOf, keepsQuietHours, type Leases } from "./items.ts";
import { groupAt, removeGroups } from "./news.ts";
import { noteMentionTold } from "./reminders.ts";
import type { Item, ItemOf } from "./state.ts";

/** About three days of trying. An errand is never given up. */
const MOST_FAILURES = 80;

/** Items that go out as one message. */
export interface Batch {
  /** By which a provider knows a repeat. It is signed only now, since most items are dropped before their time. */
  id: string;
  items: [Item, ...Item[]];
}

export interface Attempted extends Delivered {
  /** For news: the cursor up to which it went. */
  told?: number;
}

export const FAILED: Attempted = { results: [retry("fault")], served: [] };

const messageOf = (item: Item): string => (item.kind === "reminder" ? `${item.member}/${item.batch}` : item.id);

/** All that is due for one member makes one message. Nobody's message ever waits for, or goes early with, another's. */
export function dueBatches(room: Room, leases: Leases, now: number): Batch[] {
  const due = room.outbox.items.filter((item) => (dueOf(room, item, leases) ?? Number.POSITIVE_INFINITY) <= now);
  return [...Map.groupBy(due, messageOf).values()].flatMap(([first, ...rest]): Batch[] =>
    first ? [{ id: first.batch ?? signatureOf(room, `outbox/${first.id}`), items: [first, ...rest] }] : [],
  );
}

const isMention = (item: Item): item is ItemOf<"reminder"> => item.kind === "reminder" && item.reason === "mentioned";

function settleNews(room: Room, address: string, { results: [result], told }: Attempted, isDone: boolean): void {
  const group = groupAt(room, address);
  if (!group) return;
  if (result?.status === "gone") removeGroups(room, (other) => other === group);
  else if (result?.status === "moved") group.address = result.address;
  else if (isDone)
    Object.assign(group, { told: told ?? group.wanted, preface: [], refused: result?.status === "refused" });
}

export function settle(change: Change, batch: Batch, attempted: Attempted): void {
  const { room, now } = change;
  const [first] = batch.items;
  const items = room.outbox.items.filter((item) => batch.items.some(({ id }) => id === item.id));
  const failures = Math.max(...batch.items.map((item) => item.failures)) + 1;
  const waitMs = failures < MOST_FAILURES || first.kind === "errand" ? longestWait(attempted.results, failures) : null;
  if (first.kind === "news") settleNews(room, first.address, attempted, waitMs === null);

  if (waitMs !== null) {
    for (const item of items) {
      item.due = keepsQuietHours(item) ? awake(room, now + waitMs) : now + waitMs;
      Object.assign(item, { failures, batch: batch.id, served: [...new Set([...item.served, ...attempted.served])] });
    }
    return;
  }
  room.outbox.items = room.outbox.items.filter((item) => !items.includes(item));
  const [told, newest] = [batch.items.find(isMention), items.find(isMention)];
  const member = told && memberById(room, told.member);
  if (member && newest) noteMentionTold(change, member, told.cursor, newest.cursor);
}
