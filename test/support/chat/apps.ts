// For tests inside workerd: LINE and Telegram, played by stand-ins in this process.
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { hashOf } from "../../../src/base/signing.ts";
import { conversationAt } from "../../../src/channels/chat/apps.ts";
import { newChatState } from "../../../src/conversation/state.ts";
import { CHAT_WORDS } from "../../../src/conversation/words.ts";
import { GameStore } from "../../../src/room/game-store.ts";
import { newRoomDeal } from "../../../src/room/lobby/state.ts";
import { useOutside } from "../mailbox.ts";
import { api, evict, fetchWorker, inRoom, ORIGIN } from "../room.ts";
import { buttonOn, chatsOf } from "./chats.ts";
import { LINE_VARS, lineStandIn } from "./line.ts";
import { TELEGRAM_VARS, telegramStandIn } from "./telegram.ts";

export const APPS = ["line", "telegram"];
export const CHAT_VARS = { ...LINE_VARS, ...TELEGRAM_VARS };

/** The words of the buttons and messages that this person gets. */
export const wordsOf = ({ language }) => CHAT_WORDS[language].chat;

/** One app's stand-in and its chats. */
export function standInFor(name) {
  const objectOf = ({ id }) => conversationAt(env, { app: name, id });
  const groups = new Set();
  /** Whether it has anything that is due and that it has not tried yet. */
  const isAtWork = (chat) =>
    runInDurableObject(objectOf(chat), (_, { storage: { kv } }) => {
      const { outbox = [], heldUntil = 0 } = kv.get("chat")?.state ?? {};
      const items = [...(kv.get("inbox")?.jobs ?? []), ...(heldUntil <= Date.now() ? outbox : [])];
      return items.some(({ due }) => due <= Date.now());
    });

  async function finish(chat) {
    while (!service.isStalled && (await isAtWork(chat))) await scheduler.wait(5);
  }

  /** On a busy machine the work may go on after the answer, and a group hears of a newcomer in its own time. */
  async function deliver(path, request, chat) {
    const start = performance.now();
    const response = await fetchWorker(ORIGIN + path, { method: "POST", ...request });
    if (chat?.members) groups.add(chat);
    if (chat && performance.now() - start > 1000) await finish(chat);
    // Joining is the work of a private chat and a group, in either order.
    if (chat?.members && /join|again|เข้าร่วม/.test(request.body))
      for (const member of chat.members) await finish(member);
    if (/join|again|เข้าร่วม|"follow"/.test(request.body)) for (const group of groups) await finish(group);
    return response;
  }

  const service = { line: lineStandIn, telegram: telegramStandIn }[name](deliver);
  const { person, group } = chatsOf(service);
  return {
    name,
    service,
    person,
    group,
    objectOf,
    deliver,
    finish,
    restart: (chat) => runInDurableObject(objectOf(chat), (_, state) => state.abort()).catch(() => {}),
    serves: ({ url }) => new URL(url).hostname === `${name}.test`,
    storedBy: (chat) => runInDurableObject(objectOf(chat), (_, { storage }) => JSON.stringify([...storage.kv.list()])),

    /** Links a seat from the page, as its owner would. */
    async link(seat, user) {
      await user.open((await seat.post("/chat-links", { app: name })).url);
      return user;
    },

    /** Has a group follow a game that was not opened from it. */
    async follow(group, { id }, users) {
      const state = newChatState({ app: name, id: group.id, isGroup: true }, ORIGIN);
      Object.assign(state.group, { following: [{ game: id, told: 0 }], members: users.map((user) => user.id) });
      await objectOf(group).takeOver(state);
      await finish(group);
    },

    /** What was last shown to this person alone. */
    secretOf: (user) => (name === "line" ? user.messages.at(-2).text : user.popUps.at(-1)),

    /** Moves the clock to when a chat tries again what it could not send. */
    async retry(chat) {
      vi.setSystemTime(await runInDurableObject(objectOf(chat), (_, { storage }) => storage.getAlarm()));
      await runDurableObjectAlarm(objectOf(chat));
      await finish(chat);
    },
  };
}

/** The game that a group's card is about, for a spectator. */
export function gameOf(group) {
  const [, id] = /\/g\/(\w+)/.exec(
    buttonOn({ buttons: group.card.buttons.filter(({ url }) => url?.startsWith(ORIGIN)) }, /./).url,
  );
  return api.viewer(id);
}

/** Makes a lobby's deal the same at every run. */
export async function fixDeal(game, seed) {
  const deal = newRoomDeal(hashOf(seed));
  await inRoom(game, (state) => new GameStore(state, env).change(({ room }) => Object.assign(room.deal, deal)));
  await evict(game);
}

/** Turns both apps on for each test, and fails it if the named one has had to refuse a call. */
export function useChatApp(name, vars = {}) {
  const outside = useOutside({ ...CHAT_VARS, ...vars });
  const app = { outside };
  beforeEach(() => {
    const other = outside.respond;
    Object.assign(app, standInFor(name));
    outside.respond = (request) => (app.serves(request) ? app.service.respond(request) : other(request));
  });
  afterEach(() => expect(app.service.refusals).toEqual([]));

  /** `fault` answers the calls that send a message, and is handed the real service. Gives what ends it. */
  app.spoil = (fault) => {
    const { respond } = outside;
    const isMessage = ({ url }) => /message\/(reply|push)|sendMessage|editMessage/.test(url);
    outside.respond = (request) => (isMessage(request) ? fault(request, respond) : respond(request));
    return () => {
      outside.respond = respond;
    };
  };

  /** A staged game, with a person in the app for each of the first seats. */
  app.stage = async (position, settings, linked = 1, language = "en") => {
    const game = await api.stage(position, settings);
    const { seats } = await game.view();
    const users = [];
    for (const [seat, { name: player }] of seats.slice(0, linked).entries()) {
      users.push(await app.link(game.seats[seat], app.person(player, language)));
    }
    return { game, users };
  };

  /** A group whose members have all joined the lobby that the first one opened. */
  app.lobby = async (names, language = "en") => {
    const users = names.map((player) => app.person(player, language));
    const group = app.group([...users]);
    await group.say(users[0], language === "th" ? "เริ่มเกม" : "/new");
    for (const user of users) await group.join(user);
    return { group, users, game: gameOf(group) };
  };
  return app;
}
