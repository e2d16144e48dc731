// What a Conversation object stores.
import type { Chat, Outgoing } from "../channels/chat/app.ts";
import type { Mention } from "../channels/chat/panel.ts";
import type { Language } from "../protocol/language.ts";
import type { Intent, Writing } from "./private/intent.ts";

/** Raise this with any change to these shapes, and upgrade the older formats where conversation.ts reads them. */
export const CONVERSATION_FORMAT = 1;

/** The buttons of one message in a private chat. The message holds only their numbers, which mean nothing elsewhere. */
export interface Keyboard {
  id: string;
  game: string | null;
  /** The prompt that was open when it was sent. */
  question: string | null;
  /** Something has been done in its game since. */
  isSpent: boolean;
  intents: Intent[];
}

export interface AccountState {
  /** `stopped` by /stop or by blocking the bot. */
  status: "new" | "linked" | "stopped";
  isFriend: boolean;
  /** The game of the last message. */
  focus: string | null;
  /** For each recent game, the `n` up to which its news has been told. */
  told: Record<string, number>;
  /** The games whose seats were taken on the page, and linked from there. */
  linkedGames: string[];
  keyboards: Keyboard[];
  /** How many have been sent. */
  serial: number;
  /** What a button has asked to be typed next. */
  awaited: { game: string; writing: Writing; until: number } | null;
  /** Where a secret that fills several pop-ups goes on. */
  popUp: { hash: string; page: number } | null;
  /** A reminder that must be tried again, word for word. */
  reminder: Outgoing | null;
  /** A reminder has been lost to the quota, and the person has not heard of that. */
  missedReminder: boolean;
}

export interface GroupState {
  club: string | null;
  /** Who runs the club, and the token that lets them. */
  founder: { user: string; token: string } | null;
  game: string | null;
  /** Games that the group has left unfinished for a new one, and does not go back to. */
  left: string[];
  /** The spectator's `n` up to which the group has had the news. */
  told: number;
  /** Who asked for the lobby, and hosts it once they sit. */
  opener: string | null;
  /** The message that shows the lobby, where it can be kept up to date. */
  lobbyMessage: string | null;
  /** Those who have joined a game from here, by the name of their seat. */
  members: Mention[];
  /** The group's new id, which has taken all of this over. */
  movedTo: string | null;
}

export interface ChatState {
  chat: Chat;
  /** The server's address, as the last delivery had it. */
  origin: string;
  language: Language | null;
  /** The ids of the latest deliveries. */
  handled: string[];
  /** Answers that the service could not take yet, oldest first. */
  unsent: Outgoing[];
  failures: number;
  /** Nothing is sent before then. */
  quietUntil: number;
  account: AccountState;
  group: GroupState;
}

export const newChatState = (chat: Chat, origin: string): ChatState => ({
  chat,
  origin,
  language: null,
  handled: [],
  unsent: [],
  failures: 0,
  quietUntil: 0,
  account: {
    status: "new",
    isFriend: false,
    focus: null,
    told: {},
    linkedGames: [],
    keyboards: [],
    serial: 0,
    awaited: null,
    popUp: null,
    reminder: null,
    missedReminder: false,
  },
  group: {
    club: null,
    founder: null,
    game: null,
    left: [],
    told: 0,
    opener: null,
    lobbyMessage: null,
    members: [],
    movedTo: null,
  },
});

/** What a link from the page stands for, until it is used. It has an object of its own, named by its token. */
export interface PendingLink {
  game: string;
  /** Opens the seat, as the page's own short-lived links do. */
  seat: string;
  language: Language | null;
}
