// A delivery acts once and soon, and something counts as told only when the service has taken it.
import { describe, expect, test, vi } from "vitest";
import { Club } from "../../src/club/club.ts";
import { GameClient } from "../../src/conversation/game-client.ts";
import { joinToken } from "../../src/conversation/tokens.ts";
import { GameRoom } from "../../src/room/game-room.ts";
import { APPS, gameOf, useChatApp } from "../support/chat/apps.ts";
import { api, DAY, HOUR, MINUTE, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const FOUR = ["Ann", "Ben", "Cy", "Dao"];
const NIGHT = { deck: ["night", "accusation", "accusation"] };

const fail = (app, status = 500) =>
  app.spoil(() => Response.json({ ok: false, error_code: status, description: "" }, { status }));

function hang(app, matches = () => true) {
  app.service.isStalled = true;
  const mend = app.spoil(async (request, respond) => {
    while (matches(request) && app.service.isStalled) await scheduler.wait(10);
    return respond(request);
  });
  return () => {
    app.service.isStalled = false;
    mend();
  };
}

/** Counts the calls that reach any game or club. */
function countCalls() {
  const spies = [GameRoom, Club].flatMap(({ prototype }) =>
    Object.getOwnPropertyNames(prototype).flatMap((name) => (name === "constructor" ? [] : vi.spyOn(prototype, name))),
  );
  return () => spies.reduce((sum, { mock }) => sum + mock.calls.length, 0);
}

describe.each(APPS)("%s", (name) => {
  const app = useChatApp(name);

  /** A group at Dawn that has had all its news, and a player on the page. */
  async function started() {
    const { game, group, users } = await app.lobby(FOUR.slice(0, 3));
    const paige = api.viewer(game.id, (await game.post("/seats", { name: "Paige" })).token);
    await group.say(users[0], "/begin");
    await wait(game, 2 * MINUTE);
    return { game, group, users, paige };
  }

  test("a group whose service hangs holds up no member's move", async () => {
    const { game: lobby, group, users } = await app.lobby(["Ann"]);
    const game = await api.stage();
    const ben = await app.link(game.seats[0], app.person("Ben"));
    group.chat.members.push(ben);
    const mend = hang(app, ({ body }) => body.includes("Who is in?") && !body.includes("You have joined"));
    await Promise.all(Array.from({ length: 12 }, () => group.say(users[0], "/status")));
    await ben.say(`/start ${joinToken(lobby.id, group.id)}`);
    await ben.say("draw");
    expect((await game.view()).turn).toBe(1);
    mend();
    await app.finish(group);
    expect(group.card.text).toContain("2. Ben");
  });

  test("a link that names the sender's own chat as a group freezes nothing", async () => {
    const { game, users } = await app.stage();
    const [ann] = users;
    await ann.say(`/start club-${ann.id}`);
    expect(ann.last.text).toContain("Only whoever opened");
    await ann.say(`/start ${joinToken(game.id, ann.id)}`);
    await ann.say("draw");
    expect((await game.view()).turn).toBe(1);
  });

  test("a move that its game fails to take outlasts a restart and hours of failure, and acts once", async () => {
    const { game, users } = await app.stage();
    const [ann] = users;
    vi.spyOn(console, "error").mockImplementation(() => {});
    const fault = { error: { code: "internal", message: "" } };
    const outage = vi.spyOn(GameRoom.prototype, "submit").mockResolvedValue(fault);
    app.service.isStalled = true;
    await ann.tap("Draw two cards");
    const start = Date.now();
    while (Date.now() < start + 2 * HOUR) await app.retry(ann);
    await app.restart(ann);
    outage.mockRestore();
    app.service.isStalled = false;
    await app.retry(ann);
    expect(await game.view()).toMatchObject({ turn: 1, seats: { 0: { hand: 2 } } });
  });

  test("a typed move is not handed to one game because another is silent", async () => {
    const { game, users } = await app.stage();
    const [ann] = users;
    const other = await api.stage();
    await app.link(other.seats[0], ann);
    vi.spyOn(console, "error").mockImplementation(() => {});
    vi.spyOn(GameRoom.prototype, "summaryFor").mockResolvedValueOnce({ error: { code: "internal", message: "" } });
    await ann.say("draw");
    expect([(await game.view()).turn, (await other.view()).turn]).toEqual([0, 0]);
    expect(ann.card.text).toContain("Which game");
  });

  test("a delivery that is acted on twice opens one lobby, and uses a link once", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const [game, ann] = [await api.stage(), app.person("Ann")];
    vi.spyOn(GameClient.prototype, "call").mockRejectedValueOnce(new Error("The object was reset"));
    await app.link(game.seats[0], ann);
    await app.retry(ann);
    expect(ann.card.text).toContain("linked to Ann’s seat");

    const opened = vi.spyOn(GameClient.prototype, "open");
    vi.spyOn(GameClient.prototype, "call").mockRejectedValueOnce(new Error("The object was reset"));
    await ann.say("/new");
    await app.retry(ann);
    expect([opened.mock.calls.length, new Set(opened.mock.contexts.map(({ id }) => id)).size]).toEqual([2, 1]);
  });

  test("a question whose answer is lost is sent as a reminder", async () => {
    const { game, users } = await app.stage(NIGHT);
    const [ann] = users;
    const mend = fail(app);
    await ann.tap("Draw two cards");
    await wait(game, 58 * SECOND);
    mend();
    await wait(game, 2 * MINUTE);
    expect(ann.card.text).toContain("Whom should the witches kill?");
    const { length } = ann.messages;
    await ann.say("/help");
    expect(ann.messages).toHaveLength(length + 1);
  });

  test("an answer that has failed holds up no fresh one, and does not follow it", async () => {
    const { users } = await app.stage();
    const [ann] = users;
    const mend = fail(app);
    await ann.say("hand");
    mend();
    await ann.say("draw");
    expect(ann.last.text).toContain("You drew 2 cards");
    const { length } = ann.messages;
    await app.retry(ann);
    expect(ann.messages).toHaveLength(length);
  });

  test("news whose message is lost goes into the next one, once", async () => {
    const { game, group, users, paige } = await started();
    await paige.say("town", "first");
    const mend = fail(app);
    await wait(game, 2 * MINUTE);
    await group.say(users[0], "555");
    await wait(game, 2 * MINUTE);
    mend();
    await paige.say("town", "second");
    await Promise.all([group.say(users[0], "/status"), group.say(users[1], "/status")]);
    await wait(game, 2 * MINUTE);
    await group.say(users[0], "555");
    expect(group.allText.match(/first|second/g)).toEqual(["first", "second"]);
  });

  test("a long backlog is told whole and in order", async () => {
    const { game, group, users, paige } = await started();
    const lines = Array.from({ length: 40 }, (_, place) => `line${place}.`);
    for (const line of lines) await paige.say("town", `${line} ${"so ".repeat(90)}`);
    await wait(game, 2 * MINUTE);
    await app.finish(group);
    for (const _ of [1, 2]) await group.say(users[0], "555");
    expect(group.allText.match(/line\d+\./g)).toEqual(lines);
  });

  test("a group hears the rest of a game that it leaves for a new one", async () => {
    const { group, users, paige } = await started();
    await group.say(users[0], "/new");
    await paige.say("town", "one last thing");
    await group.tap(users[0], "Open a new one anyway");
    expect(group.card.text).toMatch(/Who is in\?.*one last thing/s);
  });

  test("a wrong token at the service loses no reminder", async () => {
    const { game, users } = await app.stage({ turn: 3 });
    await game.answerAll();
    const mend = fail(app, 401);
    await wait(game, 10 * MINUTE);
    mend();
    await wait(game, HOUR);
    expect(users[0].card.preview).toContain("It is your turn");
  });

  test("while the service keeps failing, mail takes over", async () => {
    const { game, users } = await app.stage({ turn: 3 });
    await app.service.add(users[0].chat, users[0]);
    const address = await app.outside.confirmAddress(game.seats[0]);
    await game.answerAll();
    fail(app);
    await wait(game, 90 * SECOND);
    expect(app.outside.mailsTo(address)).toEqual([]);
    await wait(game, HOUR);
    expect(app.outside.mailsTo(address)).toHaveLength(1);
  });

  test("a group's own talk asks no game and no club, and writes nothing", async () => {
    const { game, group, users, paige } = await started();
    const talk = async () => {
      await wait(game, 2 * MINUTE);
      await group.say(users[0], "catching up");
      const [calls, before] = [countCalls(), await app.storedBy(group)];
      for (const user of users) await group.say(user, "555");
      const cost = [calls(), (await app.storedBy(group)) === before];
      for (const { prototype } of [GameRoom, Club])
        for (const method of Object.getOwnPropertyNames(prototype)) prototype[method].mockRestore?.();
      return cost;
    };
    expect(await talk()).toEqual([0, true]);
    await paige.propose({ type: "end" });
    for (const user of users) await user.say("agree");
    expect((await game.view()).phase).toBe("over");
    expect(await talk()).toEqual([0, true]);

    const { club } = await paige.view();
    const { id } = (await api.send("POST", "/api/games", { body: { name: "Paige", club } })).body;
    await wait({ id }, 2 * MINUTE);
    await group.say(users[0], "555");
    expect(gameOf(group).id).toBe(id);
  });
});

describe("LINE", () => {
  const app = useChatApp("line");

  test("forty lines behind one slow reply ask the game once", async () => {
    const { game, group, users } = await app.lobby(FOUR);
    await wait(game, MINUTE);
    const mend = hang(app);
    const news = vi.spyOn(GameClient.prototype, "news");
    await Promise.all(Array.from({ length: 40 }, () => group.say(users[0], "555")));
    mend();
    await app.finish(group);
    expect(news).toHaveBeenCalledTimes(1);
  });

  test("what LINE does not carry goes by mail, and what it does carry does not", async () => {
    const { game, users } = await app.stage({ turn: 3 });
    await app.service.add(users[0].chat);
    const address = await app.outside.confirmAddress(game.seats[0]);
    await game.answerAll();
    await game.seats[1].propose({ type: "end" });
    await wait(game, 2 * MINUTE);
    expect(app.outside.mailsTo(address).map(({ text }) => [/vote/i.test(text), /It is your turn/.test(text)])).toEqual([
      [true, false],
    ]);
    expect(app.service.pushes).toBe(1);
  });

  test.each([
    [0, 1],
    [8, 0],
  ])("a stranger who last wrote %i days ago is told by mail, and gets %i pushes", async (days, pushes) => {
    const { game } = await app.stage({ turn: 3 }, { turnSeconds: null });
    const address = await app.outside.confirmAddress(game.seats[0]);
    await wait(game, days * DAY);
    await game.answerAll();
    await wait(game, HOUR);
    expect([app.outside.mailsTo(address).length, app.service.pushes]).toEqual([1, pushes]);
  });
});

describe("Telegram", () => {
  const app = useChatApp("telegram");

  test.each(["/pace live", "/zone Europe/London"])(
    "a lobby of a Bangkok night hears its news after %s",
    async (text) => {
      vi.setSystemTime(new Date("2100-01-04T17:00:00Z"));
      const { game, group, users } = await app.lobby(FOUR);
      await wait(game, 2 * MINUTE);
      for (const command of [text, "/begin"]) await group.say(users[0], command);
      await users[1].say("say good luck");
      await users[1].say("yes");
      await wait(game, 2 * MINUTE);
      expect(group.allText).toContain("good luck");
    },
  );
});
