import { describe, expect, test } from "vitest";
import { api, evict, MINUTE, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const TOWN = ["not-witch", "not-witch", "not-witch"];
const WITCH = ["not-witch", "not-witch", "witch"];
const bot = (tryals = TOWN) => ({ bot: true, tryals });
let requests = 0;

/** Ann (0) and Eve (4) are people, and Ben, พลอย and Dao are bots. It is Ann's turn, and Eve is the witch. */
const table = ({ seats = {}, ...rest } = {}) =>
  api.stage({
    players: 5,
    seats: { 0: { tryals: TOWN }, 1: bot(), 2: bot(), 3: bot(), 4: { tryals: WITCH }, ...seats },
    ...rest,
  });
const claim = (viewer, claim) => viewer.post("/messages", { requestId: `claim ${++requests}`, channel: "town", claim });
const isBotTalk = ({ type, words, seat }) => words || (type === "claim" && [1, 2, 3].includes(seat));
const botTalk = async (viewer) => (await viewer.events()).filter(isBotTalk);

describe("in town", () => {
  test.each([
    ["@Ben who is it?", 1],
    ["dao, are you a witch?", 3],
    ["พลอยคิดว่าใครเป็นแม่มด", 2],
  ])("%s is answered within seconds, in both languages, after a sleep too", async (text, seat) => {
    const game = await table();
    await game.seats[0].say("town", text);
    await evict(game);
    await wait(game, 5 * SECOND);
    const words = { en: expect.stringMatching(/Tryals|test|card/), th: expect.stringMatching(/[ก-ฮ]/) };
    expect(await botTalk(game.spectator)).toMatchObject([{ type: "remark", seat, words }]);
  });

  test("a question to the table gets one answer, and small talk none", async () => {
    const game = await table();
    await game.seats[0].say("town", "good morning, Eve");
    await wait(game, MINUTE);
    expect(await botTalk(game.spectator)).toEqual([]);
    await game.seats[0].say("town", "So who is the witch?");
    await wait(game, MINUTE);
    expect(await botTalk(game.spectator)).toHaveLength(1);
  });

  test("a suspected bot answers, and no bot answers that", async () => {
    const game = await table();
    await claim(game.seats[0], { type: "suspect", seat: 2 });
    await wait(game, MINUTE);
    expect(await botTalk(game.spectator)).toMatchObject([{ seat: 2 }]);
  });

  test("the bots stop at seven lines a round, say none of them twice, and then each says once that it has done", async () => {
    const game = await table();
    for (let asked = 0; asked < 12; asked++) {
      await game.seats[0].say("town", `@${["Ben", "พลอย", "Dao"][asked % 3]} who?`);
      await wait(game, 5 * SECOND);
    }
    const lines = (await botTalk(game.spectator)).map(({ words }) => words.en);
    expect(new Set(lines.slice(0, 7)).size).toBe(7);
    expect(lines.slice(7)).toEqual(Array(3).fill(expect.stringMatching(/round/)));
  });

  test.each([
    ["Ben, are you the Constable?", /Constable/],
    ["Ben เป็นตำรวจหรือเปล่า", /Constable/],
    ["Ben, why did you attack me?", /Witness/],
    ["Ben ทำไมกล่าวหาเรา", /Witness/],
    ["why, Ben?", /Witness/],
    ["Dao, why did you attack me?", /no card on Ann|went to Ann/],
    ["Ben, why did you accuse Eve?", /no card on Eve|went to Eve/],
    ["Dao why don't you play anything?", /save my cards|have enough/],
    ["Dao, what did you get?", /changed hands|has been none/],
    ["Dao ส่งการ์ดอะไรไป", /changed hands|has been none/],
    ["Dao, what do you think of me?", /Ann/],
    ["Dao, lovely weather", /claim/],
  ])("after Ben's Witness on Ann, %s gets %s", async (text, answer) => {
    const game = await table({ turn: 1, seats: { 1: { ...bot(), hand: ["witness"] } } });
    await game.seats[1].move({ type: "play", card: "witness", target: 0 });
    await game.seats[1].move({ type: "reveal", index: 0 });
    await game.seats[0].say("town", text);
    await wait(game, 5 * SECOND);
    const lines = (await botTalk(game.spectator)).map(({ words }) => words?.en);
    expect(lines).toContainEqual(expect.stringMatching(answer));
  });

  test("two bots make claims after a Conspiracy", async () => {
    const game = await table({ turn: 4, deck: ["conspiracy", "accusation", "accusation"] });
    await game.seats[4].move({ type: "draw" });
    await wait(game, MINUTE);
    expect(await botTalk(game.spectator)).toMatchObject(Array(2).fill({ claim: { tryal: "not-witch" } }));
  });

  test("a stand-in makes no claim and answers no talk", async () => {
    const game = await api.stage({ deck: ["conspiracy", "accusation", "accusation"], seats: { 3: { bot: true } } });
    await game.seats[2].put("/presence", { presence: "away" });
    await game.seats[0].say("town", "@พลอย are you a witch?");
    await claim(game.seats[0], { type: "suspect", seat: 2 });
    await game.seats[0].move({ type: "draw" });
    await wait(game, MINUTE);
    expect((await game.view()).seats[2].bot).toBe(true);
    expect((await botTalk(game.spectator)).filter(({ seat }) => seat === 2)).toEqual([]);
  });
});

describe("among the witches", () => {
  const SHORT = ["not-witch"];
  async function nightfall(seats = {}) {
    const game = await table({ seats: { 1: bot(["witch"]), 2: bot(SHORT), ...seats }, deck: ["night"] });
    await game.seats[0].move({ type: "draw" });
    return game;
  }
  async function victimOf(game, evesVote) {
    await game.seats[0].move({ type: "night", kill: 1 });
    await game.seats[4].move({ type: "night", kill: evesVote });
    await wait(game, 5 * SECOND);
    for (const seat of [0, 4]) await game.seats[seat].move({ type: "pass" });
    await wait(game, 2 * SECOND);
    return (await game.spectator.events()).find(({ type }) => type === "night-pick");
  }

  test("a bot names its pick to its allies alone, and has not voted yet", async () => {
    const game = await nightfall();
    await wait(game, 5 * SECOND);
    const named = { type: "message", channel: "witches", seat: 1, text: expect.stringContaining("พลอย") };
    expect(await botTalk(game.seats[4])).toMatchObject([named]);
    expect(await botTalk(game.seats[0])).toEqual([]);
    expect((await game.seats[4].view()).you.picks).toEqual([]);
  });

  test("it takes up a person's whisper, and votes that way when the person never does", async () => {
    const game = await nightfall();
    await game.seats[4].say("witches", "Ben, let's take dao");
    await wait(game, 5 * SECOND);
    expect(await botTalk(game.seats[4])).toMatchObject([{ text: expect.stringContaining("Dao") }]);
    for (let phase = 0; phase < 2; phase++) await wait(game, await game.timeLeft());
    expect((await game.spectator.events()).find(({ type }) => type === "night-pick").seat).toBe(3);
  });

  test("it asks again when a whisper says whom to spare", async () => {
    const game = await nightfall();
    await game.seats[4].say("witches", "อย่าฆ่าพลอย");
    await wait(game, 5 * SECOND);
    expect(await botTalk(game.seats[4])).toMatchObject([{ text: expect.stringMatching(/\bname\b/) }]);
  });

  test("it follows a person's vote, says so, and confesses if that vote was for itself", async () => {
    const game = await nightfall({ 1: bot(["not-witch", "witch"]) });
    await wait(game, 5 * SECOND);
    expect(await victimOf(game, 1)).toMatchObject({ seat: 1, outcome: "confessed" });
    expect((await botTalk(game.seats[4])).filter(({ channel }) => channel === "witches")).toHaveLength(2);
  });

  test("the town hears the same at the same moments, whoever the witches are and however much they whisper", async () => {
    const heardInTown = async (seats, whispers) => {
      const game = await nightfall(seats);
      const start = Date.now();
      for (let round = 0; round < 8; round++) {
        if (whispers) await game.seats[4].say("witches", round % 2 ? "Dao" : "hello");
        await game.seats[0].say("town", ["@Ben who?", "@Dao what about Ben?"][round % 2]);
        await wait(game, 5 * SECOND);
      }
      return (await game.seats[0].events()).map(({ at, ...event }) => ({ ...event, after: at - start }));
    };
    const withWitchBot = await heardInTown({}, true);
    expect(withWitchBot.filter(isBotTalk)).toHaveLength(8);
    expect(await heardInTown({ 1: bot(SHORT), 2: bot(["witch"]) }, false)).toEqual(withWitchBot);
  });
});
