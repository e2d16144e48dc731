// What players do from the group, and how the group calls them.
import { describe, expect, test, vi } from "vitest";
import { plainName } from "../../src/conversation/seating.ts";
import { slashIn } from "../../src/conversation/slash.ts";
import { APPS, fixDeal, gameOf, useChatApp } from "../support/chat/apps.ts";
import { buttonOn } from "../support/chat/chats.ts";
import { newAddress, newBrowser } from "../support/mailbox.ts";
import { api, HOUR, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const FOUR = ["Ann", "Ben", "Cy", "Dao"];

test.each([
  ["🌸 M i n t 🌸", "Mint"],
  ["𝓟𝓵𝓸𝔂💕", "Ploy"],
  ["น้ำฝน 👩🏽‍🍳", "น้ำฝน"],
  ["J R", "J R"],
  ["Ann Lee", "Ann Lee"],
  ["🐱", "🐱"],
])("%s sits as %s", (shown, name) => expect(plainName(shown)).toBe(name));

test.each([
  ["ถึงตาใคร", "turn"],
  ["ตาใครแล้วอะ?", "turn"],
  ["Whose turn is it?", "turn"],
  ["เข้าร่วม #k3f9", "join"],
  ["/พูด สวัสดี", "say"],
  ["ถึงตาใครก็รีบเล่นนะ", undefined],
  ["เข้าร่วม ประชุมกี่โมง", undefined],
  ["สงสัย ฝนจะตก", undefined],
  ["ชื่อ", undefined],
  ["join", undefined],
  ["constructor", undefined],
])("“%s” is the command %s", (text, name) => expect(slashIn(text)?.name).toBe(name));

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);
  const answerTo = (group, user) => user.popUps.at(-1) ?? group.card.text;

  /** Three in the group and Paige on the page, at Dawn. */
  async function started() {
    const { game, group, users } = await app.lobby(FOUR.slice(0, 3));
    const paige = api.viewer(game.id, (await game.post("/seats", { name: "Paige" })).token);
    await fixDeal(game, "a group acts");
    await group.say(users[0], "/startgame");
    const eve = app.person("Eve");
    group.chat.members.push(eve);
    return { game, group, users, paige, eve };
  }

  /** The Black Cat goes first. */
  async function turnOf(player, { users, paige }) {
    const { seats } = await paige.view();
    const cat = seats.findIndex((seat) => seat.name === player);
    await paige.move({ type: "dawn", cat });
    for (const user of users) {
      await user.say("/status");
      await user.tap(player);
    }
  }

  test("/startgame opens a lobby, /join takes a seat, /players lists it, and only its host begins it", async () => {
    const users = FOUR.map((player) => app.person(player));
    const group = app.group(users);
    await group.say(users[0], "/startgame");
    for (const user of users) {
      await group.say(user, "/join");
      await user.say("hi");
    }
    await group.say(users[1], "/startgame");
    expect(group.card.text).toContain("Its host starts it");
    await group.say(users[1], "/players");
    expect(group.card.text).toContain("1. Ann (host)\n2. Ben\n3. Cy\n4. Dao");
    await group.say(users[0], "/startgame");
    expect((await gameOf(group).view()).phase).toBe("dawn");
  });

  test("what a player says reaches the page once, as it was typed, and an onlooker's does not", async () => {
    const { game, group, users, eve } = await started();
    const text = `${"so ".repeat(90)}👩‍🍳\nit is #five`;
    await group.say(users[1], `/say ${text}`);
    await app.service.deliverAgain();
    await group.edit(users[1], "/say again");
    await group.say(eve, "/say me too");
    expect(group.card.text).toContain("Only this game’s players");
    expect(await game.eventsOf("message")).toMatchObject([{ name: "Ben", channel: "town", text }]);
    await group.tap(users[1], "Say");
    expect(answerTo(group, users[1])).toContain("Send /say and your words");
  });

  test("a claim is made from one card that serves everyone, or typed", async () => {
    const { game, group, users } = await started();
    const names = await game.names();
    await group.tap(users[0], "Make a claim");
    const claims = group.card;
    await group.tap(users[0], "I suspect Paige.", claims);
    await group.tap(users[1], "I am the Constable.", claims);
    await group.tap(users[1], "I got Witch.", claims);
    await group.say(users[2], "/ไว้ใจ ann");
    expect(group.card.text).toContain("Cy: I trust Ann.");
    await group.say(users[2], "/suspect nobody");
    expect(group.card.text).toContain("nothing was claimed");
    expect((await game.eventsOf("claim")).map(({ seat, claim }) => [names[seat], claim])).toEqual([
      ["Ann", { type: "suspect", seat: names.indexOf("Paige") }],
      ["Ben", { type: "constable" }],
      ["Ben", { type: "got", tryal: "witch" }],
      ["Cy", { type: "trust", seat: names.indexOf("Ann") }],
    ]);
  });

  test("a vote's buttons show its tally, count each player once, and do nothing once it is decided", async () => {
    const { game, group, users, paige, eve } = await started();
    await paige.propose({ type: "pause" });
    await group.say(users[0], "/status");
    const first = group.card;
    expect(first.text).toContain("Paige asks to pause the game");
    for (const user of [users[1], users[1], eve]) await group.tap(user, "Agree (1)", first);
    await group.tap(users[0], "Refuse (0)");
    expect(group.card.text).toContain("For: Paige and Ben. Against: Ann. 1 more must agree.");
    await group.tap(users[2], "Agree (2)");
    expect((await game.view()).paused).toBe(true);
    await group.tap(users[0], "Refuse (0)", first);
    expect([(await game.view()).paused, buttonOn(group.card, /^Agree/)]).toEqual([true, undefined]);
  });

  test("an earlier vote's button does not count in a later one that asks the same", async () => {
    const { game, group, users, paige } = await started();
    await paige.propose({ type: "pause" });
    await group.say(users[0], "/status");
    const first = group.card;
    for (const user of users) await group.tap(user, "Refuse (0)", first);
    await wait(game, 2 * HOUR);
    await users[2].say("pause");
    await group.say(users[0], "/status");
    await group.tap(users[0], "Agree (1)", first);
    expect((await game.view()).motions).toMatchObject([{ agreed: ["Cy"] }]);
  });

  test.runIf(name === "line")("a tap posts words and the game's title, and each line means one thing", async () => {
    const { game, group, users, paige } = await started();
    await paige.propose({ type: "pause" });
    const { title, motions } = await game.view();
    await group.say(users[0], "/status");
    expect(buttonOn(group.card, "Agree (1)").text).toBe(`🔘 Agree: pause the game (no. ${motions[0].id}) · ${title}`);
    await group.tap(users[0], "Make a claim");
    expect(buttonOn(group.card, "I suspect Paige.").text).toBe(`🔘 I suspect Paige. · ${title}`);
    for (const { buttons } of group.messages) {
      const lines = buttons.flatMap(({ text }) => text ?? []);
      expect(lines).toEqual([...new Set(lines)].filter((line) => /^🔘 [^/#]+$/.test(line)));
    }
    await group.say(users[0], "🔘 I suspect Paige. · Another Game");
    expect(group.card.text).toContain("out of date");
    expect(await game.eventsOf("claim")).toEqual([]);
  });

  test("a vote for a pace gives its length, and what it replaces", async () => {
    const { group, users } = await started();
    await users[0].say("/status");
    await users[0].taps("More", "Call a vote", /pace/);
    expect(users[0].card.text).toContain("Slow · Up to 3 days a turn");
    await users[0].taps("Live", "Confirm");
    await group.say(users[1], "/turn");
    expect(group.card.text).toMatch(
      /🗳 Ann asks to change the pace to 90 seconds a turn\nNow: Quick · 8 hours a turn.*\nThere will be no quiet hours/,
    );
  });

  test("asking whose turn it is mentions them, and so does a nudge, but not twice running", async () => {
    const table = await started();
    const { group, users, eve } = table;
    await turnOf("Ben", table);
    await group.say(eve, "ถึงตาใคร");
    expect(group.last.mentions).toEqual([users[1].id]);
    const { length } = group.messages;
    await group.tap(users[0], "Nudge");
    expect(group.messages.slice(length).flatMap(({ mentions }) => mentions)).toEqual([users[1].id]);
    await group.tap(users[2], "Nudge");
    expect(answerTo(group, users[2])).toContain("Someone has just nudged");
  });

  test("a nudge reaches a player on the page as a mention in town chat, though an onlooker's has just failed", async () => {
    const table = await started();
    await turnOf("Paige", table);
    for (const user of [table.eve, table.users[0]]) await table.group.say(user, "สะกิด");
    expect(await table.game.eventsOf("message")).toMatchObject([{ name: "Ann", mentions: ["Paige"] }]);
  });

  test("a short name is picked in the group or in private, must be free, and is kept for the next game", async () => {
    const { game, group, users } = await app.lobby(["🌸 M i n t 🌸", "Benjamin", "Cynthia"]);
    await group.say(users[1], "/name Ben");
    await users[2].say("/status");
    await users[2].tap("Change my name");
    await users[2].say("Cy");
    await group.say(users[2], "/name mint");
    expect(await game.names()).toEqual(["Mint", "Ben", "Cy"]);
    await group.say(users[0], "/begin ghosts");
    expect(group.last.mentions.toSorted()).toEqual(users.map(({ id }) => id).toSorted());
    await group.say(users[0], "/name M");
    expect(await game.names()).toContain("Mint");

    const other = app.group([...users]);
    await other.say(users[0], "/new");
    for (const user of users) await other.join(user);
    expect(await gameOf(other).names()).toEqual(["M", "Ben", "Cy"]);
  });
});

describe("in LINE alone", () => {
  const app = useChatApp("line");

  test("joining from a group takes no typed line, and an invitation's is a sentence", async () => {
    const { group, users } = await app.lobby(["พลอย"], "th");
    const [ploy] = users;
    expect(buttonOn(group.card, "เข้าร่วม").text).toMatch(/^🔘 เข้าร่วม · คดี\S+$/);
    const link = new URL(buttonOn(ploy.card, "ชวนเพื่อน").url).searchParams.get("text");
    expect(app.service.startedBy(link)).toMatch(/^ขอเล่นด้วย\n[^/]+$/);
    await app.person("ต้น", "th").open(link);
    expect(await gameOf(group).names()).toEqual(["พลอย", "ต้น"]);
  });

  test("the rich menu's buttons are commands", async () => {
    const { users } = await app.stage();
    const [ann] = users;
    const shown = [];
    for (const data of ["/status", "/role", "/games"]) {
      await app.service.press(ann.chat, ann, { data });
      shown.push(ann.messages.at(data === "/role" ? -2 : -1).text.split("\n")[0]);
    }
    expect(shown).toEqual(["It is your turn", "For your eyes only", "Your games"]);
  });

  test("a mention takes the place of the first push for its question alone, and not of the last warning", async () => {
    vi.setSystemTime(new Date("2100-01-04T02:00:00Z"));
    const { game, group, users } = await app.lobby(FOUR);
    await group.tap(users[0], "Start the game");
    await wait(game, 10 * MINUTE);
    expect(app.service.pushes).toBe(0);
    const { deadline } = await game.view();
    await wait(game, deadline - Date.now() - MINUTE);
    expect(app.service.pushes).toBe(4);
    await wait(game, 5 * MINUTE);
    expect(app.service.pushes).toBe(5);
  });

  test("a mention in quiet hours spares none", async () => {
    vi.setSystemTime(new Date("2100-01-04T22:00:00Z"));
    const { game, group, users } = await app.lobby(FOUR);
    await group.tap(users[0], "Start the game");
    await wait(game, 3 * HOUR + 10 * MINUTE);
    expect(app.service.pushes).toBe(4);
  });

  test("nor does a reply that LINE took only without its mentions", async () => {
    vi.setSystemTime(new Date("2100-01-04T02:00:00Z"));
    const { game, group, users } = await app.lobby(FOUR);
    group.chat.members.pop();
    await group.tap(users[0], "Start the game");
    await wait(game, 10 * MINUTE);
    expect([app.service.pushes, app.service.refusals.splice(0)]).toEqual([
      4,
      ["The mentioned user is not in the group"],
    ]);
  });

  test("someone who has put mail first gets it though they were mentioned", async () => {
    vi.setSystemTime(new Date("2100-01-04T02:00:00Z"));
    const { game, group, users } = await app.lobby(FOUR.slice(0, 3));
    const browser = newBrowser();
    const seat = api.viewer(game.id, (await game.post("/seats", { name: "Dao" })).token);
    await browser.open(seat);
    const address = newAddress();
    await browser.send("PUT", "/api/me/email", { email: address });
    await app.outside.confirm(address);
    await browser.send("PUT", "/api/me/first-channel", { channel: "mail" });
    const dao = await app.link(seat, app.person("Dao"));
    group.chat.members.push(dao);
    await group.say(dao, "/status");
    await group.tap(users[0], "Start the game");
    expect(group.last.mentions).toContain(dao.id);
    await wait(game, 10 * MINUTE);
    expect(
      app.outside
        .mailsTo(address)
        .map(({ text }) => text)
        .join(),
    ).toContain("Black Cat");
  });

  test("a spent quota is said on the lobby's cards, in the group and on the page, until there is more", async () => {
    app.service.quota = 0;
    const { game, group, users } = await app.lobby(FOUR.slice(0, 3));
    const seat = api.viewer(game.id, (await game.post("/seats", { name: "Dao" })).token);
    await app.link(seat, app.person("Dao"));
    const lobby = group.card;
    await group.say(users[0], "/begin");
    for (const card of [lobby, users[0].card, group.card])
      expect(card.text).toContain("free LINE messages are used up");
    expect((await seat.get("/chat-links")).apps[0].spent).toBe(true);
    app.service.quota = 300;
    await wait(game, 10 * MINUTE);
    await group.say(users[0], "/status");
    expect(group.card.text).not.toContain("used up");
  });
});
