import type { Item, NewsChannel, Notified } from "./items.ts";

export interface Outbox {
  items: Item[];
  channel: NewsChannel | null;
}

export interface MemberOutbox {
  notified: Notified;
  /** How many of this member's mail replies have been answered lately. */
  answered?: { question: number; since: number; count: number };
}

export const newOutbox = (): Outbox => ({ items: [], channel: null });

export const newMemberOutbox = (): MemberOutbox => ({ notified: { count: 0, question: null, mention: null } });
