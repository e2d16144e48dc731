import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import { NAMES } from "../support/api.ts";
import { setVars, useOutside } from "../support/mailbox.ts";
import { api, DAY, evict, MINUTE, nextAlarm, useFakeClock, wait } from "../support/room.ts";
import { deliver, inboxesOf, isAnswer, replyTo } from "./post.ts";
import { anyReply } from "./scraps.ts";

useFakeClock();
const outside = useOutside();
const REFUSED = "Your reply changed nothing";

/** Ann (the witch) is on turn, and Ben is the Constable. Everyone has a mail to reply to. */
async function byMail(position = {}, settings = {}) {
  const game = await api.stage(position, settings);
  const inboxes = await inboxesOf(game, outside);
  await game.seats[0].say("town", "@Ben @พลอย @Dao good luck");
  await game.seats[1].say("town", "@Ann you too");
  while (inboxes.some((inbox) => !inbox.newest())) await nextAlarm(game);
  return { game, inboxes, ann: inboxes[0], ben: inboxes[1] };
}

const holding = (hand, seats = {}, more = {}) => ({ seats: { ...seats, 0: { hand, ...seats[0] } }, ...more });
const allViews = (game) => Promise.all(game.seats.map((seat) => seat.view()));

test("the dead keep a hunch by mail, hear the big moments while they wish, and get their own ending", async () => {
  const seats = {
    0: { tryals: ["witch"], hand: ["witness"], front: ["evidence", "evidence"] },
    1: { hand: ["accusation"] },
    2: { hand: ["accusation"] },
    3: { tryals: ["not-witch"] },
    4: { front: ["evidence", "evidence"] },
  };
  const game = await api.stage({ players: 5, seats, deck: Array(9).fill("accusation") });
  const dao = (await inboxesOf(game, outside))[3];
  await game.seats[0].move({ type: "play", card: "witness", target: 3 });
  await wait(game, 2 * MINUTE);
  expect(dao.newest().text).toContain("Any new hunch about who the witches are? Write “hunch” and up to three names.");
  expect((await dao.reply("hunch Ann\nfollow")).text).toMatch(/^[^#]*Your hunch is sealed/);
  expect((await dao.reply("hunch")).text).toMatch(/for your eyes alone[\s\S]*Your hunch: Ann\./);

  await game.seats[1].move({ type: "play", card: "accusation", target: 4 });
  await game.seats[1].move({ type: "reveal", index: 0 });
  await wait(game, 2 * MINUTE);
  expect(dao.newest().text).toMatch(/News from the living[\s\S]*Eve/);
  await dao.reply("unfollow");
  expect((await game.seats[3].view()).you).toMatchObject({ hunch: [0], hearsMoments: false });
  await game.seats[2].move({ type: "play", card: "accusation", target: 0 });
  await wait(game, 2 * MINUTE);
  expect(dao.newest().text).toMatch(/Your own game[\s\S]*You saw through Ann on turn 2[\s\S]*Sixth sense/);
});

test("a hunch by mail is invited, kept, shown and scored in Thai", async () => {
  const seats = {
    0: { tryals: ["witch"], hand: ["witness"], front: ["evidence", "evidence"] },
    1: { hand: ["accusation"] },
    3: { tryals: ["not-witch"] },
  };
  const game = await api.stage({ players: 5, seats });
  const dao = (await inboxesOf(game, outside, Array(5).fill("th")))[3];
  await game.seats[0].move({ type: "play", card: "witness", target: 3 });
  await wait(game, 2 * MINUTE);
  expect(dao.newest().text).toContain("ตอนนี้สังหรณ์ว่าใครเป็นแม่มด พิมพ์ “สังหรณ์” ตามด้วยชื่อ");
  expect((await dao.reply("สังหรณ์ว่า Ann เป็นแม่มด")).text).toContain("จดไว้ให้แล้ว");
  expect((await dao.reply("สังหรณ์")).text).toContain("คุณสังหรณ์ว่าแม่มดคือ Ann");
  await game.seats[1].move({ type: "play", card: "accusation", target: 0 });
  await wait(game, 2 * MINUTE);
  expect(dao.newest().text).toMatch(/เกมนี้ของคุณ.*แม่มดคือ Ann.*ได้ 2 คะแนน/s);
});

describe("a turn", () => {
  test("several plays are made in order, with a reveal at random, and end the turn", async () => {
    const { game, ann } = await byMail(holding(["witness", "evidence", "accusation"]));
    const receipt = await ann.reply("witness Dao, evidence พลอย");
    const { turn, seats } = await game.view();
    expect([turn, seats[3].hidden, seats[2].points]).toEqual([1, 2, 3]);
    expect(receipt.text).toContain("Your hand: Accusation.");
  });

  test("one illegal play refuses the whole reply, chat and all", async () => {
    const { game, ann } = await byMail(holding(["evidence", "accusation"], { 3: { front: ["piety"] } }));
    const before = await allViews(game);
    const answer = await ann.reply("say hello\nevidence Ben, accusation Dao");
    expect(answer).toMatchObject({ subject: REFUSED, text: expect.stringContaining("Dao has Piety") });
    expect(await allViews(game)).toEqual(before);
  });

  test("a play that a reveal has made illegal is dropped, and so is an order", async () => {
    const seats = { 2: { tryals: ["witch"] }, 3: { tryals: ["not-witch", "not-witch"] } };
    const { game, ann } = await byMail(holding(["witness", "stocks", "evidence", "accusation"], seats));
    const receipt = await ann.reply("witness 3, stocks 3, evidence Dao, next turn accusation 3");
    expect(receipt.text).toMatch(/1 play of yours could no longer be made[\s\S]*was not kept/);
    const { you, seats: table } = await game.seats[0].view();
    expect([you.hand.toSorted(), table[2].alive, table[3].points]).toEqual([["accusation", "stocks"], false, 3]);
  });

  test.each([
    ["take witness", ["witness"]],
    ["take witness and alibi", ["witness", "alibi"]],
  ])("%s ends Parris's turn", async (text, hand) => {
    const { game, ann } = await byMail(holding([], { 0: { character: "samuel-parris" } }));
    await ann.reply(text);
    expect(await game.seats[0].view()).toMatchObject({ turn: 1, you: { hand } });
  });

  test("a late reply does not answer the next question", async () => {
    const { game, ann } = await byMail();
    const first = ann.newest();
    for (const seat of game.seats) await seat.move({ type: "draw" });
    const answer = await ann.reply("draw", first);
    expect(answer.text).toContain("too late");
    expect((await game.view()).turn).toBe(0);
    await ann.reply("draw", answer);
    expect((await game.view()).turn).toBe(1);
  });

  test("a standing order is played when the turn comes", async () => {
    const { game, ann, ben } = await byMail({ seats: { 1: { hand: ["evidence"] } } });
    expect((await ben.reply("next turn evidence Dao, careful")).text).toContain("Evidence on Dao");
    expect((await game.seats[1].view()).you.orders.turn.caution).toBe("careful");
    await ann.reply("draw");
    await wait(game, MINUTE);
    expect(await game.view()).toMatchObject({ turn: 2, seats: { 3: { points: 3 } } });
  });
});

describe("a guess", () => {
  const ASKS = "Please confirm your reply";

  test("does nothing until its yes, and then acts once", async () => {
    const { game, ann } = await byMail(holding(["evidence", "accusation"]));
    const guess = await ann.reply("accuse Dao with evidence");
    expect(guess).toMatchObject({ subject: ASKS, text: expect.stringContaining("Play Evidence on Dao, then end") });
    expect((await game.view()).seats[3].points).toBe(0);
    await evict(game);
    await ann.reply("Yes please!", guess);
    expect((await ann.reply("yes", guess)).text).toContain("nothing to confirm");
    expect(await game.view()).toMatchObject({ turn: 1, seats: { 3: { points: 3 } } });
  });

  test("a yes is bound to one reading", async () => {
    const { game, ann } = await byMail(holding(["evidence"]));
    const reminder = ann.newest();
    const [first, second] = [await ann.reply("evidnce Dao"), await ann.reply("evidnce Ben")];
    expect((await ann.reply("yes", first)).subject).toBe(REFUSED);
    expect((await game.view()).turn).toBe(0);
    await ann.reply("ใช่ครับ", second);
    expect((await game.view()).seats.map(({ points }) => points)).toEqual([0, 3, 0, 0]);
    expect((await ann.reply("yes", reminder)).subject).toBe(REFUSED);
  });

  test("a yes is bound to one question", async () => {
    const { game, ann } = await byMail();
    const guess = await ann.reply("darw");
    for (const seat of game.seats) await seat.move({ type: "draw" });
    expect((await ann.reply("yes", guess)).subject).toBe(REFUSED);
    expect((await game.view()).turn).toBe(0);
  });

  test.each(["no", "yes\nwait", "yes, but not yet"])("%j does not confirm it", async (text) => {
    const { game, ann } = await byMail();
    await ann.reply(text, await ann.reply("darw"));
    expect((await game.view()).turn).toBe(0);
  });

  test("a signature that is not understood asks once, and does not stand in the way of the yes", async () => {
    const { game, ann } = await byMail();
    const signature = "\n\nA. Putnam\nNo trees were harmed";
    const guess = await ann.reply(`draw${signature}`);
    expect(guess.subject).toBe(ASKS);
    await ann.reply(`yes${signature}`, guess);
    expect((await game.view()).turn).toBe(1);
    expect((await ann.reply(`say hello${signature}`)).text).toContain("You said: “hello”");
  });

  test.each(["Envoyé depuis mon téléphone", "从我的华为手机发送"])(
    "%j is confirmed once, by a plain yes",
    async (line) => {
      const { game, ann, ben } = await byMail();
      await ann.reply("yes", await ann.reply(`draw\n${line}`));
      await evict(game);
      expect((await ann.reply(`next turn draw\n\n${line}`)).text).toContain("Standing order");
      expect((await game.seats[0].view()).you.orders.turn).not.toBeNull();
      expect((await ann.reply(`say hello\nmaybe\n${line}`)).subject).toBe(ASKS);
      expect((await ben.reply(`say hello\n${line}`)).subject).toBe(ASKS);
    },
  );

  test.each([
    ["that was refused", "draw", "cheerio", "no"],
    ["that added to the move", "accusation Ben", "evidnce Dao", "yes"],
    ["that may be a second thought", "draw", "unless it rains", "yes"],
  ])("a line %s is not taken for a signature", async (_, move, line, answer) => {
    const { ann } = await byMail(holding(["accusation", "evidence"]));
    const guess = await ann.reply(`${move}\n${line}`);
    expect(guess.subject).toBe(ASKS);
    await ann.reply(answer, guess);
    expect((await ann.reply(`say hello\n${line}`)).text).not.toContain("You said");
  });

  test("says what it leaves out", async () => {
    const { ann } = await byMail(holding(["evidence"]));
    expect((await ann.reply("Ben is sus so evidence on Dao and Zebedee")).text).toMatch(
      /Evidence on Dao.*leaves out .*Ben and “zebedee”/s,
    );
  });
});

test("a mail's link is a whole reply", async () => {
  const { game, ann } = await byMail(holding(["evidence"]));
  const mail = ann.newest();
  const link = new URL(/href="(mailto:[^"]*)"[^>]*>Dao</.exec(mail.html)[1].replaceAll("&#38;", "&"));
  expect(decodeURIComponent(link.pathname)).toBe(mail.replyTo);
  await ann.reply(link.searchParams.get("body"), mail);
  expect((await game.view()).seats[3].points).toBe(3);
});

test("a vote is cast, and a claim made, by reply", async () => {
  const { game, inboxes } = await byMail();
  await game.seats[1].propose({ type: "end" });
  await wait(game, 5 * MINUTE);
  await inboxes[2].reply("agree\nI suspect Ben");
  expect((await game.view()).motions[0].agreed).toEqual(["Ben", "พลอย"]);
  expect(await game.eventsOf("claim")).toMatchObject([{ seat: 2, claim: { type: "suspect", seat: 1 } }]);
});

describe("delivery", () => {
  test("a mail delivered twice acts once and is answered once, even across an eviction", async () => {
    const { game, ann } = await byMail();
    const mail = ann.newest();
    const raw = replyTo(mail, "say only once");
    await ann.reply("", mail, raw);
    await evict(game);
    expect(await ann.reply("", mail, raw)).toBeUndefined();
    expect((await game.eventsOf("message")).filter(({ text }) => text === "only once")).toHaveLength(1);
  });

  test("a mail that was refused in a pause does not act when it comes again", async () => {
    const { game, ann } = await byMail();
    const mail = ann.newest();
    const raw = replyTo(mail, "draw");
    await game.seats[0].propose({ type: "pause" });
    expect((await ann.reply("", mail, raw)).text).toContain("paused");
    await game.seats[0].propose({ type: "resume" });
    await ann.reply("", mail, raw);
    expect((await game.view()).turn).toBe(0);
  });

  test.each([
    ["draw", ["Auto-Submitted: auto-replied"]],
    ["Hello,\nI am currently out of the office.\ndraw", []],
  ])("an out-of-office reply is no move and gets no answer: %j", async (text, headers) => {
    const { game, ann } = await byMail();
    expect(await ann.reply("", ann.newest(), replyTo(ann.newest(), text, headers))).toBeUndefined();
    expect((await game.view()).turn).toBe(0);
  });

  test("a robot that answers every answer falls silent, and a move still counts", async () => {
    const { game, ann } = await byMail();
    let answers = 0;
    while (answers < 100 && (await ann.reply("Your ticket has been received."))) answers++;
    expect(answers).toBe(LIMITS.mailAnswers);
    expect(await ann.reply("draw")).toBeDefined();
    expect((await game.view()).turn).toBe(1);
  });

  test("an address fits a local part, survives any letter case, and cannot be altered", async () => {
    const { game, ann } = await byMail();
    const mail = ann.newest();
    const [local] = mail.replyTo.split("@");
    expect(local.length).toBeLessThanOrEqual(64);
    const [id, prompt, signature] = local.split(".");
    const altered = [`${id}.q99.${signature}`, `${id}.${prompt}.${"0".repeat(24)}`, local.replace(id, "a".repeat(20))];
    for (const other of [...altered, "crier"]) {
      expect(await deliver(`${other}@reply.hunt.test`, replyTo(mail, "draw"))).toMatch(/belongs to no seat/);
    }
    expect((await game.view()).turn).toBe(0);
    expect(await deliver(mail.replyTo.toUpperCase(), replyTo(mail, "draw"))).toBeNull();
    expect((await game.view()).turn).toBe(1);
  });

  test("a mail is rejected if it is too large, if it cannot be decoded, or if play by mail is off", async () => {
    const { game, ann } = await byMail();
    const mail = ann.newest();
    expect(await deliver(mail.replyTo, replyTo(mail, "draw") + "x".repeat(LIMITS.mailBytes))).toMatch(/larger than/);
    const parts = `Content-Type: multipart/mixed; boundary=b\n\n${"--b\n\ndraw\n".repeat(200)}`;
    expect(await deliver(mail.replyTo, parts)).toMatch(/could not be decoded/);
    const undo = setVars({ MAIL_REPLY_DOMAIN: "" });
    expect(await deliver(mail.replyTo, replyTo(mail, "draw"))).toMatch(/belongs to no seat/);
    undo();
    expect((await game.view()).turn).toBe(0);
  });

  test("no text crashes the room, and none that is refused changes the game", async () => {
    const { game, ann } = await byMail(holding(["evidence", "accusation", "curse", "robbery"]), { turnSeconds: null });
    let refusals = 0;
    const texts = await fc.sample(anyReply(NAMES.slice(0, 4)), { seed: 1692, numRuns: 60 });
    for (const [place, text] of texts.entries()) {
      if (place % LIMITS.mailAnswers === 0) await wait(game, DAY);
      const before = await allViews(game);
      if ((await ann.reply(text)).subject === "About your reply") continue;
      refusals++;
      expect(await allViews(game)).toEqual(before);
    }
    expect(refusals).toBeGreaterThan(30);
  });
});

describe("secrets", () => {
  test("the role goes to the confirmed address alone, under one subject for all, below the preview", async () => {
    const { ann, ben } = await byMail({ seats: { 3: { tryals: ["witch", "not-witch"] } } });
    const [witch, constable] = [await ann.reply("role"), await ben.reply("บทบาท")];
    expect(witch.text).toMatch(/You are a witch[\s\S]*allies: Dao[\s\S]*3\. Witch/);
    expect(constable.text).toMatch(/You are with the town[\s\S]*3\. Constable/);
    expect(witch.subject).toBe(constable.subject);
    expect(witch.text.slice(0, 250)).toBe(constable.text.slice(0, 250));
    expect(outside.mails.filter(({ to }) => to.includes("elsewhere"))).toEqual([]);
  });

  test("at Night every role gets the same answers, and a confession can go with the ballot", async () => {
    const { game, inboxes, ann } = await byMail({ deck: ["night", "accusation", "accusation"] });
    await ann.reply("draw");
    await wait(game, 2 * MINUTE);
    const withoutLinks = ({ subject, text }) => subject + text.replace(/https:\S+/g, "");
    for (const text of ["kill Dao", "kill Dao protect Dao, confess"]) {
      const answers = [];
      for (const inbox of inboxes.slice(0, 3)) answers.push(withoutLinks(await inbox.reply(text)));
      expect(new Set(answers).size).toBe(1);
      expect(answers[0]).not.toMatch(/Constable|Not a Witch/);
    }
    await inboxes[3].reply("kill Ann protect Ann pass");
    await wait(game, MINUTE);
    const { phase, seats } = await game.view();
    expect([phase, ...seats.map(({ revealed }) => revealed.join())]).toEqual([
      "turn",
      ...Array(3).fill("not-witch"),
      "",
    ]);
  });
});

test("everyone's whisper gets one answer, and only a witch's is heard, by witches who ask", async () => {
  const seats = { 3: { tryals: ["witch", "not-witch"] } };
  const { game, inboxes, ann, ben } = await byMail({ seats, deck: ["night", "accusation", "accusation"] });
  await ann.reply("draw");
  await wait(game, 2 * MINUTE);
  const [witch, constable] = [await ann.reply("whisper take Ben"), await ben.reply("whisper who is there")];
  expect(witch.text.replace(/https:\S+/g, "")).toBe(constable.text.replace(/https:\S+/g, ""));
  const heard = (await inboxes[3].reply("whispers")).text;
  expect([heard.includes("Ann: take Ben"), heard.includes("who is there")]).toEqual([true, false]);
  expect((await ben.reply("whispers")).text).toContain("nothing for you to hear");
});

test("a peek's result comes only with the role", async () => {
  const seats = { 1: { ghost: true, tryals: ["constable", "not-witch"] }, 3: { ghost: true } };
  const game = await api.stage({ seats }, { rules: { ghosts: true } });
  const [ann] = await inboxesOf({ ...game, seats: [game.seats[0]] }, outside);
  while (!ann.newest()) await nextAlarm(game);
  expect((await ann.reply("peek Dao")).text).not.toContain("Not a Witch");
  expect((await ann.reply("role")).text).toContain("Dao has Not a Witch.");
});

test("an open confession is told as it happened, and not as one that can be changed", async () => {
  const { game, ann } = await byMail({ deck: ["night", "accusation"] }, { rules: { openConfession: true } });
  await ann.reply("draw");
  await game.answerAll();
  await wait(game, 5 * MINUTE);
  expect((await ann.reply("pass")).text).toContain("You can change this");
  const { text } = await ann.reply("confess");
  expect([/confess/i.test(text), text.includes("You can change this")]).toEqual([true, false]);
  expect((await game.view()).seats[0].revealed).toEqual(["not-witch"]);
});

describe("the seat", () => {
  test("the dead say or waive last words, and then write only in the graveyard", async () => {
    const seats = { 2: { tryals: ["not-witch"], front: ["matchmaker"] }, 3: { front: ["matchmaker"] } };
    const { game, inboxes, ann } = await byMail(holding(["witness"], seats, { players: 4 }));
    const [, , ploy, dao] = inboxes;
    await ann.reply("witness พลอย");
    await wait(game, 2 * MINUTE);
    expect(ploy.newest().text).toContain("last words TEXT");
    expect((await ploy.reply("say it was Ann")).text).toContain("Leave these last words: “it was Ann”");
    expect((await ploy.reply("last words it was surely Ann")).text).toContain("you wrote 4");
    await ploy.reply("last words it was Ann");
    await dao.reply("no last words\nsay cold in here");
    const said = (await game.seats[2].events()).filter(({ type, channel }) => type === "message" && channel !== "town");
    expect(said.map(({ channel, text }) => `${channel}: ${text}`)).toEqual([
      "last-words: it was Ann",
      "last-words: ",
      "graveyard: cold in here",
    ]);
  });

  test("a reply wakes a sleeping game and takes the seat back from the bot", async () => {
    const { game, ann, ben } = await byMail();
    while (!(await game.view()).sleeping) await nextAlarm(game);
    await ann.reply("wake");
    expect((await game.view()).sleeping).toBe(false);
    await game.seats[1].put("/presence", { presence: "away" });
    await ben.reply("I'm back");
    expect((await game.seats[1].view()).you.absent).toBeNull();
  });

  async function offerDaosSeat(game) {
    await game.seats[3].put("/presence", { presence: "away" });
    for (const seat of game.seats.slice(0, 3)) await seat.propose({ type: "offer", seat: 3 });
    await wait(game, 2 * MINUTE);
  }

  test("the owner vetoes an offer by replying to its warning", async () => {
    const { game, inboxes } = await byMail();
    await offerDaosSeat(game);
    expect(inboxes[3].newest().text).toContain("• veto");
    await inboxes[3].reply("veto");
    expect(await game.eventsOf("decided")).toMatchObject([{ outcome: "vetoed" }]);
  });

  test("a handover ends the old owner's addresses", async () => {
    const { game, inboxes } = await byMail({}, { turnSeconds: null });
    await offerDaosSeat(game);
    await wait(game, DAY);
    const [{ url }] = (await game.seats[0].view()).you.offers;
    await game.spectator.post("/takeover", { offer: url.split("#offer=")[1], name: "Eve" });
    await expect(inboxes[3].reply("role")).rejects.toThrow(/belongs to no seat/);
    expect(inboxes[3].all().filter(isAnswer)).toEqual([]);
  });
});

test("a silenced witch's whisper is refused as a silenced townsperson's is", async () => {
  const { game, ann, inboxes } = await byMail({ deck: ["night"], seats: { 2: { tryals: ["witch"] } } });
  await ann.reply("propose silence Ben");
  await ann.reply("เสนอ ปิดแชต พลอย");
  await game.seats[0].move({ type: "draw" });
  await wait(game, 2 * MINUTE);
  for (const inbox of inboxes.slice(1, 3))
    expect((await inbox.reply("whisper hello")).text).toContain("Your seat has been silenced");
});
