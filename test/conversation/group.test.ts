// A group chat: its lobby, its news, and what it must never hear or keep.
import { describe, expect, test, vi } from "vitest";
import { joinToken } from "../../src/conversation/tokens.ts";
import { APPS, fixDeal, gameOf, useChatApp } from "../support/chat/apps.ts";
import { buttonOn } from "../support/chat/chats.ts";
import { answerCard } from "../support/chat/player.ts";
import { newBrowser } from "../support/mailbox.ts";
import { MINUTE, storedBy, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const FOUR = ["Ann", "Ben", "Cy", "Dao"];

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);

  /** Telegram's group is written to, and LINE's is answered when someone chats. */
  async function hearNews(game, group) {
    await wait(game, 2 * MINUTE);
    await group.say(group.chat.members[0], "anyone there?");
  }

  async function toFirstTurn(names) {
    const { game, group, users } = await app.lobby(names);
    await fixDeal(game, "a group");
    await group.say(users[0], "/status");
    await group.tap(users[0], /^Start/);
    await wait(game, 2 * MINUTE);
    for (const user of users) {
      await user.say("/status");
      await answerCard(user, new Set());
    }
    await wait(game, 2 * MINUTE);
    const { seats, turn } = await game.view();
    return { game, group, users, first: users.find((user) => user.name === seats[turn].name) };
  }

  test("the bot greets a group in which it is put, and its button opens a lobby", async () => {
    const ann = app.person("Ann", "th");
    const group = app.group([ann]);
    await group.addBot(ann);
    await group.tap(ann, "เปิดเกมใหม่");
    expect(await gameOf(group).view()).toMatchObject({ phase: "lobby", seats: [], settings: { pace: "quick" } });
  });

  test("whoever asked for the lobby hosts it, though a friend sits first, and nobody sits twice", async () => {
    const [ann, ben] = [app.person("Ann"), app.person("Ben")];
    const group = app.group([ann, ben]);
    await group.say(ann, "/new");
    for (const user of [ben, ann, ben]) await group.join(user);
    await group.say(ben, "/new");
    expect(group.card.text).toContain("1. Ben\n2. Ann (host)\n");
  });

  test("a stranger's Join brings no card of a lobby that has not changed", async () => {
    const users = ["Ann", "Ben", "Cy"].map((name) => app.person(name));
    const group = app.group(users);
    await group.say(users[0], "/new");
    for (const user of users) await group.join(user);
    const cards = group.messages.filter(({ text }) => text.includes("Who is in?"));
    expect(cards.at(-1).text).toContain("3. Cy");
    expect(cards.length).toBeLessThanOrEqual(1 + users.length);
  });

  test("the group is a club of its own name, which the first game's opener manages", async () => {
    const { group, users } = await app.lobby(["Ann", "Ben"]);
    await group.say(users[1], "/score");
    expect(group.card.text).toContain("Old friends");
    for (const user of users) await group.tap(user, "Manage");
    expect(users[1].last.buttons).toEqual([]);
    const claim = (browser) => {
      const [, id, token] = /\/c\/(\w+).*#founder=(\w+)/.exec(users[0].last.buttons[0].url);
      return browser.send("POST", `/api/clubs/${id}/founder`, { token });
    };
    const [friend, own] = [newBrowser(), newBrowser()];
    const { id } = (await claim(friend)).body;
    expect((await claim(own)).code).toBe("link-invalid");
    await group.tap(users[0], "Manage");
    expect((await claim(own)).body.you).toMatchObject({ founder: true, otherFounders: 1 });
    await own.send("DELETE", `/api/clubs/${id}/founders`);
    expect((await friend.get(`/api/clubs/${id}`)).you.founder).toBe(false);
  });

  test("any name in the app gets a seat", async () => {
    const { game } = await app.lobby(["Ann", "Ann", "\u200b", "A".repeat(60)]);
    expect(await game.names()).toEqual(["Ann", "Ann 2", "Player", `${"A".repeat(20)}…`]);
  });

  test("the host's buttons are the host's, and a second tap adds no second bot", async () => {
    const {
      game,
      group,
      users: [ann, ben],
    } = await app.lobby(["Ann", "Ben"]);
    const { card } = group;
    await group.tap(ben, "Add a bot");
    expect(name === "line" ? group.last.text : ben.popUps.at(-1)).toContain("Only the host, Ann");
    for (const _ of [1, 2]) await group.tap(ann, "Add a bot", card);
    expect(await game.names()).toHaveLength(3);
    await group.tap(ann, "Remove a bot");
    await ben.tap("Leave");
    expect(await game.names()).toEqual(["Ann"]);
  });

  test("the pace and every option are set by buttons", async () => {
    const {
      game,
      group,
      users: [ann],
    } = await app.lobby(["Ann"]);
    const taps = ["Pace", "Live", "Options", "A harder hunt", "Extra Witch", "The accused picks", "Characters: None"];
    for (const label of taps) await group.tap(ann, label);
    const { settings } = await game.view();
    expect(settings).toMatchObject({ pace: "live", turnSeconds: 90, characters: "none" });
    expect(Object.keys(settings.rules).filter((option) => !settings.rules[option])).toEqual(["ghosts"]);
    for (const label of ["✓ Hidden Night", "Done", "Pace", "Daily"]) await group.tap(ann, label);
    await group.say(ann, "/zone Europe/London");
    expect((await game.view()).settings).toMatchObject({
      quietHours: { timeZone: "Europe/London" },
      rules: { hiddenNight: false, openConfession: false },
    });
  });

  test("two play with ghosts, and a peek's result stays under My role", async () => {
    const { game, users } = await toFirstTurn(["Ann", "Ben"]);
    const { seats } = await game.view();
    const [ghost] = seats.filter((seat) => seat.ghost);
    const user = users.find(({ card }) => buttonOn(card, "Peek at a ghost"));

    await user.taps("Peek at a ghost", ghost.name, "My role");
    expect(app.secretOf(user)).toContain(ghost.name);
  });

  test("the group hears turns and town chat, with a mention of whoever is waited for", async () => {
    const { game, group, users, first } = await toFirstTurn(FOUR);
    await first.say("say I have a bad feeling");
    await hearNews(game, group);
    expect(group.card.text).toContain(`💬 ${first.name}: I have a bad feeling`);
    expect(group.last.mentions).toEqual([first.id]);
    const before = group.messages.length;
    await hearNews(game, group);
    expect(group.messages).toHaveLength(before);
    await group.say(users[0], "/status");
    for (const player of FOUR)
      expect(group.card.text).toMatch(new RegExp(`${player}\\n🟫{5}|🟫{5} (👉 )?${player}`, "u"));
  });

  test("a secret phase mentions all the living alike, however many have answered, and only once unless asked", async () => {
    const { game, group, users } = await app.lobby(FOUR);
    await group.tap(users[0], "Start the game");
    const everyone = (await game.names()).map((player) => users[FOUR.indexOf(player)].id);
    expect(group.last.mentions).toEqual(everyone);
    await wait(game, 2 * MINUTE);
    const said = [];
    for (const user of users.slice(1)) {
      await user.say("/status");
      await answerCard(user, new Set());
      await group.say(user, "/status");
      said.push(group.last);
    }
    expect(new Set(said.map(({ text }) => text)).size).toBe(1);
    expect(said.flatMap(({ mentions }) => mentions)).toEqual([]);
    await group.tap(users[1], "Nudge");
    expect(group.last.mentions).toEqual(everyone);
  });

  test("the group's own talk is not stored, copied or logged", async () => {
    const logs = ["log", "warn", "error"].map((level) => vi.spyOn(console, level));
    const { game, group, users } = await toFirstTurn(FOUR);
    for (const text of ["my password is swordfish", "/swordfish", "say swordfish", "พูด swordfish", "ถึงตาใคร swordfish"])
      await group.say(users[0], text);
    await wait(game, 2 * MINUTE);
    const kept = [
      await app.storedBy(group),
      await storedBy(game),
      app.outside.requests,
      logs.map(({ mock }) => mock.calls),
    ];
    expect(JSON.stringify(kept)).not.toContain("swordfish");
  });

  test("a game under way gives way only when asked twice, and its buttons do nothing to the next", async () => {
    const { game, group, users } = await app.lobby(FOUR);
    const lobby = group.card;
    await group.tap(users[0], "Start the game");
    await group.say(users[0], "/new");
    expect(gameOf(group).id).toBe(game.id);
    await group.tap(users[0], "Open a new one anyway");
    const next = gameOf(group);
    for (const user of users) await group.join(user);
    await group.tap(users[0], "Start the game", lobby);
    expect([next.id === game.id, (await next.view()).phase]).toEqual([false, "lobby"]);
    const late = app.person("Late");
    await late.say(`/start ${joinToken(game.id, group.id)}`);
    expect(late.last.text).toMatch(/already (begun|started)|has (begun|started)/);
  });

  test("the game goes on when the bot is put out, and the group hears of it when it is back", async () => {
    const { game, group, users, first } = await toFirstTurn(FOUR);
    await group.removeBot(users[0]);
    await first.say("say while it was away");
    await wait(game, 2 * MINUTE);
    await group.addBot(users[0]);
    await first.say("say and now");
    await hearNews(game, group);
    expect(group.messages.flatMap(({ text }) => text.match(/while it was away|and now/g) ?? [])).toEqual([
      "while it was away",
      "and now",
    ]);
  });

  test("a name stays text", async () => {
    const { game, group, first } = await toFirstTurn(["@all {p0}", "<b>/stop</b>", "*x* evil.com", "[a](tg://x)"]);
    await hearNews(game, group);
    expect(group.last.mentions).toEqual([first.id]);
    if (name === "telegram")
      for (const { text } of group.chat.history) expect(text).not.toMatch(/@all|\/stop|evil\.com|tg:\/\//);
    else expect(group.last.raw.text).toBe("Waiting for {p0}");
  });

  test("a game can be opened and hosted from a private chat", async () => {
    const [ann, ben] = [app.person("Ann"), app.person("Ben")];
    await ann.say("hello");
    await ann.taps("New game", "Add a bot", "Add a bot");
    await ben.open(new URL(buttonOn(ann.card, "Invite friends").url).searchParams.values().next().value);
    await ann.say("/status");
    await ann.tap("Start the game");
    expect(ann.card.text).toContain("Dawn");
  });
});
