// What waits to be sent. It is part of the room's snapshot, so it is stored with its cause and costs no row of its own.

import { newKey } from "../../base/signing.ts";
import type { Reason } from "../../channels/notice.ts";
import type { Change } from "../change.ts";
import { quietUntil } from "../clock/quiet-hours.ts";
import { memberById } from "../members.ts";
import type { Room } from "../state.ts";
import type { Content, Item } from "./state.ts";

/** A time at which something may be sent: `time` itself, or else the end of the quiet hours. */
export const awake = ({ settings }: Room, time: number): number => quietUntil(settings.quietHours, time) ?? time;

/** What a person has just asked for, or wakes nobody, goes at any hour. */
export const keepsQuietHours = (item: Content): boolean =>
  item.kind === "news" || (item.kind === "reminder" && item.reason !== "link");

/** A message's name follows from this id and reaches providers, so it counts the recipient's own items and no others. */
export function queue({ room, now }: Change, content: Content, due: number): void {
  const member = memberById(room, content.member);
  const id = member ? `${member.id}/${++member.outbox.notified.count}` : newKey();
  room.outbox.items.push({ ...content, id, at: now, due, failures: 0, batch: null, served: [] });
}

/** An errand is tried until it succeeds, so it must be safe to repeat. */
export function queueErrand(change: Change, name: string): void {
  queue(change, { kind: "errand", member: null, name }, change.now);
}

/** Votes run on through a pause. */
const TOLD_IN_A_PAUSE: Reason[] = ["offered", "link", "vote", "paused"];

const isHeld = (room: Room, item: Item): boolean =>
  room.time.pausedAt !== null && item.kind === "reminder" && !TOLD_IN_A_PAUSE.includes(item.reason);

/** Items that are on their way, each with the time at which to try again if nothing more is heard of it. */
export type Leases = ReadonlyMap<string, number>;

export const dueOf = (room: Room, item: Item, leases: Leases): number | null =>
  isHeld(room, item) ? null : (leases.get(item.id) ?? item.due);
