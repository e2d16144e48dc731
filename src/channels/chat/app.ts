// What a chat app must do. The conversation itself is written once, in src/conversation, and knows no app.
import { MINUTE_MS } from "../../base/durations.ts";
import type { ChatAppName } from "../../protocol/chat-apps.ts";
import type { Language } from "../../protocol/language.ts";
import type { ChannelWarning } from "../../protocol/routes/host.ts";
import type { SendResult } from "../sending.ts";
import type { Panel } from "./panel.ts";
import type { AppSettings, ChatEnv } from "./settings.ts";

export interface Chat {
  app: ChatAppName;
  /** A private chat's id is its user's. */
  id: string;
  isGroup: boolean;
}

export interface Profile {
  name: string;
  /** Null if the app does not say, or the game does not speak it. */
  language: Language | null;
}

/** Who has opened the table inside the app, by the app's own word. */
export interface Visitor extends Profile {
  user: string;
  /** The group that their link names. */
  group: string | null;
  /** True only if the proof says that the bot may write to them first. */
  allowsMessages: boolean;
}

export type Happening =
  | { type: "text"; text: string; isEdit?: true }
  | { type: "press"; data: string }
  /** A sticker, a picture, or a group's own talk, of which nothing is kept. */
  | { type: "other" }
  /** The bot was befriended, unblocked, allowed to write, or put into a group. */
  | { type: "added" }
  /** The bot was blocked or put out of a group. */
  | { type: "removed" }
  | { type: "members-left"; users: string[] }
  | { type: "moved"; to: string };

/** One thing that happened in a chat. */
export interface Delivery {
  /** The same if the service delivers it again. */
  id: string;
  chat: Chat;
  /** Null if the app does not say, as for an anonymous admin. */
  user: string | null;
  /** Null where it takes a request to find out. */
  profile: Profile | null;
  at: number;
  receivedAt: number;
  happening: Happening;
  /** What lets the bot answer: LINE's reply token, or the id of a press in Telegram. */
  ticket: string | null;
  /** The message that was written, or whose button was pressed. */
  message: string | null;
  /** In a chat that is divided into topics. */
  topic?: string;
}

/** Asked for by the one who pressed. It must show in no notification and no preview. */
export interface Secret {
  title: string;
  text: string;
}

export interface Outgoing {
  /** At least one, and no more than the app takes at once. */
  panels: Panel[];
  /** Of the delivery that this answers. */
  ticket?: string | null;
  /** For a message that answers nothing: the same at every attempt. */
  key?: string;
  /** In an app without pop-ups. */
  secret?: Secret;
  /** A message that the panel takes the place of, where messages can be edited. */
  replaces?: string | null;
  topic?: string;
}

/** What answers a delivery at once or not at all, and leaves no message. */
export interface Reaction {
  /** Of a press. */
  ticket: string | null;
  popUp?: { text: string; isSecret: boolean };
  /** A link into the private chat, which the presser's app then follows. */
  opens?: string;
  /** A message of the user's to take out of the chat. */
  erases?: string | null;
}

/** `moved`: a group has a new id. `lacksCall`: the service took it only without its mentions. */
export type Posted = (SendResult & { message?: string; lacksCall?: true }) | { status: "moved"; to: string };

export interface ChatApp {
  settings(env: ChatEnv): AppSettings | null;
  /** The most that a pop-up holds, or null if the app has none. */
  popUpLength: number | null;
  /** False where that would cost too much, so that a group hears its news only in replies. */
  writesToGroups: boolean;
  /** Whether a tap in a group comes back as a line of words, by `tap-lines.ts`. */
  tapsPostLines?: true;
  /** In an app where an answer needs its delivery's ticket: how long that is good for. */
  ticketMs?: number;
  panelsAtOnce: number;
  /** In an app that throws away what is sent to a stranger: how long after their last message it still arrives. */
  strangerMs?: number;
  /** For those whose own language is not known. */
  language: Language;
  isGenuine(settings: AppSettings, headers: Headers, body: Uint8Array): boolean;
  deliveriesIn(body: string): Delivery[];
  /** Opens the private chat, and sends `/start TOKEN` there. Where the user must send that by hand, it reads as `saying`. */
  startLink(settings: AppSettings, token: string, saying: string): Promise<string>;
  /** What a `tableUrl` needs. Never throws: null where the table does not open inside the app. */
  pageId(settings: AppSettings): Promise<string | null>;
  /** Refuses a proof that is forged, stale, or made for another bot. */
  visitorOf(settings: AppSettings, proof: string): Promise<Visitor>;
  /** Lets the user pick a chat, and sends the address there. */
  shareLink(url: string): string;
  /** In an app where a command can be addressed to one bot of several. */
  botName?(settings: AppSettings): Promise<string>;
  /** In an app where only the bot's friends can be reached for long. */
  friendLink?(settings: AppSettings): Promise<string>;
  /** Null if the service does not know the user, or in a group does not count them as a member. Throws if it cannot say. */
  profileOf?(settings: AppSettings, chat: Chat, user: string): Promise<Profile | null>;
  /** In an app with a monthly quota of messages that answer nothing. Never throws: null if the service cannot say. */
  isQuotaSpent?(settings: AppSettings): Promise<boolean | null>;
  groupName(settings: AppSettings, group: string): Promise<string | null>;
  /** Whether the service answers, and takes the bot's token. It sends no message, and never throws. */
  ping(settings: AppSettings): Promise<SendResult>;
  /** What is wrong in the service's own settings. Throws only if no answer comes. */
  warnings(settings: AppSettings): Promise<ChannelWarning[]>;
  /** In an app that has pop-ups. Never throws. */
  react?(settings: AppSettings, chat: Chat, reaction: Reaction): Promise<void>;
  /** Never throws. */
  post(settings: AppSettings, chat: Chat, outgoing: Outgoing): Promise<Posted>;
}

export const languageTagged = (tag: string | undefined): Language | null =>
  /^th\b/i.test(tag ?? "") ? "th" : /^en\b/i.test(tag ?? "") ? "en" : null;

/** A host may change a bot's settings at any time. */
const REMEMBERED_MS = 10 * MINUTE_MS;

/** Asks now and then for each bot, and again after a failure. While the service is down, its last answer holds. */
export function remembered<Answer>(
  ask: (settings: AppSettings) => Promise<Answer>,
): (settings: AppSettings) => Promise<Answer> {
  const known = new Map<string, { answer: Answer; at: number }>();
  return async (settings) => {
    const last = known.get(settings.token);
    if (last && Date.now() < last.at + REMEMBERED_MS) return last.answer;
    const answer = await (last ? ask(settings).catch(() => last.answer) : ask(settings));
    known.set(settings.token, { answer, at: Date.now() });
    return answer;
  };
}
