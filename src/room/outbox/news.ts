// The groups that hear a game's news. They are told what a spectator sees, so a standing order shows no more here than there.
import type { Group } from "../../channels/channel.ts";
import { GROUP_CHANNELS } from "../../channels/table.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { Change } from "../change.ts";
import type { Room } from "../state.ts";
import { viewFor } from "../view.ts";
import { awake, queue } from "./items.ts";
import type { NewsGroup } from "./state.ts";

export const groupAt = (room: Room, address: string): NewsGroup | undefined =>
  room.outbox.groups.find((group) => group.address === address);

export const hasNews = ({ told, wanted, preface }: NewsGroup): boolean => told < wanted || preface.length > 0;

/** The group hears what happens from now on. A `greeting` goes out at once, to show that it works. */
export function addGroup(change: Change, group: Group, greeting?: string): void {
  const { room, now } = change;
  const known = groupAt(room, group.address);
  if (known) {
    known.language = group.language;
    return;
  }
  const { outside } = room.log.cursors;
  room.outbox.groups.push({ ...group, told: outside, wanted: outside, preface: greeting ? [greeting] : [] });
  if (greeting) queue(change, { kind: "news", member: null, address: group.address }, now);
}

export function removeGroups({ outbox }: Room, matches: (group: Group) => boolean): void {
  outbox.groups = outbox.groups.filter((group) => !matches(group));
}

/** New events join those that wait, which keeps their order and any Retry-After. */
export function queueNews(change: Change, events: AnyEvent[], delayMs: number): void {
  const { room, now } = change;
  for (const group of room.outbox.groups) {
    const { channel, address } = group;
    if (events.length > 0 && (GROUP_CHANNELS[channel].wants?.(events, viewFor(room, null)) ?? true)) {
      group.wanted = room.log.cursors.outside;
    }
    const isQueued = room.outbox.items.some((item) => item.kind === "news" && item.address === address);
    if (hasNews(group) && !isQueued) queue(change, { kind: "news", member: null, address }, awake(room, now + delayMs));
  }
}
