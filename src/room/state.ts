// The room's snapshot, which is stored as it stands here. A change to these shapes needs a new format: see storage/format.ts.
import type { GameState } from "../engine/index.ts";
import type { Follower } from "../notify/outbox/followers.ts";
import type { Item, NewsChannel, Notified } from "../notify/outbox/items.ts";
import type { Confession, Play } from "../protocol/actions.ts";
import type { Absence, Channel } from "../protocol/events.ts";
import type { Proposal } from "../protocol/motions.ts";
import type { DropReason, TurnOrder } from "../protocol/orders.ts";
import type { Settings } from "../protocol/settings.ts";

export interface ChatUse {
  messages: number;
  characters: number;
  minuteFrom: number;
  inMinute: number;
}

/** A person or a bot at the table, or the moderator. */
export interface Member {
  /** Stays through the shuffle of seats. A handover gives a new one, which ends everything bound to the old. */
  id: number;
  name: string;
  bot: boolean;
  tokenHashes: string[];
  randomness: string | null;
  /** The member of the previous game who came here by a rematch. */
  formerId: number | null;
  seen: number;
  chat: Partial<Record<Channel, ChatUse>>;
  reserveMs: number;
  missedTurns: number;
  /** Turns that this seat has had since any person made a public move. */
  idleTurns: number;
  /** Why a bot stands in, as far as the table knows. */
  absent: Absence | null;
  /** Back during a secret phase, which the table learns only when it closes. */
  returning: boolean;
  order: TurnOrder | null;
  orderDropped: DropReason | null;
  confession: Confession | null;
  followers: Follower[];
  notified: Notified;
  /** How many of this member's mail replies have been answered lately. */
  answered?: { question: number; since: number; count: number };
}

export interface Clock {
  /** Of the engine's clock rule. */
  id: string;
  openedAt: number;
  deadline: number | null;
  reserve: { seat: number; from: number } | null;
}

export interface Motion {
  id: number;
  proposal: Proposal;
  by: number;
  votes: { member: number; agree: boolean }[];
  vetoUntil: number | null;
  expires: number;
}

/** A seat that the table has agreed to give to whoever opens its link. */
export interface Offer {
  id: number;
  seat: number;
  expires: number;
}

/** What is left of a turn that was given all at once, by a standing order or a mail. */
export interface Plan {
  seat: number;
  turnCount: number;
  plays: Play[];
}

/** How many events each viewer has. Until the start nobody has any of their own, and `seats` is empty. */
export interface Cursors {
  outside: number;
  seats: number[];
}

export interface Room {
  id: string;
  origin: string;
  createdAt: number;
  staged: boolean;
  settings: Settings;
  /** Decides the deal, and is published with the record. */
  serverKey: string;
  commitment: string;
  /** Signs links and addresses, and is never published. */
  secret: string;
  /** The browsers' randomness as the start froze it. */
  randomness: string[];
  /** The last id given to a member or a motion. */
  serial: number;
  /** In seat order. */
  members: Member[];
  moderator: Member | null;
  /** A member's id; null while a lobby has no people. */
  host: number | null;
  /** The table has resumed by vote, so the host's next pause needs a vote too. */
  hostOverruled: boolean;
  game: GameState | null;
  movedAt: number;
  clock: Clock | null;
  pausedAt: number | null;
  sleeping: boolean;
  plan: Plan | null;
  motions: Motion[];
  offers: Offer[];
  rematch: string | null;
  outbox: Item[];
  channel: NewsChannel | null;
  cursors: Cursors;
  logRows: number;
}
