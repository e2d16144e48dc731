// What the two services ask of a bot, and how they fail.
import { describe, expect, test, vi } from "vitest";
import { GameClient } from "../../src/conversation/game-client.ts";
import { APPS, gameOf, useChatApp } from "../support/chat/apps.ts";
import { api, DAY, HOUR, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const FOUR = ["Ann", "Ben", "Cy", "Dao"];

/** The service fails the next call that sends a message. With `isTaken` it has sent it all the same. */
function failOnce(app, { isTaken = false } = {}) {
  const mend = app.spoil((request, respond) => {
    mend();
    if (isTaken) respond(request);
    return new Response("<html>Bad gateway</html>", { status: 502 });
  });
}

describe.each(APPS)("%s", (name) => {
  const app = useChatApp(name);

  test("a delivery that proves nothing gets 401, before its body is read", async () => {
    const forged = { "x-line-signature": "AAAA", "X-Telegram-Bot-Api-Secret-Token": "guess" };
    for (const headers of [{}, forged]) {
      expect((await api.send("POST", `/api/${name}/webhook`, { headers, body: "not JSON" })).status).toBe(401);
    }
  });

  test("a repeated delivery acts and is answered once", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage();
    await ann.say("say hello");
    const before = ann.messages.length;
    expect((await app.service.deliverAgain()).status).toBe(200);
    expect(await game.eventsOf("message")).toHaveLength(1);
    expect(ann.messages).toHaveLength(before);
  });

  test("a delivery is answered while the service is still slow, and its move waits for no answer", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage();
    const { respond } = app.outside;
    app.service.isStalled = true;
    app.outside.respond = async (request) => {
      while (app.service.isStalled) await scheduler.wait(20);
      return respond(request);
    };
    expect((await ann.say("draw")).status).toBe(200);
    expect((await game.view()).turn).toBe(1);
    app.service.isStalled = false;
    await app.finish(ann);
    expect(ann.last.text).toContain("You drew 2 cards");
  });

  test("a move is not lost while its game cannot be reached", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage();
    vi.spyOn(console, "error").mockImplementation(() => {});
    const outage = vi.spyOn(GameClient.prototype, "submit").mockRejectedValue(new Error("The object was reset"));
    app.service.isStalled = true;
    expect((await ann.tap("Draw two cards")).status).toBe(200);
    outage.mockRestore();
    await app.retry(ann);
    expect((await game.view()).turn).toBe(1);
  });

  test("an answer that the service fails to take is sent again", async () => {
    const {
      users: [ann],
    } = await app.stage();
    failOnce(app);
    await ann.tap("Draw two cards");
    expect(ann.last.text).not.toContain("You drew");
    await app.retry(ann);
    expect(ann.last.text).toContain("You drew 2 cards");
  });

  test("a person is told that they are needed, and warned once", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage({ turn: 3 });
    await game.answerAll();
    await wait(game, DAY - MINUTE);
    expect(ann.messages.slice(1).map(({ preview }) => /(Time is short. )?It is your turn/.exec(preview)[0])).toEqual([
      "It is your turn",
      "Time is short. It is your turn",
    ]);
    await ann.tap("Draw two cards", ann.messages[1]);
    expect((await game.view()).turn).toBe(1);
  });
});

describe("LINE", () => {
  const app = useChatApp("line");

  test("its check of the webhook, which has no events, gets 200", async () => {
    expect((await app.service.send([])).status).toBe(200);
  });

  test("nothing is pushed but that a person is needed, or that their seat is offered", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage({ turn: 1 }, { turnSeconds: null });
    await game.seats[1].say("town", "@Ann where are you?");
    await game.seats[1].propose({ type: "pause" });
    await game.seats[0].put("/presence", { presence: "left" });
    await wait(game, HOUR);
    expect(app.service.pushes).toBe(0);
    await game.seats[1].propose({ type: "offer", seat: 0 });
    await wait(game, 2 * MINUTE);
    expect(app.service.pushes).toBe(1);
    await ann.tap(/keeping my seat/);
    expect((await game.view()).motions.map(({ proposal }) => proposal.type)).not.toContain("offer");
  });

  test("a question that was shown in a reply is not pushed", async () => {
    const {
      game,
      users: [ann, ben],
    } = await app.stage({ deck: ["night", "accusation"] }, {}, 2);
    await ann.tap("Draw two cards");
    await wait(game, HOUR);
    expect([ann.last.isPush, ben.last.isPush]).toEqual([false, true]);
  });

  test("a push whose answer is lost is tried again under its retry key, and arrives once", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage({ turn: 3 });
    await game.answerAll();
    failOnce(app, { isTaken: true });
    await wait(game, MINUTE);
    await game.seats[1].say("town", "Something new meanwhile");
    await wait(game, HOUR);
    expect(app.outside.requests.filter(({ url }) => url.endsWith("/push"))).toHaveLength(2);
    expect(ann.messages.filter(({ isPush }) => isPush)).toHaveLength(1);
  });

  test("with the quota spent, mail takes over, and the next reply and the page say so", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage({ turn: 3 });
    await app.service.add(ann.chat);
    const address = await app.outside.confirmAddress(game.seats[0]);
    app.service.quota = 0;
    await game.answerAll();
    await wait(game, 5 * MINUTE);
    expect(app.outside.mailsTo(address)).toHaveLength(1);
    expect((await game.seats[0].get("/chat-links")).apps[0]).toMatchObject({ app: "line", spent: true });
    await ann.say("hand");
    expect(ann.card.text).toContain("free LINE messages are used up");
    await ann.tap("Draw two cards");
    expect(ann.card.text).not.toContain("used up");
  });

  test("someone who is not the bot's friend is asked to become one", async () => {
    const {
      users: [ann],
    } = await app.stage();
    expect(ann.card.buttons[0].url).toBe("https://line.me/R/ti/p/%40hunt");
    await app.service.add(ann.chat);
    await ann.say("/new");
    expect(ann.card.text).not.toContain("friend,");
  });
});

describe("Telegram", () => {
  const app = useChatApp("telegram");

  test("retry_after is obeyed, and what waited goes out in order", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage({ turn: 3 });
    ann.chat.floodedUntil = Date.now() + 5 * MINUTE;
    await ann.say("/help");
    await ann.say("/games");
    await ann.tap("My role");
    await game.answerAll();
    await wait(game, 4 * MINUTE);
    expect([ann.messages.length, ann.popUps.length]).toEqual([1, 1]);
    await app.retry(ann);
    await wait(game, 5 * MINUTE);
    expect(ann.messages.slice(1).map(({ text }) => text.split("\n")[0])).toEqual([
      "🕯 Witch Hunt",
      "🕯 Your games",
      "🕯 It is your turn",
    ]);
  });

  test("a block that only a 403 tells of ends the reminders", async () => {
    const {
      game,
      users: [ann],
    } = await app.stage({ turn: 3 });
    ann.chat.isOut = true;
    await game.answerAll();
    await wait(game, 2 * MINUTE);
    expect((await game.seats[0].get("/chat-links")).apps[1].linked).toBe(false);
  });

  test.each([true, false])("a group keeps its game under a new id (the bot is told: %s)", async (isTold) => {
    const { game, group, users } = await app.lobby(FOUR);
    const supergroup = app.group(users);
    await app.service.move(group.chat, supergroup.chat, isTold && users[0]);
    await users[0].say("/begin");
    await wait(game, 5 * MINUTE);
    expect(supergroup.last.text).toContain("The game began");
    await supergroup.say(users[1], "/status@hunt_bot");
    expect(gameOf(supergroup).id).toBe(game.id);
  });

  test("a command for another bot is left alone", async () => {
    const ann = app.person("Ann");
    const group = app.group([ann]);
    await group.say(ann, "/new@other_bot");
    expect(group.messages).toEqual([]);
  });

  test("the lobby's card follows those who join on the page", async () => {
    const { game, group } = await app.lobby(["Ann"]);
    await game.post("/seats", { name: "Paige" });
    await wait(game, 2 * MINUTE);
    expect(group.messages.map(({ text }) => text.includes("2. Paige"))).toEqual([true]);
  });
});
