// In room format 2 a Telegram group stood beside the webhook with a cursor of its own, and quiet hours were written into each item's time.
import { DAY_MS, MINUTE_MS } from "../../base/durations.ts";
import type { WebhookService } from "../../protocol/channels.ts";
import type { Feed, Item, ItemOf, MemberOutbox, Outbox } from "./state.ts";

type Attempts = Pick<Item, "id" | "at" | "due" | "failures" | "batch" | "served">;

export type Item2 =
  | Omit<ItemOf<"reminder">, "expires">
  /** A key to the seat, which anyone could have had sent. */
  | (Attempts & { kind: "reminder"; reason: "link" })
  | Omit<ItemOf<"feedback">, "expires">
  | (Attempts & { kind: "news"; member: null; address: string })
  | (Attempts & { kind: "errand"; member: null });

interface Group2 extends Omit<Feed, "service" | "refused"> {
  channel: WebhookService | "telegram";
  refused?: boolean;
}

export interface Outbox2 {
  items: Item2[];
  groups: Group2[];
}

function itemsFrom2(old: Item2, feed: Feed | null): Item[] {
  const { id, at, failures, batch, served } = old;
  const keepsTime = failures > 0 || (old.kind === "reminder" && old.reason === "hurry");
  const due = keepsTime ? old.due : Math.min(old.due, at + MINUTE_MS);
  const attempts = { id, at, due, failures, batch, served, expires: null, member: null };
  switch (old.kind) {
    case "reminder":
      return old.reason === "link" ? [] : [{ ...old, due, expires: null }];
    case "feedback":
      return [{ ...old, expires: at + DAY_MS }];
    case "errand":
      return [
        { ...attempts, kind: "club" },
        { ...attempts, kind: "invitations", id: `${id}+` },
      ];
    case "news":
      return old.address === feed?.address
        ? [{ ...attempts, kind: "webhook", isGreeting: false }]
        : [{ ...attempts, kind: "nudge", group: { app: "telegram", id: old.address }, cursor: 0 }];
  }
}

export function outboxFrom2({ items, groups }: Outbox2): Outbox {
  const [feed = null] = groups.flatMap(({ channel, refused = false, ...rest }): Feed[] =>
    channel === "telegram" ? [] : [{ ...rest, service: channel, refused }],
  );
  return {
    items: items.flatMap((item) => itemsFrom2(item, feed)),
    groups: groups.flatMap(({ channel, address }) => (channel === "telegram" ? [{ app: channel, id: address }] : [])),
    feed,
  };
}

export interface MemberOutbox2 extends MemberOutbox {
  linksAskedAt: number[];
}

export const memberOutboxFrom2 = ({ linksAskedAt: _, ...rest }: MemberOutbox2): MemberOutbox => rest;
