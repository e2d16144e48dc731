// What a chat makes of a game: its big moments, its board, its history and its ending.
import { describe, expect, test } from "vitest";
import { APPS, useChatApp } from "../support/chat/apps.ts";
import { buttonOn } from "../support/chat/chats.ts";
import { MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const FILLER = Array(8).fill("accusation");

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);

  /** A staged game that a group follows. `hear` gives the messages that the group has had since the last time. */
  async function followed(position, linked = 4) {
    const { game, users } = await app.stage(position, {}, linked);
    const group = app.group([...users]);
    await app.follow(group, game, users);
    await group.say(users[0], "/status");
    await app.finish(group);
    let heard = group.messages.length;
    async function hear() {
      await wait(game, 2 * MINUTE);
      await group.say(users[0], "well?");
      await app.finish(group);
      const news = group.messages.slice(heard);
      heard = group.messages.length;
      return news;
    }
    return { game, users, group, hear };
  }

  test("nightfall and a murder lead their notifications, and the card that calls the players still follows", async () => {
    const { users, hear } = await followed({ deck: ["night", ...FILLER] });
    await users[0].tap("Draw two cards");
    const [nightfall, ...card] = await hear();
    expect(nightfall).toMatchObject({ preview: expect.stringMatching(/^🌙 .*Night/), buttons: [] });
    expect(card.at(-1).mentions).toHaveLength(4);

    for (const [seat, user] of users.entries()) await user.say(`kill Dao, protect ${seat === 0 ? "Ben" : "Ann"}, pass`);
    const [murder, next] = await hear();
    expect(murder.preview).toMatch(/^💀 [^\n·]*Dao/);
    expect(murder.text).toMatch(/The witches killed Dao.*neither the gavel.*Dao may leave three last words/s);
    expect(next.text).toMatch(/Ben’s turn.*Witch cards found: 0\/1.*Cards to Night: \d+/s);

    await users[1].say("/status");
    const [headline] = /^[^\n·]*[^\n· ]/.exec(murder.preview);
    expect(users[1].messages.some(({ preview }) => preview.startsWith(headline))).toBe(true);
  });

  test("the board has each seat's Tryals, points and cards, and a range for a Night that Tituba may have moved", async () => {
    const seats = {
      0: { character: "tituba" },
      2: { tryals: ["not-witch", "not-witch"], revealed: ["not-witch"], front: ["evidence", "asylum"] },
    };
    const { users, group } = await followed({ seats, deck: [...FILLER, "night"] }, 1);
    await users[0].tap("Table");
    for (const { text } of [group.card, users[0].card]) {
      expect(text).toMatch(/👉 Ann.*(พลอย\n🟫🟫⬜|🟫🟫⬜ พลอย).*🔴3\/7.*Asylum/s);
      expect(text).toMatch(/🌙 (Cards to Night: )?9\n/);
    }
    await users[0].taps("‹ Back", "Look at the deck", "Confirm", "Table");
    expect(users[0].card.text).toContain("any of 9");
  });

  test("the history goes back a page at a time, and can be narrowed to one player", async () => {
    const hand = Array(18).fill("accusation");
    const { game, users, group } = await followed({ seats: { 0: { hand } }, deck: [...FILLER, "night"] }, 2);
    for (let play = 0; play < 17; play++) {
      await game.seats[0].move({ type: "play", card: "accusation", target: 1 + (play % 3) });
      for (const claim of ["trust", "suspect"]) await users[1].say(`${claim} Dao`);
      await wait(game, 0.5 * MINUTE);
    }
    await group.say(users[0], "/history");
    await users[0].say("/history");
    for (const chat of [group, users[0]]) {
      const tap = (label) => (chat === group ? group.tap(users[0], label) : chat.tap(label));
      let whole = chat.card.text;
      expect(buttonOn(chat.card, "‹ Earlier")).toBeDefined();
      while (buttonOn(chat.card, "‹ Earlier")) {
        await tap("‹ Earlier");
        whole = chat.card.text + whole;
      }
      expect(whole.match(/(?<=on พลอย: )\d/g)).toEqual(["1", "2", "3", "4", "5", "6"]);
      await tap("พลอย");
      expect(chat.card.text.match(/(?<=Accusation \(\+1\) on )[^:]+/g)).toEqual(Array(6).fill("พลอย"));
    }
    await group.say(users[0], "/history dao");
    expect(group.card.text).toMatch(/History: Dao.*Ben: I suspect Dao/s);
  });

  test("the ending tells who turned whom, the dead, the lies and the awards", async () => {
    const seats = {
      1: { tryals: ["witch"] },
      0: { tryals: ["not-witch"] },
      3: { hand: ["witness"] },
      2: { tryals: ["constable", "not-witch"] },
    };
    const { game, users, group, hear } = await followed({ seats, deck: ["conspiracy", ...FILLER] });
    await users[0].tap("Draw two cards");
    await users[0].say("claim got not a witch");
    expect((await hear())[0].preview).toMatch(/^🎭 .*Conspiracy/);
    for (const user of users.slice(1, 3)) await user.say("draw");
    await users[3].say("witness Ann");
    if ((await game.view()).phase !== "over") await users[3].say("reveal 1");
    const [found, ending] = await hear();
    expect(found.preview).toMatch(/^🧙 [^\n·]*Ann/);
    expect(ending.preview).toMatch(/^🏆 The town wins/);
    await users[1].say("/status");
    for (const { text } of [group.card, users[1].card]) {
      expect(text).toMatch(/The winners: พลอย and Dao.*Ben, from the start.*Ann, turned by Ben in Conspiracy 1/s);
      expect(text).toContain("Ben → Ann: Turned up by Dao");
      expect(text).toMatch(
        /Ann: Exposed.*Ann: “I got Not a Witch.” It was Witch\..*Witch-finder: Dao.*Best liar: Ann/s,
      );
    }
    expect(users[1].card.text).toContain("You lost");
  });
});
