import type { Group } from "../../channels/channel.ts";
import type { FeedbackText, Reason } from "../../channels/notice.ts";
import type { ChannelName } from "../../protocol/channels.ts";

export type Content =
  | {
      kind: "reminder";
      member: number;
      reason: Reason;
      /** Whoever has looked up to here needs no telling. */
      cursor: number;
    }
  | { kind: "feedback"; member: number; channel: ChannelName; feedback: FeedbackText }
  /** For the group at this address. */
  | { kind: "news"; member: null; address: string }
  | { kind: "errand"; member: null; name: string };

export type Item = Content & {
  id: string;
  at: number;
  due: number;
  failures: number;
  /** Set on all that were tried as one message, which keeps its name through every retry. */
  batch: string | null;
  /** Marks of the contacts that need no retry. */
  served: string[];
};

export type ItemOf<Kind extends Item["kind"]> = Extract<Item, { kind: Kind }>;

export interface NewsGroup extends Group {
  /** The spectator's cursor up to which the group has been told. */
  told: number;
  /** That of the newest event that it wants to be told of. */
  wanted: number;
  /** Finished lines that wait to go first. */
  preface: string[];
  /** Its service refused the last message for good. */
  refused?: boolean;
}

export interface Outbox {
  items: Item[];
  groups: NewsGroup[];
}

/** What has been queued for a member so far. */
export interface Notified {
  count: number;
  /** The open question for which reminders have been queued. */
  question: string | null;
  /** The last mention that they were told of. */
  mention: { at: number; cursor: number } | null;
}

export interface MemberOutbox {
  notified: Notified;
  muted: boolean;
  /** When visitors last asked for this seat's link. */
  linksAskedAt: number[];
  /** How many of this member's mail replies have been answered lately. */
  answered?: { question: number; since: number; count: number };
}

export const newOutbox = (): Outbox => ({ items: [], groups: [] });

export const newMemberOutbox = (): MemberOutbox => ({
  notified: { count: 0, question: null, mention: null },
  muted: false,
  linksAskedAt: [],
});
