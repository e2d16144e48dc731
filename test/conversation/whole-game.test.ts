// From /new to a win and a rematch, by buttons alone.
import { describe, expect, test } from "vitest";
import { CHAT_WORDS } from "../../src/conversation/words.ts";
import { promptKind } from "../../src/protocol/actions.ts";
import { TABLE_OPTIONS } from "../../src/protocol/rules.ts";
import { fixDeal, gameOf, useChatApp } from "../support/chat/apps.ts";
import { buttonOn } from "../support/chat/chats.ts";
import { answerCard } from "../support/chat/player.ts";
import { MINUTE, nextAlarm, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const NAMES = { en: ["Ann", "Ben", "Cy", "Dao", "Eve"], th: ["พลอย", "ต้น", "ฟ้า", "โอ๊ต", "มายด์"] };

/** Gives the kinds of question that were answered. */
async function playOut(game, group, users, chat) {
  const [met, buried] = [new Set(), new Set()];
  for (let round = 1; (await game.view()).phase !== "over"; round++) {
    // These people ignore a mention in LINE, so a turn there can take several alarms.
    expect(round).toBeLessThan(1000);
    let hasMoved = false;
    for (const user of users) if (await answerCard(user, met)) hasMoved = true;
    // Nobody looks unless they are written to.
    if (!hasMoved) await nextAlarm(game);
    if (round % 4 > 0) continue;
    await group.say(users[1], "555");
    // LINE has no push for the dead, who come when they read of their death in the group.
    const dead = (await game.view()).seats.filter(({ alive }) => !alive);
    const newlyDead = users.filter((user) => dead.some((seat) => seat.name === user.name) && !buried.has(user));
    for (const user of buttonOn(group.card, chat.group.play) ? newlyDead : []) {
      buried.add(user);
      await group.tap(user, chat.group.play);
    }
  }
  await wait(game, 2 * MINUTE);
  await group.say(users[1], "gg");
  return met;
}

describe.each([
  ["line", "th"],
  ["telegram", "en"],
])("in %s, in %s", (name, language) => {
  const app = useChatApp(name);
  const { chat, setup } = CHAT_WORDS[language];

  test("a group plays to a win and starts a rematch", async () => {
    const { group, users, game } = await app.lobby(NAMES[language], language);
    const [host] = users;
    // With this deal, Tituba is among the characters on offer.
    await fixDeal(game, "a whole game");
    await group.tap(host, chat.lobby.chooseRules);
    await group.tap(host, chat.lobby.characters(setup.characterModes.choose.label));
    await group.tap(host, chat.lobby.done);
    await group.tap(host, chat.lobby.start);

    const met = await playOut(game, group, users, chat);
    const { winner } = await game.view();
    expect([...met].sort()).toEqual([...promptKind.options, "last words"].sort());
    expect(await game.eventsOf("turn-missed")).toEqual([]);
    expect(group.card.text).toContain(chat.table.winner[winner]);
    expect(group.messages.filter(({ isPush }) => isPush)).toEqual([]);

    const ending = group.card;
    await group.tap(host, chat.group.score);
    for (const user of users) expect(group.last.text).toContain(user.name);

    await group.tap(users[2], chat.playAgain, ending);
    const next = gameOf(group);
    await users[1].say("/status");
    await users[1].tap(chat.playAgain);
    for (const user of [host, ...users.slice(3)]) await group.tap(user, chat.lobby.join);
    await group.tap(users[2], chat.lobby.start);
    const view = await next.view();
    expect(next.id).not.toBe(game.id);
    expect(view.phase).toBe("characters");
    expect(view.seats.map((seat) => seat.name).sort()).toEqual([...NAMES[language]].sort());
  });
});

describe.runIf(process.env.FULL === "1").each([
  ["line", "en"],
  ["telegram", "th"],
])("with table options, in %s, in %s", (name, language) => {
  const app = useChatApp(name);
  const { chat, options } = CHAT_WORDS[language];

  test.each([
    [2, ["openConfession", "secretDead"]],
    [5, TABLE_OPTIONS.filter((option) => option !== "ghosts")],
  ])("%i players with %o play to a win", async (players, chosen) => {
    const { group, users, game } = await app.lobby(NAMES[language].slice(0, players), language);
    await fixDeal(game, "table options");
    const start = players < 4 ? chat.lobby.startWithGhosts : chat.lobby.start;
    const labels = [
      chat.lobby.chooseRules,
      ...chosen.map((option) => options.option[option].name),
      chat.lobby.done,
      start,
    ];
    for (const label of labels) await group.tap(users[0], label);
    await playOut(game, group, users, chat);
    expect(group.card.text).toContain(chat.table.winner[(await game.view()).winner]);
    expect(await game.eventsOf("turn-missed")).toEqual([]);
  });
});
