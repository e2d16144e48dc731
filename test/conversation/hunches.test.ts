import { describe, expect, test } from "vitest";
import { APPS, useChatApp } from "../support/chat/apps.ts";
import { labelsOn } from "../support/chat/chats.ts";
import { MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const hunchOf = async (seat) => (await seat.view()).you.hunch;

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);

  test("a hunch is made by buttons or by typing, and its names show only when asked for", async () => {
    const { game, users } = await app.stage({}, {}, 1);
    const [ann] = users;
    await ann.taps(/More/, "Hunch");
    const invitation = [ann.card.text, labelsOn(ann.card)];
    await ann.taps("Dao", "Ben");
    // Telegram edits the card, which notifies nobody.
    if (name === "line") expect(ann.card.preview).not.toContain("Dao");
    await ann.tap("Seal it");
    expect(await hunchOf(game.seats[0])).toEqual([3, 1]);
    expect(ann.card.text).toContain("Your hunch is sealed");
    expect(ann.card.text).not.toContain("Dao");
    await ann.taps(/More/, "Hunch");
    expect([ann.card.text, labelsOn(ann.card)]).toEqual(invitation);
    await ann.tap("See my hunch");
    expect(app.secretOf(ann)).toContain("Your hunch: Dao and Ben.");

    await ann.say("/hunch พลอย");
    expect(await hunchOf(game.seats[0])).toEqual([2]);
    await ann.say("hunch");
    if (name === "telegram") await ann.tap("See my hunch");
    expect(app.secretOf(ann)).toContain("Your hunch: พลอย.");
  });

  test("in Thai, the first to die names the witches by button and by typing, and is told how it went", async () => {
    const seats = {
      0: { tryals: ["not-witch"] },
      1: { hand: ["witness"] },
      2: { hand: ["evidence"] },
      3: { tryals: ["witch"], front: ["evidence", "evidence"] },
    };
    const { game, users } = await app.stage({ players: 5, seats, turn: 1 }, {}, 1, "th");
    const [ann] = users;
    await game.seats[1].move({ type: "play", card: "witness", target: 0 });
    await ann.say("/status");
    expect(labelsOn(ann.card)[0]).toContain("สั่งเสีย");
    await ann.taps(/สั่งเสีย/, /โชคดี/);
    expect([ann.card.text, labelsOn(ann.card)[0]]).toEqual([expect.stringContaining("ตายแล้วก็ยังทาย"), "ทายตัวแม่มด"]);
    await ann.taps("ทายตัวแม่มด", "พลอย", "เอาตามนี้");
    expect(await hunchOf(game.seats[0])).toEqual([2]);
    await ann.say("สังหรณ์ Dao กับ พลอย");
    expect(ann.card.text).toContain("จดไว้ให้แล้ว");
    await ann.taps("ทายตัวแม่มด", "ดูที่ทายไว้");
    expect(app.secretOf(ann)).toContain("คุณสังหรณ์ว่าแม่มดคือ Dao และ พลอย");
    await game.seats[2].move({ type: "play", card: "evidence", target: 3 });
    await ann.say("/status");
    expect(ann.card.text).toMatch(/เกมนี้ของคุณ\n.*แม่มดคือ Dao.*\n.*สงสัย พลอย.*\n.*ได้ 1 คะแนน/);
  });

  test("the living are asked for a hunch after big news, but not under another question", async () => {
    const seats = { 3: { hand: ["witness"], tryals: ["not-witch", "not-witch"] }, 1: { tryals: ["constable"] } };
    const deck = ["night", ...Array(8).fill("accusation")];
    const { game, users } = await app.stage({ players: 5, seats, turn: 3, deck }, {}, 3);
    await game.seats[3].move({ type: "play", card: "witness", target: 1 });
    await users[0].say("/status");
    expect(users[0].card.text).toContain("Any new hunch");
    await game.seats[4].move({ type: "draw" });
    await users[2].say("/status");
    expect(users[2].card.text).toMatch(/Whom should the witches kill\?$/);
    expect(labelsOn(users[2].card)).toContain("Hunch");
  });

  test("a hunch that is typed where a line of chat is awaited stays a hunch", async () => {
    const { game, users } = await app.stage({}, {}, 1);
    await users[0].taps(/More/, /^Say/);
    await users[0].say("my hunch: Dao");
    expect(await hunchOf(game.seats[0])).toEqual([3]);
    expect(JSON.stringify(await game.spectator.events())).not.toContain("hunch");
  });

  test("a group is told that it takes none", async () => {
    const ann = app.person("Ann");
    const group = app.group([ann]);
    for (const text of ["/hunch Ben", "hunch Ben"]) {
      const before = group.messages.length;
      await group.say(ann, text);
      expect(group.messages.slice(before).map(({ text }) => text)).toEqual([expect.stringContaining("is secret")]);
    }
  });

  test("the first to die is invited to go on, hears what they wish, and gets their own ending", async () => {
    const seats = {
      0: { tryals: ["not-witch"] },
      1: { hand: ["witness"] },
      2: { hand: ["evidence"] },
      3: { tryals: ["witch"], front: ["evidence", "evidence"] },
    };
    const { game, users } = await app.stage(
      { players: 5, seats, turn: 1, deck: ["night", ...Array(12).fill("accusation")] },
      {},
      1,
    );
    const [ann] = users;
    await game.seats[1].move({ type: "play", card: "witness", target: 0 });
    await ann.say("no last words");
    expect(ann.card.text).toContain("you can still name the witches");
    expect(labelsOn(ann.card)[0]).toBe("Name the witches");
    await ann.taps("Name the witches", "Dao", "Seal it");
    expect(labelsOn(ann.card).includes("Tell me the big moments")).toBe(name === "telegram");
    if (name === "telegram") await ann.tap("Tell me the big moments");

    await game.seats[2].move({ type: "draw" });
    await game.answerAll((_, seat) => ({ type: "night", kill: 4, protect: seat === 1 ? 2 : 1 }));
    await game.answerAll();
    await wait(game, 2 * MINUTE);
    expect(ann.card.text.includes("News from the living")).toBe(name === "telegram");
    for (const seat of [3, 1]) await game.seats[seat].move({ type: "draw" });
    await game.seats[2].move({ type: "play", card: "evidence", target: 3 });
    await ann.say("/status");
    expect(ann.card.text).toMatch(/Your own game\n.*You saw through Dao on turn 2.\n.*Your hunches scored 6./);
    expect(ann.card.text).toContain("Sixth sense");
  });
});
