// In room format 1 a person had a flag for mail and one for push, and a game had one webhook, whose lines were queued as text.
import type { FeedbackText } from "../../channels/notice.ts";
import { wasBrowser } from "../../person/from-format-1.ts";
import type { ChannelName, WebhookService } from "../../protocol/channels.ts";
import type { Language } from "../../protocol/language.ts";
import type { SeatFollower2 } from "../access/from-format-2.ts";
import type { Item2, MemberOutbox2, Outbox2 } from "./from-format-2.ts";

type Attempts = Omit<Extract<Item2, { kind: "errand" }>, "kind" | "member">;

type Item1 =
  | Extract<Item2, { kind: "reminder" }>
  | (Attempts & { kind: "answer"; member: number; answer: FeedbackText })
  | (Attempts & { kind: "news"; member: null; text: string });

export interface OutboxFields1 {
  outbox: Item1[];
  channel: { service: WebhookService; url: string; language: Language } | null;
  cursors: { outside: number };
}

export interface MemberFields1 extends Pick<MemberOutbox2, "notified" | "answered"> {
  tokenHashes: string[];
  followers: { person: string; mail: boolean; push: boolean }[];
}

export function outboxFrom1({ outbox, channel, cursors: { outside } }: OutboxFields1): Outbox2 {
  const items = outbox.flatMap((old): Item2[] => {
    if (old.kind !== "answer") return old.kind === "reminder" ? [old] : [];
    const { answer, ...rest } = old;
    return [{ ...rest, kind: "feedback", channel: "mail", feedback: answer }];
  });
  if (!channel) return { items, groups: [] };
  const { service, url: address, language } = channel;
  const lines = outbox.filter((old) => old.kind === "news");
  if (lines[0]) {
    const { id, at, due, failures } = lines[0];
    items.push({ kind: "news", member: null, address, id, at, due, failures, batch: null, served: [] });
  }
  const preface = lines.map(({ text }) => text);
  return { items, groups: [{ channel: service, address, language, told: outside, wanted: outside, preface }] };
}

export const memberOutboxFrom1 = ({ notified, answered }: MemberFields1): MemberOutbox2 => ({
  muted: false,
  linksAskedAt: [],
  notified,
  answered,
});

/** The browser that joined is the first follower, and holds the first token. */
export const followersFrom1 = ({ followers, tokenHashes: [hash] }: MemberFields1): SeatFollower2[] =>
  followers.map(({ person, mail, push }, place) => {
    const channels: ChannelName[] = [...(mail ? (["mail"] as const) : []), ...(push ? (["push"] as const) : [])];
    const hasJoined = place === 0 && wasBrowser(person);
    return {
      person,
      version: 0,
      browsers: wasBrowser(person) ? [person] : [],
      channels,
      byLink: !hasJoined,
      tokens: hasJoined && hash ? [{ browser: person, hash }] : [],
    };
  });
