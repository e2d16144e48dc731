// The doors for LINE and Telegram, and the links that tie a private chat to a seat.

import { logFault } from "../base/log.ts";
import { checked, parseJson, Refusal } from "../base/refusal.ts";
import { unwrap } from "../base/rpc.ts";
import type { Delivery } from "../channels/chat/app.ts";
import { CHAT_APPS, conversationAt } from "../channels/chat/apps.ts";
import type { AppSettings } from "../channels/chat/settings.ts";
import { commandIn } from "../conversation/group/commands.ts";
import { asRulesCommand } from "../conversation/teaching.ts";
import { linkTokensIn, newLinkToken } from "../conversation/tokens.ts";
import { CHAT_WORDS } from "../conversation/words.ts";
import { isAppFailing } from "../host/status.ts";
import { answerTest } from "../host/test-messages.ts";
import { leaveSeat } from "../person/games.ts";
import { readPerson } from "../person/objects.ts";
import { CHAT_APP_NAMES, CHAT_APP_TITLES, type ChatAppName } from "../protocol/chat-apps.ts";
import { type ChatLinks, chatRoutes } from "../protocol/routes/chat.ts";
import { gameRoutes } from "../protocol/routes/game.ts";
import type { ShownFollower } from "../room/chat-apps.ts";
import { type App, mount, type Sent } from "./mount.ts";
import { type AppContext, idOf, originOf } from "./request.ts";
import { callOf, roomOf } from "./rooms.ts";

/** Of one message. Each costs a request to an object. */
const PASTED_LINKS = 5;

export function settingsOf(c: AppContext, app: ChatAppName): AppSettings {
  const settings = CHAT_APPS[app].settings(c.env);
  if (!settings) throw new Refusal("no-such-route", `This server is not set up for ${CHAT_APP_TITLES[app]}`);
  return settings;
}

/** A group's own talk goes no further than this. Of a question about the rules, only the term does. */
function withoutTalk(delivery: Delivery): Delivery {
  if (!delivery.chat.isGroup || delivery.happening.type !== "text") return delivery;
  const text = asRulesCommand(delivery.happening.text);
  if (text) return { ...delivery, happening: { ...delivery.happening, text } };
  return commandIn(delivery) ? delivery : { ...delivery, happening: { type: "other" } };
}

/** A link that someone has pasted into a group is used up, before a friend can tap it and get their seat. */
async function spoilPastedLinks({ env }: AppContext, { id, chat, happening }: Delivery): Promise<void> {
  if (!chat.isGroup || happening.type !== "text") return;
  const holders = linkTokensIn(happening.text)
    .slice(0, PASTED_LINKS)
    .flatMap((token) => CHAT_APP_NAMES.map((app) => conversationAt(env, { app, id: token })));
  await Promise.all(holders.map((holder) => unwrap(holder.takeLink(id))));
}

function deliveriesIn(app: ChatAppName, body: Uint8Array): Delivery[] {
  try {
    return CHAT_APPS[app].deliveriesIn(new TextDecoder().decode(body));
  } catch {
    throw new Refusal("malformed", `The body is no delivery of ${CHAT_APP_TITLES[app]}'s`);
  }
}

async function webhook(c: AppContext, app: ChatAppName): Promise<Record<string, never>> {
  const settings = settingsOf(c, app);
  const body = await c.req.bytes();
  if (!CHAT_APPS[app].isGenuine(settings, c.req.raw.headers, body)) {
    throw new Refusal("wrong-token", `This delivery does not prove that it comes from ${CHAT_APP_TITLES[app]}`);
  }
  const origin = originOf(c);
  const all = deliveriesIn(app, body);
  await Promise.all(all.map((delivery) => spoilPastedLinks(c, delivery)));
  const byChat = Map.groupBy(all.map(withoutTalk), ({ chat }) => chat.id);
  await Promise.all(
    [...byChat].map(async ([chat, deliveries]) => {
      const areTests = await Promise.all(deliveries.map((delivery) => answerTest(c.env, settings, delivery)));
      const others = deliveries.filter((_, place) => !areTests[place]);
      if (others.length > 0) await unwrap(conversationAt(c.env, { app, id: chat }).receive(others, origin));
    }),
  );
  return {};
}

const followersOf = (c: AppContext, sent: Sent): Promise<ShownFollower[]> =>
  unwrap(roomOf(c).followersOf(callOf(c, sent)));

async function chatLinks(c: AppContext, sent: Sent): Promise<ChatLinks> {
  const followers = await followersOf(c, sent);
  const apps = CHAT_APP_NAMES.filter((app) => CHAT_APPS[app].settings(c.env)).map(async (app) => {
    const accounts = followers.filter(({ channels }) => channels.includes(app));
    const [persons, isQuotaSpent, failing] = await Promise.all([
      Promise.all(accounts.map(({ person }) => readPerson(c.env, person))),
      accounts.length > 0 && CHAT_APPS[app].isQuotaSpent?.(settingsOf(c, app)),
      isAppFailing(c.env, app),
    ]);
    const spent = isQuotaSpent || persons.some(({ contacts }) => contacts.some(({ problem }) => problem === "spent"));
    return { app, linked: accounts.length > 0, removable: accounts.some(({ byLink }) => byLink), spent, failing };
  });
  return { apps: await Promise.all(apps) };
}

/** It holds the bot's name, which the service must give. */
export async function startLink(c: AppContext, app: ChatAppName, token: string, saying: string): Promise<string> {
  return CHAT_APPS[app].startLink(settingsOf(c, app), token, saying).catch((error: unknown) => {
    logFault(app, error);
    throw new Refusal("chat-app-down", `${CHAT_APP_TITLES[app]} does not answer this server; it is safe to try again`);
  });
}

export const chatApps: App = mount(chatRoutes, {
  lineWebhook: (c) => webhook(c, "line"),
  telegramWebhook: (c) => webhook(c, "telegram"),

  chatLinks,
  async makeChatLink(c, sent) {
    const reply = await unwrap(roomOf(c).serve("makeLink", { ...callOf(c, sent), input: "{}" }));
    const { app, language = null } = sent.input();
    const seat = checked(gameRoutes.makeLink.output, parseJson(reply.body ?? "")).url.replace(/.*#seat=/, "");
    const token = newLinkToken();
    const { sayings } = CHAT_WORDS[language ?? CHAT_APPS[app].language].chat;
    const url = await startLink(c, app, token, sayings.link);
    await unwrap(conversationAt(c.env, { app, id: token }).holdLink({ game: idOf(c), seat, language }));
    return { url };
  },
  // An account that took the seat itself stays: a browser that it has let in cannot put it out.
  async removeChatLink(c, sent) {
    const followers = await followersOf(c, sent);
    const { app } = sent.input();
    const linked = followers.filter(({ channels, byLink }) => byLink && channels.includes(app));
    await Promise.all(linked.map(({ person }) => leaveSeat(c.env, person, idOf(c))));
    return chatLinks(c, sent);
  },
});
