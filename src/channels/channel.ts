// What every way of reaching people has in common. A new one is a folder beside this file and a row in table.ts.
import type { Env } from "../env.ts";
import type { ChannelName, GroupChannelName } from "../protocol/channels.ts";
import type { AnyEvent } from "../protocol/events.ts";
import type { Language } from "../protocol/language.ts";
import type { View } from "../protocol/view.ts";
import type { Bulletin, ClubInvitation, Feedback, Notice, Reason } from "./notice.ts";
import type { SendResult } from "./sending.ts";

/** Where one channel finds a person. */
export interface Contact {
  channel: ChannelName;
  /** A mail address, a push endpoint, a chat's id. */
  address: string;
  /** Whatever else the channel needs in order to send there. Nothing else reads it. */
  details: Record<string, string>;
}

export interface Recipient extends Contact {
  language: Language;
  /** The same for every attempt at one message to this contact, for services that drop a repeat. */
  key: string;
}

export interface Channel {
  /** Whether this server is set up for it. */
  isOn(env: Env): boolean;
  /** What it tells people of. It gets a notice with these reasons alone, and no notice without one. */
  reasons: readonly Reason[];
  /** Whether it is quick and cheap enough for a game at a live pace. */
  live: boolean;
  /** Whether it tells a person first unless they have picked another. */
  leadsByDefault?: boolean;
  remind(env: Env, notice: Notice, to: Recipient): Promise<SendResult>;
  /** For a channel that cannot answer a player's command in the request that brought it. */
  answer?(env: Env, feedback: Feedback, to: Recipient): Promise<SendResult>;
  invite?(env: Env, invitation: ClubInvitation, to: Recipient): Promise<SendResult>;
}

/** Where a game's public news goes. */
export interface Group {
  channel: GroupChannelName;
  /** A webhook, a group chat's id. */
  address: string;
  language: Language;
}

export interface GroupChannel {
  /** Whether these public events are worth a message. Without it, all are. */
  wants?(events: AnyEvent[], view: View): boolean;
  announce(env: Env, bulletin: Bulletin, to: Group): Promise<SendResult>;
}
