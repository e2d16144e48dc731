// A group's whole life: who may come, go, or tap something old, at each step.
import { describe, expect, test } from "vitest";
import { stateFrom1 } from "../../src/conversation/from-format-1.ts";
import { joinToken } from "../../src/conversation/tokens.ts";
import { APPS, gameOf, useChatApp } from "../support/chat/apps.ts";
import { buttonOn } from "../support/chat/chats.ts";
import { answerCard } from "../support/chat/player.ts";
import { DAY, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const FOUR = ["Ann", "Ben", "Cy", "Dao"];

async function managesClub(group, user) {
  await group.say(user, "/score");
  await group.tap(user, "Manage");
  return user.last.buttons.length > 0;
}

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);

  function newcomer(group, player) {
    const user = app.person(player);
    group.chat.members.push(user);
    return user;
  }

  async function started() {
    const table = await app.lobby(FOUR);
    const lobby = table.group.card;
    await table.group.tap(table.users[0], "Start the game", lobby);
    return { ...table, lobby };
  }

  test("someone whom the bot can reach joins with one tap, and is told when they are needed", async () => {
    const { game, group, users } = await app.lobby(["Ann"]);
    const ben = newcomer(group, "Ben");
    await (name === "line" ? app.service.add(ben.chat) : ben.say("/start"));
    for (const _ of [1, 2]) await group.tap(ben, "Join");
    expect(group.card.text).toContain("1. Ann (host)\n2. Ben\n");
    expect(app.service.pushes ?? 0).toBe(0);
    await group.tap(users[0], "Start with ghosts");
    await wait(game, (await game.timeLeft()) - MINUTE);
    expect(ben.card.text).toContain("Dawn");
  });

  test("anyone else sits once they turn up in private, unless that is over a day later", async () => {
    const { game, group } = await app.lobby(["Ann"]);
    const [ben, cy] = ["Ben", "Cy"].map((player) => newcomer(group, player));
    for (const user of [ben, cy]) await group.say(user, "/join");
    expect(group.card.text).toMatch(/Cy, .* and the seat is yours/);
    expect(await game.names()).toEqual(["Ann"]);
    await ben.say("hi");
    expect(ben.card.text).toContain("You have joined as Ben");
    await wait(game, DAY + MINUTE);
    await cy.say("hi");
    expect(await game.names()).toEqual(["Ann", "Ben"]);
  });

  test("a Join link on an older card still seats its user", async () => {
    const { game, group } = await app.lobby(["Ann"]);
    await newcomer(group, "Ben").say(`/start ${joinToken(game.id, group.id)}`);
    expect(await game.names()).toEqual(["Ann", "Ben"]);
  });

  test("a host who leaves the group leaves the lobby and the club to those who stay", async () => {
    const { game, group, users } = await app.lobby(["Ann", "Ben"]);
    await group.leave(users[0]);
    await group.join(users[1]);
    expect([await game.names(), (await game.view()).host]).toEqual([["Ben"], 0]);
    expect(await managesClub(group, users[1])).toBe(true);
  });

  test("a host who has gone quiet is replaced by a vote, which has its subject and buttons in every chat", async () => {
    const { game, group, users } = await app.lobby(FOUR);
    await group.tap(users[1], "Take over as host");
    expect(group.card.text).toContain("Ben asks to become the host");
    await group.tap(users[2], "Agree (1)");
    await users[3].say("/status");
    expect(users[3].card.text).toContain("Ben asks to become the host\nFor: Ben and Cy.");
    await users[3].tap("Agree (2)");
    expect((await game.view()).host).toBe(1);
  });

  test("after the start, a late Join and a lobby's commands are answered in true words", async () => {
    const { game, group, users, lobby } = await started();
    await group.tap(newcomer(group, "Eve"), "Join", lobby);
    expect(group.card.text).toContain("This game has begun");
    await group.say(users[0], "/zone Europe/London");
    await users[0].say("/zone Europe/London");
    for (const { card } of [group, users[0]]) expect(card.text).toContain("its seats, options and time zone are set");
    expect(await game.names()).toHaveLength(4);
  });

  test("only a player can turn the group from its running game, and there is a way back that repeats no news", async () => {
    const { game, group, users } = await started();
    const eve = newcomer(group, "Eve");
    await group.say(users[0], "/new");
    const asking = group.card;
    await group.tap(eve, "Open a new one anyway", asking);
    expect(eve.popUps.at(-1) ?? group.card.text).toContain("Only one of its players");
    await group.tap(users[0], "Open a new one anyway", asking);
    await group.say(eve, "/status");
    expect(gameOf(group).id).not.toBe(game.id);
    for (const text of ["say meanwhile", "yes"]) await users[1].say(text);
    await group.tap(users[1], /^Back to The /);
    expect(gameOf(group).id).toBe(game.id);
    expect(group.allText.match(/The game began|meanwhile/g)).toEqual(["The game began", "meanwhile"]);
  });

  test("a game whose players have all left the group keeps its seats, and does not hold the group", async () => {
    const { game, group, users } = await started();
    const eve = newcomer(group, "Eve");
    for (const user of users) await group.leave(user);
    await group.say(eve, "/new");
    await group.tap(eve, "Open a new one anyway");
    expect([(await gameOf(group).view()).phase, (await game.names()).length]).toEqual(["lobby", 4]);
  });

  test("Play again seats everyone who taps it, once", async () => {
    const { group, users } = await started();
    await users[0].say("/status");
    await users[0].taps("More", "Call a vote", "End the game", "Confirm");
    for (const user of users.slice(1, 3)) await user.say("agree");
    await group.say(users[0], "/status");
    const ending = group.card;
    for (const user of [...users, users[1], newcomer(group, "Eve")]) await group.join(user, "Play again", ending);
    expect(await gameOf(group).names()).toEqual([...FOUR, "Eve"]);
  });

  test("an edit mends a mistyped command, and makes none act twice", async () => {
    const ann = app.person("Ann");
    const group = app.group([ann]);
    await group.say(ann, "/nwe");
    await group.edit(ann, "/new");
    await group.join(ann);
    await group.say(ann, "/bot");
    await group.edit(ann, "/bot");
    expect(group.card.text).toContain("I do not act on an edited message");
    expect(await gameOf(group).names()).toHaveLength(2);
  });
});

describe("in LINE alone", () => {
  const app = useChatApp("line");

  test("Join works on a PC, which opens no chat by a link", async () => {
    const { group, users } = await app.lobby(FOUR);
    expect(buttonOn(group.card, "Join").url).toBeUndefined();
    await group.tap(users[0], "Start the game");
    expect(buttonOn(group.card, "Make my move").desktopUrl).toBe("https://line.me/R/ti/p/%40hunt");
  });

  test("the members of an older multi-person chat are mentioned", async () => {
    const users = FOUR.map((player) => app.person(player));
    const group = app.group(users, undefined, { isRoom: true });
    await group.say(users[0], "/new");
    const game = gameOf(group);
    for (const user of users) await user.say(`/start ${joinToken(game.id, group.id)}`);
    await group.tap(users[0], "Start the game");
    await wait(game, 2 * MINUTE);
    for (const user of users) {
      await user.say("/status");
      await answerCard(user, new Set());
    }
    await wait(game, 2 * MINUTE);
    await group.say(users[0], "555");
    const { seats, turn } = await game.view();
    expect(group.last.mentions).toEqual([users[FOUR.indexOf(seats[turn].name)].id]);
  });
});

describe("in Telegram alone", () => {
  const app = useChatApp("telegram");

  test("a link that adds the bot brings one greeting, and so does adding it again", async () => {
    const ann = app.person("Ann");
    const group = app.group([ann]);
    await group.addBot(ann);
    await group.say(ann, "/start@hunt_bot hello");
    expect(group.messages).toHaveLength(1);
    await group.removeBot(ann);
    await group.addBot(ann);
    expect(group.messages).toHaveLength(2);
  });

  test("the start is a new message, since an edit notifies nobody", async () => {
    const { group, users } = await app.lobby(FOUR);
    const lobby = group.card;
    await group.tap(users[0], "Start the game");
    expect(group.card.text).toContain("The game began");
    expect(group.card.id).toBeGreaterThan(lobby.id);
  });

  test("a command is answered in its topic, and the news goes to the game's for as long as that is there", async () => {
    const ann = app.person("Ann");
    const group = app.group([ann], undefined, { topics: [7, 8] });
    await group.say(ann, "/new", { topic: 7 });
    const game = gameOf(group);
    await group.join(ann);
    await group.say(ann, "/score", { topic: 8 });
    for (const topics of [[7], []]) {
      group.chat.topics = topics;
      await ann.say("say hello");
      await wait(game, 2 * MINUTE);
    }
    expect(group.messages.map(({ topic }) => topic)).toEqual([7, 8, 7, undefined]);
  });

  test("a club that an anonymous admin opens is managed by the first who sits", async () => {
    const [ann, ben] = [app.person("Ann"), app.person("Ben")];
    const group = app.group([ann, ben]);
    for (const text of ["/new", "/join"]) await group.say(ann, text, { isAnonymous: true });
    expect(group.card.text).toContain("I cannot see who wrote that");
    for (const user of [ann, ben]) await group.join(user);
    expect([await managesClub(group, ann), await managesClub(group, ben)]).toEqual([true, false]);
  });

  test("so is one that a release stored with the placeholder as its founder", () => {
    const group = { founder: { user: "1087968824", token: "t" }, game: null, left: [], members: [] };
    expect(stateFrom1({ unsent: [], account: {}, group }).group.founder).toBeNull();
  });

  test("an edited move is answered, and not played", async () => {
    const { game, users } = await app.stage();
    await users[0].edit("draw");
    expect(users[0].card.text).toContain("I do not act on an edited message");
    expect((await game.view()).turn).toBe(0);
  });
});
