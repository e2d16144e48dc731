import { DurableObject } from "cloudflare:workers";
import { MINUTE_MS } from "../base/durations.ts";
import type { Delivery } from "../channels/chat/app.ts";
import { CHAT_APPS, conversationAt } from "../channels/chat/apps.ts";
import type { Mention } from "../channels/chat/panel.ts";
import type { Notice } from "../channels/notice.ts";
import type { SendResult } from "../channels/sending.ts";
import type { Env } from "../env.ts";
import { isSame } from "../protocol/changes.ts";
import type { Language } from "../protocol/language.ts";
import { announce, noteSeated, receiveInGroup } from "./group.ts";
import { receiveInPrivate, remind } from "./private/private.ts";
import { type ChatState, newChatState, type PendingLink } from "./state.ts";
import { Talk } from "./talk.ts";

/** Raise this with any change to state.ts, and upgrade the older formats in `#read`. */
const CONVERSATION_FORMAT = 1;
const DELIVERIES_REMEMBERED = 200;
const LINK_MS = 15 * MINUTE_MS;
const UNKNOWN_CHAT: SendResult = { status: "gone", cause: "unknown chat" };

/** One private chat or group in one app, or one link that waits to be opened. Each public method is an entry point. */
export class Conversation extends DurableObject<Env> {
  #queue: Promise<unknown> = Promise.resolve();

  async receive(delivery: Delivery, origin: string): Promise<void> {
    await this.#work(newChatState(delivery.chat, origin), async (talk) => {
      const { state } = talk;
      if (state.handled.includes(delivery.id)) return;
      state.origin = origin;
      if (!state.chat.isGroup) await receiveInPrivate(talk, delivery);
      else if (!(await receiveInGroup(talk, delivery))) return;
      state.handled = [...state.handled, delivery.id].slice(-DELIVERIES_REMEMBERED);
    });
  }

  async remind(notice: Notice, key: string): Promise<SendResult> {
    return (await this.#work(null, (talk) => remind(talk, notice, key))) ?? UNKNOWN_CHAT;
  }

  async announce(game: string): Promise<SendResult> {
    return (await this.#work(null, (talk) => announce(talk, game))) ?? UNKNOWN_CHAT;
  }

  /** Gives the group's language, for a newcomer whose own is not known. */
  seated(game: string, member: Mention): Promise<Language | null> {
    return this.#work(null, async (talk) => {
      const { chat, group, language } = talk.state;
      if (group.movedTo !== null) return conversationAt(this.env, chat.app, group.movedTo).seated(game, member);
      await noteSeated(talk, game, member);
      return language;
    });
  }

  /** A group that has a new id hands over its club and its game. */
  async takeOver({ chat, origin, language, group }: ChatState): Promise<void> {
    await this.#work(newChatState(chat, origin), async ({ state }) => {
      if (state.group.club === null)
        Object.assign(state, { language, group: { ...group, lobbyMessage: null, movedTo: null } });
    });
  }

  async holdLink(link: PendingLink): Promise<void> {
    const expires = Date.now() + LINK_MS;
    this.ctx.storage.kv.put("link", { link, expires });
    await this.ctx.storage.setAlarm(expires);
  }

  pendingLink(): PendingLink | null {
    const held = this.ctx.storage.kv.get<{ link: PendingLink; expires: number }>("link");
    return held && Date.now() < held.expires ? held.link : null;
  }

  takeLink(): PendingLink | null {
    const link = this.pendingLink();
    this.ctx.storage.kv.delete("link");
    return link;
  }

  override async alarm(): Promise<void> {
    if (this.#read()) await this.#work(null, (talk) => talk.sendUnsent());
    else await this.ctx.storage.deleteAll();
  }

  #read(): ChatState | null {
    const stored = this.ctx.storage.kv.get<{ format: number; state: ChatState }>("chat");
    if (stored && stored.format > CONVERSATION_FORMAT) throw new Error("This chat was stored by a newer server");
    return stored?.state ?? null;
  }

  /**
   * Work waits on games and on the app's service, so it is done one piece at a time, in the order in which it came.
   * Null if there is no such chat, or its app has been turned off.
   */
  #work<Result>(blank: ChatState | null, work: (talk: Talk) => Promise<Result>): Promise<Result | null> {
    const done = this.#queue.then(async () => {
      const before = this.#read() ?? blank;
      const settings = before && CHAT_APPS[before.chat.app].settings(this.env);
      if (!before || !settings) return null;
      const state = structuredClone(before);
      try {
        return await work(new Talk(this.env, state, settings));
      } finally {
        if (!isSame(before, state)) this.ctx.storage.kv.put("chat", { format: CONVERSATION_FORMAT, state });
        if (state.unsent.length > 0) await this.ctx.storage.setAlarm(Math.max(state.quietUntil, Date.now()));
      }
    });
    this.#queue = done.catch(() => null);
    return done;
  }
}
