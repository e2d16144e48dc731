// What waits to be sent. It is part of the room's snapshot, so it is stored with its cause and costs no row of its own.

import { newKey, signatureOf } from "../../base/signing.ts";
import type { Answer } from "../../channels/mail/game-mail.ts";
import type { Reason } from "../../channels/notice.ts";
import type { Webhook } from "../../channels/webhook/webhook.ts";
import type { Language } from "../../protocol/language.ts";
import type { Change } from "../change.ts";
import { quietUntil } from "../clock/quiet-hours.ts";
import { memberById } from "../members.ts";
import type { Room } from "../state.ts";

export interface NewsChannel extends Webhook {
  language: Language;
}

/** What has been queued for a member so far. */
export interface Notified {
  count: number;
  /** The open question for which reminders have been queued. */
  question: string | null;
  /** The last mention that they were told of. */
  mention: { at: number; cursor: number } | null;
}

type Content =
  | {
      kind: "reminder";
      member: number;
      reason: Reason;
      /** Whoever has looked up to here needs no telling. */
      cursor: number;
    }
  | { kind: "answer"; member: number; answer: Answer }
  | {
      kind: "news";
      member: null;
      text: string;
      /** For a line that is true only while this question of the engine is open. */
      question: number | null;
    };

export type Item = Content & {
  id: string;
  at: number;
  due: number;
  failures: number;
  /** Set on all that were tried as one message, which keeps its name through every retry. */
  batch: string | null;
  /** Marks of the addresses and devices that need no retry. */
  served: string[];
};

export type ItemOf<Kind extends Item["kind"]> = Extract<Item, { kind: Kind }>;

/** A time at which something may be sent: `time` itself, or else the end of the quiet hours. */
export const awake = ({ settings }: Room, time: number): number => quietUntil(settings.quietHours, time) ?? time;

/** The id reaches mail providers, so it follows from the recipient's own items and from no counter that all share. */
export function queue({ room, now }: Change, content: Content, due: number): void {
  const member = memberById(room, content.member);
  const id = member ? signatureOf(room, `outbox/${member.id}/${++member.outbox.notified.count}`) : newKey();
  room.outbox.items.push({ ...content, id, at: now, due, failures: 0, batch: null, served: [] });
}

/** While the game is paused reminders wait, but for the warning of an offer, whose time runs on. */
const isHeld = (room: Room, item: Item): boolean =>
  room.time.pausedAt !== null && item.kind === "reminder" && item.reason !== "offered";

/** Items that are on their way, each with the time at which to try again if nothing more is heard of it. */
export type Leases = ReadonlyMap<string, number>;

export const dueOf = (room: Room, item: Item, leases: Leases): number | null =>
  isHeld(room, item) ? null : (leases.get(item.id) ?? item.due);
