// The whole server beside services on loopback: `npm run connect`, polling, and telegram-test-api, which is not ours.
import { execFile } from "node:child_process";
import { createServer } from "node:http";
import TelegramServer from "telegram-test-api";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { poll } from "../../scripts/connect/poll.ts";
import { startServer } from "../../scripts/local-server.ts";
import { telegramSettings } from "../../src/channels/chat/settings.ts";
import { CHAT_WORDS } from "../../src/conversation/words.ts";
import { buttonOn, chatsOf } from "../support/chat/chats.ts";
import { LINE_VARS, lineStandIn } from "../support/chat/line.ts";
import { LIFF_VARS } from "../support/chat/line-login.ts";
import { answerCard } from "../support/chat/player.ts";
import { shownBy, startedByTelegramLink, TELEGRAM_VARS, telegramStandIn } from "../support/chat/telegram.ts";
import { onLoopback, serve } from "../support/loopback.ts";

const connect = (args, env) =>
  new Promise((resolve) => {
    execFile(process.execPath, ["scripts/connect.ts", ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

describe("npm run connect", () => {
  async function services() {
    const [line, telegram] = [lineStandIn(), telegramStandIn()];
    const env = {
      ...LINE_VARS,
      ...TELEGRAM_VARS,
      LINE_BASE_URL: await serve(line),
      TELEGRAM_BASE_URL: await serve(telegram),
    };
    return { line, telegram, env };
  }

  test("registers both webhooks and the command menu, and says what is left", async () => {
    const { line, telegram, env } = await services();
    const { code, stdout } = await connect(["https://hunt.test/"], env);
    expect([code, line.refusals, telegram.refusals]).toEqual([0, [], []]);
    expect(line.webhook.endpoint).toBe("https://hunt.test/api/line/webhook");
    expect(telegram.webhook).toMatchObject({
      url: "https://hunt.test/api/telegram/webhook",
      secret_token: "telegram-secret",
    });
    expect(telegram.menus.map(({ scope, language_code = "" }) => scope.type + language_code).sort()).toEqual([
      "all_group_chats",
      "all_group_chatsth",
      "all_private_chats",
      "all_private_chatsth",
    ]);
    expect(stdout).toMatch(/Use webhook.*Allow bot to join group chats/s);
  });

  test("gives LINE one rich menu, however often it runs, and leaves the account's others alone", async () => {
    const { line, env } = await services();
    line.richMenus.push({ name: "The host's own", richMenuId: "richmenu-0" });
    for (const _ of [1, 2]) expect((await connect(["https://hunt.test"], env)).stdout).toContain("rich menu is set");
    expect([line.richMenus.length, line.richMenus[1], line.refusals]).toEqual([2, line.defaultMenu, []]);
    expect(line.defaultMenu.areas.map(({ action }) => action.data)).toEqual(["/status", "/role", "/rules", "/games"]);
  });

  test("creates the LIFF app once, moves it with the server, and has LINE check the cards", async () => {
    const { line, env } = await services();
    const { LINE_LIFF_ID: id, ...login } = LIFF_VARS;
    expect((await connect(["https://hunt.test"], env)).stdout).toMatch(
      /create a LINE Login channel.*hunt.test\/in\/telegram/s,
    );
    expect(line.login.apps).toEqual([]);
    for (const _ of [1, 2])
      expect((await connect(["https://hunt.test"], { ...env, ...login })).stdout).toContain(`LINE_LIFF_ID=${id}`);
    const { stdout } = await connect(["https://moved.test"], { ...env, ...LIFF_VARS });
    expect(stdout).toMatch(/accepts the game's cards.*shareTargetPicker.*Published/s);
    expect(stdout).not.toContain("LINE_LIFF_ID=");
    expect(line.login.apps).toMatchObject([
      { liffId: id, view: { url: "https://moved.test/in/line" }, scope: ["openid", "profile", "chat_message.write"] },
    ]);
    expect(line.defaultMenu.areas.at(-1).action.uri).toBe(`https://liff.line.me/${id}`);
    expect(line.validated.map(({ text }) => text).join()).toMatch(/Who is in\?.*It is your turn.*ถึงตาของคุณ/s);
    expect(line.refusals).toEqual([]);
  });

  test("a wrong Login secret is named, and costs the rest nothing", async () => {
    const { env } = await services();
    const { stdout } = await connect(["https://hunt.test"], { ...env, ...LIFF_VARS, LINE_LOGIN_CHANNEL_SECRET: "old" });
    expect(stdout).toMatch(/does not accept LINE_LOGIN_CHANNEL_ID.*rich menu is set/s);
  });

  test("names a wrong token without printing it, and still connects the other app", async () => {
    const { line, env } = await services();
    const { code, stdout, stderr } = await connect(
      ["https://hunt.test", "--var", "TELEGRAM_BOT_TOKEN:1:wrong-token"],
      env,
    );
    expect([code, stderr.trim()]).toEqual([
      1,
      "Telegram is not connected: Telegram does not accept TELEGRAM_BOT_TOKEN.",
    ]);
    expect(stdout).toContain(line.webhook.endpoint);
  });

  test("wants an origin", async () => {
    expect(await connect(["hunt.test"], (await services()).env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("ORIGIN must be"),
    });
  });
});

test("polling leaves a bot alone whose webhook is set", async () => {
  const telegram = telegramStandIn();
  telegram.webhook = { url: "https://hunt.test/api/telegram/webhook" };
  const settings = telegramSettings({ ...TELEGRAM_VARS, TELEGRAM_BASE_URL: await serve(telegram) });
  const log = vi.fn();
  await poll({ settings, origin: settings.baseUrl, signal: new AbortController().signal, log });
  expect(log.mock.calls).toEqual([[expect.stringContaining("already delivers to https://hunt.test")]]);
  expect([telegram.webhook.url, telegram.menus, telegram.refusals]).toEqual([
    "https://hunt.test/api/telegram/webhook",
    [],
    [],
  ]);
});

/** telegram-test-api as a service for `chatsOf`. Each deed waits until the bot has answered it. */
function throughTestApi(api, url, token) {
  const written = new Map();
  let serial = 0;
  const note = () => {
    for (const { messageId, message } of api.storage.botMessages) {
      if (written.get(messageId)?.raw === message) continue;
      written.delete(messageId);
      written.set(messageId, { ...shownBy(message), id: messageId, raw: message });
    }
  };
  api.on("AddedBotMessage", note).on("EditedMessageText", note);
  const messagesIn = ({ id }) => [...written.values()].filter(({ raw }) => raw.chat_id === id);

  async function answered(chat, user, deed) {
    const client = api.getClient(token, {
      userId: user.id,
      chatId: chat.id,
      firstName: user.name,
      type: chat.members ? "group" : "private",
    });
    client.url = url;
    const before = messagesIn(chat).at(-1);
    await deed(client);
    await vi.waitUntil(() => messagesIn(chat).at(-1) !== before, { timeout: 30_000, interval: 5 });
  }

  return {
    newChat: (fields) => ({ id: fields.members ? -++serial : ++serial, ...fields }),
    messagesIn,
    startedBy: startedByTelegramLink,
    write: (chat, user, words) => answered(chat, user, (client) => client.sendMessage(client.makeMessage(words))),
    press: (chat, user, { data }, { id }) =>
      answered(chat, user, (client) =>
        client.sendCallback(client.makeCallbackQuery(data, { message: { message_id: id } })),
      ),
  };
}

test("with a token alone, a group plays to a win and a rematch through telegram-test-api", async () => {
  const api = new TelegramServer();
  const url = await onLoopback(createServer(api.webServer));
  // Here time is real, and a reminder could replace a card between two taps. So none comes, and the players ask.
  const vars = { TELEGRAM_BOT_TOKEN: "1692:test-api", TELEGRAM_BASE_URL: url, REMINDER_DELAY_SECONDS: "3600" };
  const outbound = async (request) => {
    expect(new URL(request.url).origin).toBe(url);
    return fetch(request.url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: await request.text(),
    });
  };
  const server = await startServer({ vars, outbound, apiOnly: true });
  const polling = new AbortController();
  const polled = poll({
    settings: telegramSettings(vars),
    origin: server.origin,
    signal: polling.signal,
    log: () => {},
  });
  onTestFinished(async () => {
    polling.abort();
    await polled;
    await server.stop();
  });

  const { chat } = CHAT_WORDS.en;
  const chats = chatsOf(throughTestApi(api, url, vars.TELEGRAM_BOT_TOKEN));
  const users = ["Ann", "Ben", "Cy", "Dao"].map((name) => chats.person(name));
  const [ann] = users;
  const group = chats.group(users);
  for (const user of users) await user.say("/start");
  await group.say(ann, "/new");
  for (const user of users) await group.tap(user, chat.lobby.join);
  for (const label of [chat.lobby.choosePace, "No deadlines", chat.lobby.start]) await group.tap(ann, label);

  const met = new Set();
  while (!buttonOn(ann.card, chat.playAgain)) {
    for (const user of users) {
      await user.say("/status");
      await answerCard(user, met);
    }
  }
  await group.say(ann, "/status");
  // The whole game's news may take several messages.
  await vi.waitFor(() => expect(group.card.text).toMatch(/^.*The (town wins|witches win)/), { timeout: 30_000 });
  expect([...met]).toEqual(expect.arrayContaining(["dawn", "turn"]));
  await group.tap(users[1], chat.playAgain);
  await group.tap(ann, chat.lobby.join);
  await vi.waitFor(() => expect(group.card.text).toContain("1. Ben (host)\n2. Ann"), { timeout: 30_000 });
});
