import { describe, expect, test } from "vitest";
import { DAILY_LIMITS } from "../../src/protocol/limits.ts";
import { deliver } from "../commands/post.ts";
import { addDevice, linksIn, newBrowser, readPush, setVars, useOutside } from "../support/mailbox.ts";
import { alarmOf, api, DAY, evict, HOUR, MINUTE, ORIGIN, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();
const outside = useOutside();

const headlines = (address) => outside.mailsTo(address).map(({ text }) => text.split("\n")[0]);
const look = async (seat) => seat.post("/seen", { cursor: (await seat.view()).cursor });
const draw = { type: "draw" };

/** Ann is on turn, and Ben, who comes next, has an address. */
async function withBen(position, settings) {
  const game = await api.stage(position, settings);
  const [ann, ben] = game.seats;
  return { game, ann, ben, address: await outside.confirmAddress(ben) };
}

describe("a request that carries `seen`", () => {
  const unseen = async (seat) => {
    const { cursor, you } = await seat.view();
    return cursor - you.seen;
  };
  async function moveHavingLooked(seat, action) {
    const { prompt, cursor } = await seat.view();
    await seat.post("/moves", { requestId: crypto.randomUUID(), prompt: prompt.id, action, seen: cursor });
  }

  test("calls off the reminder of what it has seen, and of nothing later", async () => {
    const { game, ann, ben, address } = await withBen();
    const before = (await ben.view()).cursor;
    await ann.move(draw);
    await ben.put("/hunch", { seats: [0], seen: before });
    await wait(game, HOUR);
    expect(headlines(address)).toEqual(["It is your turn"]);
    await ann.say("town", "@Ben well?");
    await ben.post("/messages", { requestId: "one", channel: "town", text: "Soon", seen: (await ben.view()).cursor });
    await wait(game, HOUR);
    expect(headlines(address)).toEqual(["It is your turn"]);
    expect(await unseen(ben)).toBe(0);
  });

  test("takes in a plain draw", async () => {
    const { ann } = await withBen({ deck: ["alibi", "alibi", "alibi"] });
    await moveHavingLooked(ann, draw);
    expect(await unseen(ann)).toBe(0);
  });

  test("leaves unseen a question that the move itself brings, in case the answer is lost", async () => {
    const game = await api.stage({ deck: ["night", "alibi", "alibi"] });
    const address = await outside.confirmAddress(game.seats[0]);
    await wait(game, HOUR);
    await moveHavingLooked(game.seats[0], draw);
    await wait(game, HOUR);
    expect(headlines(address)).toHaveLength(2);
    expect(headlines(address).at(-1)).toMatch(/Night/);
  });
});

describe("when you are needed", () => {
  test("a mail comes after a minute, and one more four hours before the deadline", async () => {
    const { game, ann, address } = await withBen();
    const opened = Date.now();
    await ann.move(draw);
    await wait(game, DAY - SECOND);
    expect(headlines(address)).toEqual(["It is your turn", "Time is short. It is your turn"]);
    expect(outside.mailsTo(address).map(({ at }) => at - opened)).toEqual([MINUTE, 20 * HOUR]);
    expect(outside.mails[1].text).toContain("You have 4 hours.");
  });

  test.each([
    ["0", 0],
    ["5", 5 * SECOND],
    ["nonsense", MINUTE],
  ])("REMINDER_DELAY_SECONDS=%s waits %i ms", async (value, expected) => {
    const undo = setVars({ REMINDER_DELAY_SECONDS: value });
    const { game, ann } = await withBen();
    const opened = Date.now();
    await ann.move(draw);
    await wait(game, HOUR);
    undo();
    expect(outside.mails.map(({ at }) => at - opened)).toEqual([expected]);
  });

  test("a game that was made at another address leads to PUBLIC_URL", async () => {
    const { game, ann, address } = await withBen();
    setVars({ PUBLIC_URL: "hunt.example/" });
    await evict(game);
    await ann.move(draw);
    await wait(game, HOUR);
    const origins = outside
      .mailsTo(address)
      .flatMap(linksIn)
      .map((link) => new URL(link).origin);
    expect(new Set(origins)).toEqual(new Set(["https://hunt.example"]));
  });

  test("answering drops both", async () => {
    const { game, ann, ben } = await withBen();
    await ann.move(draw);
    await ben.move(draw);
    await wait(game, 23 * HOUR);
    expect(outside.mails).toEqual([]);
  });

  test("looking drops the first and leaves the warning; fetching the view is not looking", async () => {
    const { game, ann, ben, address } = await withBen();
    const third = await outside.confirmAddress(game.seats[2]);
    await ann.move(draw);
    await look(ben);
    await wait(game, 23 * HOUR);
    expect(headlines(address)).toEqual(["Time is short. It is your turn"]);
    await ben.move(draw);
    await game.seats[2].view();
    await wait(game, HOUR);
    expect(headlines(third)).toEqual(["It is your turn"]);
  });

  test("an address confirmed during your turn hears of that turn, and an unconfirmed one of nothing", async () => {
    const game = await api.stage();
    await game.seats[0].put("/email", { email: "late@example.com" });
    await wait(game, HOUR);
    expect(headlines("late@example.com")).toEqual([]);
    await outside.confirm("late@example.com");
    await wait(game, MINUTE);
    expect(headlines("late@example.com")).toEqual(["It is your turn"]);
  });

  test("a live game sends no mail", async () => {
    const { game, ann } = await withBen({}, { turnSeconds: 90 });
    await ann.move(draw);
    await wait(game, 10 * MINUTE);
    expect(outside.mails).toEqual([]);
  });

  test("a standing order or a stand-in needs none, but a dropped order does", async () => {
    const { game, ann, ben, address } = await withBen({ seats: { 3: { hand: ["accusation"] } } });
    const undo = setVars({ REMINDER_DELAY_SECONDS: "0" });
    const away = await outside.confirmAddress(game.seats[2]);
    await game.seats[2].put("/presence", { presence: "away" });
    await ben.put("/order", { plays: [] });
    await ann.move(draw);
    await wait(game, MINUTE);
    expect([...headlines(address), ...headlines(away)]).toEqual([]);

    await ben.put("/order", { plays: [] });
    await game.seats[3].move({ type: "play", card: "accusation", target: 1 });
    await ann.move(draw);
    await wait(game, MINUTE);
    undo();
    expect(headlines(address)).toEqual(["It is your turn"]);
  });

  test("with no deadline there is one mail, and then the game costs nothing", async () => {
    const { game, ann } = await withBen({}, { turnSeconds: null });
    await ann.move(draw);
    await wait(game, HOUR);
    expect(outside.mails).toHaveLength(1);
    expect(await alarmOf(game)).toBeNull();
  });
});

describe("a mail", () => {
  test("tells what happened since the last look, shows the hand, and opens the seat", async () => {
    const hands = { 0: { hand: ["evidence", "piety", "arson"] }, 1: { hand: ["alibi", "witness"] } };
    const { game, ann, ben } = await withBen({ seats: hands });
    await ann.move({ type: "play", card: "piety", target: 3 });
    await look(ben);
    await ann.move({ type: "play", card: "evidence", target: 1 });
    await ann.move({ type: "end" });
    await wait(game, MINUTE);

    const [mail] = outside.mails;
    const story = mail.text.split("\n\n").find((part) => part.startsWith("Since you last looked"));
    expect(story).toContain("Evidence");
    expect(story).not.toContain("Piety");
    for (const body of [mail.text, mail.html]) {
      expect(body).toContain("Alibi and Witness");
      expect(body).toContain("You have 23 hours 59 minutes.");
      expect(body).not.toMatch(/Constable|Arson/);
    }
    expect(mail.replyTo).toMatch(/@reply\.hunt\.test$/);

    expect(linksIn(mail)[0]).toBe(`${ORIGIN}/g/${game.id}#for=${btoa(mail.to).replaceAll("=", "")}`);
  });

  test("has each move as a link that writes the reply, and stays under the size at which Gmail cuts it", async () => {
    const hand = [
      "accusation",
      "evidence",
      "witness",
      "alibi",
      "stocks",
      "arson",
      "piety",
      "asylum",
      "matchmaker",
      "robbery",
      "scapegoat",
    ];
    const seats = Object.fromEntries(
      [..."กขคงจฉชซญดตถ"].map((letter, seat) => [seat, { name: `น้อง${letter}${letter}${letter}` }]),
    );
    const game = await api.stage({ players: 12, seats: { ...seats, 0: { hand } } });
    await outside.confirmAddress(game.seats[0], { language: "th" });
    await wait(game, MINUTE);
    const [{ html, replyTo }] = outside.mails;
    const links = [...html.matchAll(/href="(mailto:[^"]+)"/g)].map(
      ([, href]) => new URL(href.replaceAll("&#38;", "&")),
    );
    expect(new Set(links.map(({ pathname }) => pathname))).toEqual(new Set([replyTo]));
    expect(Buffer.byteLength(html)).toBeLessThan(100_000);
    const body = links.map(({ searchParams }) => searchParams.get("body")).find((text) => /^หลักฐาน.*#4/.test(text));
    await deliver(replyTo, `Message-ID: <link@mail.example>\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n${body}`);
    expect((await game.view()).seats[3].front).toEqual(["evidence"]);
  });

  test("is in its reader's language, and all of a game form one thread", async () => {
    const game = await api.stage();
    const address = await outside.confirmAddress(game.seats[0], { language: "th" });
    await wait(game, DAY + HOUR);
    expect(headlines(address)).toEqual(["ถึงตาของคุณแล้ว", "ใกล้หมดเวลา: ถึงตาของคุณแล้ว", "ตาที่แล้วคุณเล่นไม่ทัน"]);
    expect(new Set(outside.mails.map(({ subject, headers }) => subject + headers.References))).toEqual(
      new Set([`เกมล่าแม่มด: A staged game<${game.id}@hunt.test>`]),
    );
  });

  test("reads the same, at the same moment, for witch, Constable and townsperson", async () => {
    const game = await api.stage({ turn: 3, deck: ["night"] });
    const addresses = [];
    for (const seat of game.seats.slice(0, 3)) addresses.push(await outside.confirmAddress(seat));
    await game.seats[3].move(draw);
    for (let line = 0; line < 25; line++) await game.seats[0].say("witches", `@Ben @Ann ${line}`);
    await wait(game, 23 * HOUR);
    await game.answerAll((prompt) => (prompt.kind === "night" ? undefined : { type: "pass" }));
    await wait(game, 23 * HOUR);

    // The ready-made ballots differ by seat, since nobody may give themselves the gavel.
    const unlinked = (text) =>
      text.replace(/<br><a href="mailto:.*?<\/li>/g, "").replace(/https:[^\s"]+|mailto:[^?]+/g, "LINK");
    const words = (mail) => [mail.at, mail.subject, unlinked(mail.text), unlinked(mail.html)];
    const [witch, constable, town] = addresses.map((address) => outside.mailsTo(address).map(words));
    expect(headlines(addresses[0])).toEqual([
      "Night has fallen",
      "Time is short. Night has fallen",
      "Will you confess?",
      "Time is short. Will you confess?",
    ]);
    expect(constable).toEqual(witch);
    expect(town).toEqual(witch);
  });
});

describe("news", () => {
  test("mentions are gathered, and further ones wait until hours have passed or you have looked", async () => {
    const { game, ann, ben, address } = await withBen({ turn: 2 });
    await ann.say("town", "@Ben one");
    await ann.say("town", "@Ben two");
    await wait(game, MINUTE);
    expect(headlines(address)).toEqual(["They are talking about you"]);
    expect(outside.mails[0].text).toMatch(/Ann: @Ben one\n• Ann: @Ben two/);

    await ann.say("town", "@Ben three");
    await wait(game, 5 * HOUR);
    expect(outside.mails).toHaveLength(1);
    await wait(game, HOUR);
    expect(outside.mails).toHaveLength(2);

    await look(ben);
    await ann.say("town", "@Ben four");
    await wait(game, MINUTE);
    expect(outside.mails).toHaveLength(3);
  });

  test("the start comes in one mail with the first question", async () => {
    const game = await api.lobby();
    const address = await outside.confirmAddress(game.seats[1]);
    await game.seats[0].post("/start");
    await wait(game, MINUTE);
    expect(headlines(address)).toEqual(["Dawn breaks"]);
    expect(outside.mails[0].text).toContain("The game has begun");
  });

  test("a death, the end and a rematch are told", async () => {
    const seats = {
      0: { tryals: ["witch"] },
      1: { tryals: ["constable"] },
      2: { hand: ["witness"] },
      3: { hand: ["evidence"] },
    };
    seats[0].front = ["evidence", "evidence"];
    const { game, ben, address } = await withBen({ turn: 2, seats });
    await game.seats[2].move({ type: "play", card: "witness", target: 1 });
    await wait(game, HOUR);
    await game.seats[3].move({ type: "play", card: "evidence", target: 0 });
    await wait(game, HOUR);
    await game.seats[3].post("/rematch");
    await wait(game, HOUR);
    expect((await ben.view()).phase).toBe("over");
    expect(headlines(address)).toEqual(["You have died", "The game is over", "You are invited to a rematch"]);
    expect(outside.mailsTo(address)[1].text).toMatch(/The witches.*from the start.*The dead.*Ben: /s);
    expect(await alarmOf(game)).toBeNull();
  });

  test("a missed turn, the stand-in and the game's sleep are told", async () => {
    const { game, address } = await withBen();
    await wait(game, 30 * DAY);
    expect(headlines(address).filter((line) => !line.includes("It is your turn"))).toEqual([
      "You missed your turn",
      "A bot now plays your seat",
      "The game has fallen asleep",
    ]);
    expect(await alarmOf(game)).toBeNull();
  });

  test("a vote for a stand-in is told at once, and so is its passing, with no word of time running out", async () => {
    const { game, address } = await withBen({ turn: 1 });
    const proposal = { type: "stand-in", seat: 1 };
    await wait(game, 13 * HOUR);
    await game.seats[0].propose(proposal);
    await wait(game, SECOND);
    expect(headlines(address).at(-1)).toBe("The table is voting to let a bot play for you");
    await game.seats[2].propose(proposal);
    await wait(game, HOUR);
    const { text } = outside.mailsTo(address).at(-1);
    expect(text).toMatch(/^A bot now plays your seat\s+The table voted not to wait/);
    expect(text).not.toMatch(/ran out|in time/);
  });

  test("a vote for a pace says what it replaces", async () => {
    const { game, ann, address } = await withBen({}, { pace: "quick", timeZone: "UTC", reserveSeconds: 3600 });
    await ann.propose({ type: "pace", pace: "live" });
    await wait(game, MINUTE);
    expect(outside.mailsTo(address).at(-1).text.replace(/\s+/g, " ")).toContain(
      "Now: Quick · 8 hours a turn, nights off. If it passes: Live · 90 seconds a turn. There will be no quiet hours. " +
        "There will be no time reserve. Everyone who is still playing must agree.",
    );
  });

  test("the turn's mail says that an order was dropped, and the next turn's does not", async () => {
    const { game, ann, ben, address } = await withBen({
      seats: { 0: { hand: ["accusation"] }, 1: { hand: ["alibi"] } },
    });
    await ben.put("/order", { plays: [] });
    await ann.move({ type: "play", card: "accusation", target: 1 });
    await wait(game, DAY);
    expect(outside.mailsTo(address)[0].text).toContain("Your plan was dropped: a card was played on you.");
    expect((await ben.view()).you.orders.dropped).toBeNull();
  });

  test("the Night's mail shows an order, and how to cancel it", async () => {
    const { game, ann, ben, address } = await withBen({ deck: ["night", "accusation"] });
    await ben.put("/order", { plays: [] });
    await ann.move(draw);
    await wait(game, MINUTE);
    expect(outside.mailsTo(address).at(-1).text).toMatch(/Standing order for your next turn: draw.*cancel order/s);
  });

  test("an offered seat's owner is warned, is told of the handover and of nothing more", async () => {
    const { game, ann, ben, address } = await withBen({ turn: 2 }, { turnSeconds: 14 * 86_400 });
    await ben.put("/presence", { presence: "left" });
    const { motions } = await ann.propose({ type: "offer", seat: 1 });
    for (const seat of game.seats.slice(2)) await seat.vote(motions[0].id, true);
    await wait(game, DAY);
    expect(headlines(address)).toEqual(["Your seat may go to someone else"]);

    const offer = (await ann.view()).you.offers[0].url.split("#offer=")[1];
    const { token } = await game.spectator.post("/takeover", { offer, name: "Newt" });
    await ann.say("town", "@Newt hello");
    for (const seat of [2, 3, 0]) await game.seats[seat].move(draw);
    await wait(game, HOUR);
    expect(headlines(address)).toEqual(["Your seat may go to someone else", "Your seat has been handed over"]);
    expect([linksIn(outside.mails[1])[0].endsWith(game.id), outside.mails[1].replyTo]).toEqual([true, undefined]);
    expect(await api.viewer(game.id, token).get("/reminders")).toMatchObject({ channels: [] });
  });
});

/** With the word of this newcomer out of the way. */
async function browserAt(game, seat) {
  const browser = newBrowser();
  await browser.open(seat);
  await wait(game, 0);
  expect(outside.mails.pop().text).toContain("Your seat has been opened somewhere new");
  return browser;
}

describe("the deadline", () => {
  test("is the turn's own, with the reserve named apart, and the warning comes before it", async () => {
    const { game, ann, ben } = await withBen({}, { reserveSeconds: 2 * 86_400 });
    const browser = await browserAt(game, ben);
    await addDevice(browser);
    const opened = Date.now();
    await ann.move(draw);
    expect((await browser.get("/api/me/games")).games).toMatchObject([
      { reserveFrom: opened + DAY, deadline: opened + 3 * DAY },
    ]);
    await wait(game, 2 * DAY);
    expect(outside.mails.map(({ at, text }) => [at - opened, /You have.*/.exec(text)[0]])).toEqual([
      [MINUTE, "You have 23 hours 59 minutes. After that, 2 days of your reserve."],
      [20 * HOUR, "You have 4 hours. After that, 2 days of your reserve."],
    ]);
    expect(readPush(outside.requests[1]).body).toContain("4 hours left · After that, 2 days of your reserve.");
  });

  test("is the reserve's end once that is in use", async () => {
    const game = await api.stage({}, { reserveSeconds: 86_400 });
    await wait(game, 30 * HOUR - MINUTE);
    await outside.confirmAddress(game.seats[0]);
    await wait(game, MINUTE);
    expect(outside.mails[0].text).toContain("You have 18 hours. That is the last of your reserve.");
  });
});

describe("a vote", () => {
  test("reminds those who have yet to cast theirs, and is marked in their games", async () => {
    const { game, ann, ben, address } = await withBen({ turn: 2 });
    const [proposer, quick] = [await outside.confirmAddress(ann), await outside.confirmAddress(game.seats[3])];
    const browser = await browserAt(game, ben);
    const { motions } = await ann.propose({ type: "end" });
    await game.seats[3].vote(motions[0].id, true);
    await wait(game, MINUTE);
    expect([address, proposer, quick].map(headlines)).toEqual([["The table wants your vote"], [], []]);
    expect(outside.mails[0].text).toContain(
      "Ann asked to end the game with no winner.\n\nYou have 23 hours 59 minutes.",
    );
    expect((await browser.get("/api/me/games")).games).toMatchObject([{ waitsForYou: false, waitsForVote: true }]);
    await ben.vote(motions[0].id, false);
    expect((await browser.get("/api/me/games")).games).toMatchObject([{ waitsForVote: false }]);
  });

  test("to resume is told during the pause, with the fact that it passes unopposed", async () => {
    const { game, ann, address } = await withBen({ turn: 2 });
    await ann.propose({ type: "pause" });
    await wait(game, HOUR);
    await game.seats[2].propose({ type: "resume" });
    await wait(game, DAY + MINUTE);
    expect(headlines(address)).toEqual(["The game is paused", "The table wants your vote", "The game goes on"]);
    expect(outside.mails[1].text).toContain("It passes unless someone refuses.");
  });
});

describe("fewer reminders", () => {
  async function withBoth(channel, settings) {
    const { game, ann, ben, address } = await withBen({}, settings);
    const browser = await browserAt(game, ben);
    await addDevice(browser);
    await browser.send("PUT", "/api/me/first-channel", { channel });
    const told = () => ({ mail: headlines(address), push: outside.requests.map((push) => readPush(push).title) });
    return { game, ann, ben, told };
  }
  const [FIRST, LAST] = ["It is your turn", "Time is short. It is your turn"];

  test.each([
    ["push", { push: [FIRST, LAST], mail: [LAST] }],
    ["mail", { push: [LAST], mail: [FIRST, LAST] }],
    ["all", { push: [FIRST, LAST], mail: [FIRST, LAST] }],
    ["line", { push: [FIRST, LAST], mail: [FIRST, LAST] }],
  ])("with %s first, the others carry only the last warning", async (channel, expected) => {
    const { game, ann, told } = await withBoth(channel);
    await ann.move(draw);
    await wait(game, 23 * HOUR);
    expect(told()).toEqual(expected);
  });

  test("the others take over when the first fails for good, or cannot keep the pace", async () => {
    const slow = await withBoth("push");
    outside.respond = () => new Response(null, { status: 403 });
    await slow.ann.move(draw);
    await wait(slow.game, HOUR);
    expect(slow.told().mail).toEqual([FIRST]);

    outside.requests.length = 0;
    const live = await withBoth("mail", { turnSeconds: 80 });
    await live.ann.move(draw);
    await wait(live.game, 30 * SECOND);
    expect(live.told()).toEqual({ mail: [], push: [FIRST] });
  });

  test("muting has a daily limit, and unmuting none", async () => {
    const [seat] = (await api.stage()).seats;
    for (let count = 0; count < DAILY_LIMITS["changes of reminders"]; count++) {
      for (const muted of [true, false]) await seat.put("/mute", { muted });
    }
    expect((await seat.send("PUT", "/mute", { muted: true })).code).toBe("daily-limit");
  });

  test("a muted game says nothing until it is unmuted", async () => {
    const { game, ann, ben, told } = await withBoth("mail");
    await ann.move(draw);
    await ben.put("/mute", { muted: true });
    await ann.say("town", "@Ben hello");
    await wait(game, 21 * HOUR);
    expect(told()).toEqual({ mail: [], push: [] });
    await ben.put("/mute", { muted: false });
    await wait(game, MINUTE);
    expect(told().mail).toEqual([FIRST]);
  });

  test.each([86_400, 300])(
    "a claim to the seat is told on every channel, muted or not, at %i s",
    async (turnSeconds) => {
      const { game, ben, told } = await withBoth("push", { turnSeconds });
      await ben.put("/mute", { muted: true });
      await game.spectator.post("/reclaim", { requestId: "a-visitors-own-secret", seat: 1 });
      await wait(game, MINUTE);
      const warning = ["Your seat may go to someone else"];
      expect(told()).toEqual({ mail: warning, push: warning });
    },
  );
});

test("bots talk about a person without reminding them", async () => {
  const { game, ann, address } = await withBen({ seats: { 3: { bot: true } } }, { turnSeconds: 14 * 86_400 });
  await ann.say("town", "Dao, what about Ben?");
  await wait(game, DAY);
  expect((await ann.events()).find(({ words }) => words).words.en).toContain("Ben");
  expect(headlines(address)).toEqual([]);
});

test("table options and ghosts are named where they change what is asked", async () => {
  const game = await api.lobby(2, { rules: { ghosts: true, openConfession: true } });
  for (const seat of game.seats) await outside.confirmAddress(seat);
  await game.seats[0].post("/start");
  await wait(game, MINUTE);
  expect(outside.mails[0].text).toContain("This table plays with: Open confession, Ghosts.");
  expect(outside.mails[0].text).toContain("Wisp (a ghost)");
  await game.answerAll();
  await wait(game, HOUR);
  expect(outside.mails.at(-1).text).toContain("or peek at a ghost’s Tryal");
});

describe("reminders wait", () => {
  test("through the quiet hours", async () => {
    const { game, ann } = await withBen({}, { quietHours: { from: "13:00", to: "21:00", timeZone: "UTC" } });
    await wait(game, 2 * HOUR);
    await ann.move(draw);
    await ann.say("town", "@Ben wake up");
    await wait(game, 8 * HOUR);
    expect(outside.mails.map(({ at }) => new Date(at).toISOString().slice(11, 16))).toEqual(["21:00"]);
    expect(outside.mails[0].text).toMatch(/It is your turn[\s\S]*until \w+day[\s\S]*wake up/);
  });

  test("while the game is paused", async () => {
    const { game, ann, address } = await withBen();
    await ann.move(draw);
    await ann.say("town", "@Ben back soon");
    await ann.propose({ type: "pause" });
    await wait(game, 5 * DAY);
    expect(headlines(address)).toEqual(["The game is paused"]);
    expect(await alarmOf(game)).toBeNull();
    await ann.propose({ type: "resume" });
    await wait(game, 23 * HOUR);
    expect(headlines(address)).toEqual([
      "The game is paused",
      "They are talking about you",
      "It is your turn",
      "Time is short. It is your turn",
    ]);
    expect(outside.mails[2].text).toContain("The game goes on");
  });
});

test("a bot that answers a person, and names another, reminds neither", async () => {
  const game = await api.stage({ turn: 3, seats: { 1: { bot: true } } });
  const addresses = [await outside.confirmAddress(game.seats[0]), await outside.confirmAddress(game.seats[2])];
  await wait(game, HOUR);
  const mails = () => addresses.map((address) => outside.mailsTo(address).length);
  const before = mails();
  await game.seats[0].say("town", "@Ben who is the witch?");
  await wait(game, HOUR);
  expect(await game.spectator.events()).toContainEqual(expect.objectContaining({ type: "remark", seat: 1 }));
  expect(mails()).toEqual(before);
});
