// Linking a chat to a seat that was taken on the page, and unlinking it.
import { describe, expect, test } from "vitest";
import { joinToken } from "../../src/conversation/tokens.ts";
import { APPS, CHAT_VARS, useChatApp } from "../support/chat/apps.ts";
import { labelsOn } from "../support/chat/chats.ts";
import { newBrowser, setVars } from "../support/mailbox.ts";
import { api, HOUR, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);
  const linkOf = async (seat) => (await seat.post("/chat-links", { app: name })).url;
  const isLinked = async (seat) => (await seat.get("/chat-links")).apps.find((state) => state.app === name).linked;

  test("a link names its seat, works once, and can be undone", async () => {
    const game = await api.stage();
    const [ben, rival] = [app.person("Benjamin"), app.person("Rival")];
    const url = await linkOf(game.seats[1]);
    await ben.open(url);
    await rival.open(url);
    expect(ben.card.text).toContain("linked to Ben’s seat");
    expect(rival.card.text).toContain("That link has been used");
    expect(await isLinked(game.seats[1])).toBe(true);
    const welcome = ben.card;
    await ben.tap("Undo the link");
    expect(await isLinked(game.seats[1])).toBe(false);
    await ben.tap("My role", welcome);
    expect(ben.card.text).toContain("You no longer have a seat");
  });

  test("while the service is down, asking for a link says so, and works once it is back", async () => {
    const [ann] = (await api.stage()).seats;
    // The name of a bot is asked only once for each token.
    const undo = setVars({ LINE_CHANNEL_TOKEN: "unasked", TELEGRAM_BOT_TOKEN: "1692:unasked" });
    const { respond } = app.outside;
    for (const fault of [() => new Response("Bad gateway", { status: 502 }), () => Promise.reject(new TypeError())]) {
      app.outside.respond = fault;
      expect(await ann.send("POST", "/chat-links", { app: name })).toMatchObject({
        status: 502,
        code: "chat-app-down",
      });
    }
    undo();
    app.outside.respond = respond;
    await app.link(ann, app.person("Ann"));
    expect(await isLinked(ann)).toBe(true);
  });

  test("a link that the bot hears in a group links nobody", async () => {
    const game = await api.stage();
    const [ann, friend] = [app.person("Ann"), app.person("Friend")];
    const group = await app.group([ann, friend]);
    const [older, url] = [await linkOf(game.seats[0]), await linkOf(game.seats[0])];
    // In Telegram a bot hears only commands.
    await group.say(ann, `${name === "telegram" ? "/help" : "come and play"} ${older} ${url}`);
    for (const pasted of [older, url]) await friend.open(pasted);
    expect(friend.card.text).toContain("That link has been used");
    expect(await isLinked(game.seats[0])).toBe(false);
  });

  test("a link lapses after 15 minutes", async () => {
    const game = await api.stage();
    const url = await linkOf(game.seats[0]);
    await wait(game, 15 * MINUTE);
    await app.person("Ann").open(url);
    expect(await isLinked(game.seats[0])).toBe(false);
  });

  test("an account that sits in the game is refused, and the link is left for its owner", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage();
    const url = await linkOf(game.seats[1]);
    await ann.open(url);
    expect(ann.card.text).toContain("already has a seat");
    expect(await isLinked(game.seats[1])).toBe(false);
    await app.person("Ben").open(url);
    expect(await isLinked(game.seats[1])).toBe(true);
  });

  test("a link gives the account that seat alone, and the browser nothing", async () => {
    const browser = newBrowser();
    const [linked, other] = [
      await browser.send("POST", "/api/games", { name: "Ann" }),
      await browser.send("POST", "/api/games", { name: "Ann" }),
    ];
    const {
      game: own,
      users: [ann],
    } = await app.lobby(["Ann"]);
    await ann.open((await browser.send("POST", `/api/games/${linked.body.id}/chat-links`, { app: name })).body.url);
    await ann.say("/games");
    expect(
      labelsOn(ann.card)
        .slice(0, -2)
        .map((label) => label.split(" · ")[0]),
    ).toEqual([(await api.viewer(linked.body.id).view()).title, (await own.view()).title]);
    expect((await browser.get("/api/me/games")).games.map(({ id }) => id)).toEqual([other.body.id, linked.body.id]);
  });

  test.each([
    ["/stop", (user) => user.say("/stop")],
    ["blocking the bot", (user) => user.block()],
    ["the page", (_, seat) => seat.send("DELETE", `/chat-links/${name}`)],
  ])("%s unlinks", async (_, unlink) => {
    const {
      game,
      users: [ann],
    } = await app.stage({ turn: 3 });
    const welcome = ann.card;
    await unlink(ann, game.seats[0]);
    app.outside.requests.length = 0;
    await game.answerAll();
    await wait(game, HOUR);
    expect(app.outside.requests).toEqual([]);
    expect(await isLinked(game.seats[0])).toBe(false);
    await ann.say("/start");
    await ann.say("draw");
    await ann.tap("Draw next turn", welcome);
    expect((await game.view()).turn).toBe(0);
  });

  test("a seat that was taken in the chat is there again after /stop and /start", async () => {
    const {
      users: [ann],
    } = await app.lobby(["Ann"]);
    await ann.say("/stop");
    await ann.say("/bot");
    expect(ann.last.text).toContain("This chat is unlinked");
    await ann.say("/start");
    expect(ann.card.text).toContain("1. Ann (host)");
  });

  test("such a seat is not lost with an earlier link to the same game", async () => {
    const game = await api.lobby(2);
    const ben = await app.link(game.seats[1], app.person("Benny"));
    const welcome = ben.card;
    await ben.say("/status");
    await ben.tap("Leave");
    await ben.say(`/start ${joinToken(game.id, null)}`);
    await ben.tap("Undo the link", welcome);
    for (const text of ["/stop", "/start"]) await ben.say(text);
    expect(ben.card.text).toContain("2. Benny");
  });

  test("the route wants a seat, a known app, and one that is set up", async () => {
    const game = await api.stage();
    const ask = async (viewer, body) => (await viewer.send("POST", "/chat-links", body)).status;
    expect([await ask(game.spectator, { app: "fax" }), await ask(game.seats[0], { app: "fax" })]).toEqual([401, 400]);
    setVars(
      Object.fromEntries(
        Object.keys(CHAT_VARS)
          .filter((key) => !key.endsWith("URL"))
          .map((key) => [key, ""]),
      ),
    );
    expect(await ask(game.seats[0], { app: name })).toBe(404);
    expect(await game.seats[0].get("/chat-links")).toEqual({ apps: [] });
    expect((await api.send("POST", `/api/${name}/webhook`, { body: {} })).status).toBe(404);
  });
});
