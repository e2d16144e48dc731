// Twins look the same in a chat app: every message, button and pop-up, in private and in a group, with its time.
import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { nudgeLine } from "../../src/client/game/dock/nudge-line.ts";
import { castFor } from "../../src/commands/seat-facts.ts";
import { GameClient } from "../../src/conversation/game-client.ts";
import { nudgeText, tableUrl } from "../../src/protocol/in-app.ts";
import { GameStore } from "../../src/room/game-store.ts";
import { cries } from "../../src/text/en/cries.ts";
import { positionOf } from "../support/api.ts";
import { APPS, CHAT_VARS, standInFor } from "../support/chat/apps.ts";
import { buttonOn } from "../support/chat/chats.ts";
import { IN_APP_VARS, proofOf } from "../support/chat/proofs.ts";
import { useOutside } from "../support/mailbox.ts";
import { api, evict, inRoom, MINUTE, useFakeClock, wait } from "../support/room.ts";
import { firstDifference, playBoth, twinsFor, VIEWERS } from "./twins/pairs.ts";

useFakeClock();
const outside = useOutside({ ...CHAT_VARS, ...IN_APP_VARS });

const TAPS_IN_A_WALK = 4;
const ADDING_A_BROWSER = [/^(More|อื่น ๆ)$/, /^(Open the table|เปิดโต๊ะในเว็บ)$/, /^(It shows a code|เห็นรหัสแล้ว)$/];
const ROLE = /^(My role|ดูบทบาท)$/;
const ASKED = [
  "rules",
  "what does my character do",
  "ตำรวจคืออะไร",
  "/rules characters",
  "what is a witch?",
  "ต้องทำอะไรอะ",
];
/** None of these changes the game, which the twins' script does alone. */
const IN_GROUP = [
  "ถึงตาใคร",
  "/players",
  "/history #2",
  "/claim",
  "/hunch 2",
  "/suspect nobody",
  "/startgame",
  "/say",
  "/vote yes",
  "/join",
  "/new",
  "/back",
  "/name Mint",
  "/zone UTC",
  "/host",
];
const TYPED = [
  "role",
  "status",
  "help",
  "hand",
  "say maybe",
  "kill nobody",
  "confess witch, witness 1",
  "witches",
  "hunch 2",
  "hunch",
];

/** A game's id picks its headlines, and games that are staged apart have different ids. */
const inOneWording = (text) =>
  text.replace(new RegExp(cries.headlines.nightfall().join("|").replaceAll("?", "\\?"), "g"), "nightfall");

/** A stand-in whose chats have the same ids each time, and an empty memory. */
async function freshApp(name, numbers) {
  const app = standInFor(name);
  outside.respond = (request) =>
    app.serves(request) ? app.service.respond(request) : new Response(null, { status: 201 });
  const users = numbers.map((number) => app.person(`User ${number}`, number % 2 ? "en" : "th", number));
  const group = app.group(users, 900_000);
  for (const chat of [group, ...users]) {
    await runInDurableObject(app.objectOf(chat), (_, { storage }) => storage.deleteAll());
    await app.restart(chat);
  }
  return { app, users, group };
}

const storedIn = (app, chat) =>
  runInDurableObject(app.objectOf(chat), (_, { storage }) => storage.kv.get("chat").state);

/** The script makes the viewer's moves, so this taps at random on all but the buttons that would make one. */
async function walk(app, user, dice) {
  await user.say("/status");
  for (let taps = 0; taps < TAPS_IN_A_WALK; taps++) {
    const { intents } = (await storedIn(app, user)).account.keyboards.at(-1);
    const harmless = user.card.buttons.filter(
      ({ data }) => data && !["submit", "new", "rematch"].includes(intents[data.split(".")[1]].type),
    );
    await user.tap(dice.pick(harmless).label);
  }
  await user.say("/status");
}

/** All that the page inside the app is told. Its token is random, so what that opens stands in for it. */
async function visitTable(app, user, id) {
  const proof = proofOf(app.name, user);
  const { status, body, headers } = await api.viewer(id).send("POST", "/chat-seat", proof);
  const joining = await api.viewer(id).send("POST", "/chat-seat", { ...proof, join: true, rename: "Mint" });
  const { games } = (await api.send("POST", "/api/chat-apps/games", { body: proof })).body;
  return [
    [status, [...headers], { ...body, token: await api.viewer(id, body.token).view() }],
    [joining.status, joining.code],
    games.filter((game) => game.id === id),
  ];
}

/** Telegram's edits too. */
const allSentTo = (chat) => chat.chat.history ?? chat.messages;

function inChatApp(name) {
  const now = {};
  return {
    async sitDown({ game, me, seat }) {
      const { app, users, group } = await freshApp(name, [900_001, 900_002]);
      const { seats } = await game.view();
      const other = seats.findIndex(({ ghost }, place) => !ghost && place !== seat);
      const own = me.token ? await app.link(me, users[0]) : null;
      await app.link(game.seats[other], users[1]);
      await app.follow(group, game, users);
      Object.assign(now, {
        app,
        group,
        own,
        other: users[1],
        stranger: users[0],
        noted: { group: 0, private: 0 },
        inApp: [],
      });
    },

    async actInSecret({ hidden }) {
      if (hidden.below(3) === 0)
        await now.other.say(hidden.pick(["role", "witches", "/status", "hunch 1", "hunch nobody"]));
    },

    async look(performance) {
      const { app, group, own, other, noted } = now;
      // The group's nudge is due at once, but under a fake clock no alarm rings by itself.
      await wait(performance.game, 0);
      // A real alarm rings by itself. Here only a twin whose hidden order has run would have rung it.
      await wait(performance.game, 0);
      await group.say(other, "any news?");
      for (const [where, chat] of Object.entries(own ? { group, private: own } : { group })) {
        for (const { raw, at, isPush } of allSentTo(chat).slice(noted[where]))
          performance.note(where, { raw, at, isPush });
        noted[where] = allSentTo(chat).length;
      }
      for (const answer of now.inApp.splice(0)) performance.note("in the app", answer);
      for (const text of own?.popUps.splice(0) ?? []) performance.note("pop-up", text);
      expect(app.service.refusals).toEqual([]);
    },

    async pry(performance) {
      const { shared, me } = performance;
      const { app, group, own, other } = now;
      await group.say(other, "/status");
      await group.say(other, "/history");
      await group.say(own ?? other, shared.pick(IN_GROUP));
      const view = await me.view();
      const line = nudgeLine(view, castFor(view), Date.now());
      performance.note("nudge", line);
      // A nudge of someone outside the group would be a line of town chat.
      if (view.asked === null) {
        const url = tableUrl("line", IN_APP_VARS.LINE_LIFF_ID, { game: me.id, group: group.id, joins: false });
        await group.say(other, shared.pick(["/nudge", line ? nudgeText(line, url) : "/nudge"]));
      }
      now.inApp.push(...(await visitTable(app, own ?? now.stranger, me.id)));
      await group.say(other, shared.pick(ASKED));
      if (!own) return;
      for (const text of ["/table", "/history"]) await own.say(text);
      await walk(app, own, shared);
      const { prompt, you } = await me.view();
      if (you.seat !== null) await own.tap(/^(My role|ดูบทบาท|More|อื่น ๆ)$/);
      // A role card fills several pop-ups.
      if (buttonOn(own.card, ROLE)) for (const _ of [2, 3]) await own.tap(ROLE);
      await own.say("/status");
      for (const label of ADDING_A_BROWSER) if (buttonOn(own.card, label)) await own.tap(label);
      await own.say(shared.pick(ASKED));
      await own.say(shared.pick(TYPED));
      if (prompt?.kind === "night" || prompt?.kind === "dawn")
        for (const text of ["whisper who is there", "witches"]) await own.say(text);
    },
  };
}

const ALL = APPS.flatMap((name) => Object.keys(VIEWERS).map((kind) => [kind, name]));
const FEW = [
  ["a townsperson", "line"],
  ["a convert before the next Night", "telegram"],
];

test.each(process.env.FULL === "1" ? ALL : FEW)("twins look the same to %s in %s", async (kind, name) => {
  const both = await playBoth(twinsFor(kind), outside, [inChatApp(name)]);
  const [one, other] = firstDifference(both);
  expect(one).toEqual(other);
  expect(both[0].map(([what]) => what)).toEqual(
    expect.arrayContaining(kind === "a spectator" ? ["group", "in the app"] : ["group", "private", "in the app"]),
  );
  expect(both[0]).toContainEqual(["nudge", expect.any(String)]);
});

test("the twins tell on a group's message that counts the witches' cards", async () => {
  const { script, twin, viewer } = twinsFor("a spectator");
  const honest = GameStore.prototype.change;
  let leak = "";
  vi.spyOn(GameStore.prototype, "change").mockImplementation(function (...parameters) {
    leak = this.room.game?.players.map(({ witch }) => Number(witch)).join("") ?? "";
    return honest.apply(this, parameters);
  });
  const { news } = GameClient.prototype;
  vi.spyOn(GameClient.prototype, "news").mockImplementation(async function (...parameters) {
    const told = await news.apply(this, parameters);
    return { ...told, view: { ...told.view, deck: leak } };
  });
  const opening = (whole) => ({ ...whole, beats: whole.beats.slice(0, 2) });
  const [one, other] = firstDifference(
    await playBoth({ script: opening(script), twin: opening(twin), viewer }, outside, [inChatApp("line")]),
  );
  expect(one[0]).toBe("group");
  expect(one).not.toEqual(other);
});

describe.each(APPS)("over a shoulder in %s", (name) => {
  const ROWS = {
    witch: ["witch", "not-witch"],
    constable: ["constable", "not-witch"],
    town: ["not-witch", "not-witch"],
  };

  async function nightOf(role) {
    const start = Date.now();
    const {
      app,
      users: [ann],
    } = await freshApp(name, [900_003 + 2 * Object.keys(ROWS).indexOf(role)]);
    const [own, ...others] = [role, ...Object.keys(ROWS).filter((one) => one !== role)].map((one) => ({
      tryals: ROWS[one],
    }));
    const game = await api.stage({ turn: 3, deck: ["night", "accusation"], seats: [own, ...others] });
    await app.link(game.seats[0], ann);
    await game.answerAll();
    await wait(game, 2 * MINUTE);
    await ann.say("what do I do?");
    await ann.taps("My role", "Witches’ news", "Whisper");
    await ann.say("Dao, I think");
    await ann.taps("Dao", "Ben", "Confess a Tryal", "Card 1", "Confirm");
    await ann.say("say Dao did it");
    vi.setSystemTime(start);
    const resting = allSentTo(ann).filter(({ text }) => !text.startsWith("For your eyes only"));
    const seen = [
      ann.messages.map(({ preview }) => preview),
      resting.map(({ text, buttons }) => [text, buttons.map(({ label }) => label)]),
    ];
    return inOneWording(JSON.stringify(seen));
  }

  test("a witch's Night looks like the Constable's and a townsperson's", async () => {
    const witch = await nightOf("witch");
    expect(witch).toContain("Night has fallen");
    expect(await nightOf("constable")).toBe(witch);
    expect(await nightOf("town")).toBe(witch);
  });
});

describe.each(APPS)("from a group in %s", (name) => {
  const ROWS = [
    ["witch", "not-witch"],
    ["constable", "not-witch"],
    ["not-witch", "not-witch"],
  ];

  /** All that the group sees of Ann's talk, claim, nudge and vote at Night, with LINE's quota spent. */
  async function actsAtNight(role, hasAnswered) {
    const start = Date.now();
    const { app, users, group } = await freshApp(name, [900_011 + 2 * role]);
    const [ann] = users;
    app.service.quota = 0;
    const seats = [0, 1, 2].map((seat) => ({ tryals: ROWS[(seat + role) % 3] }));
    const game = await api.stage({ turn: 3, deck: ["night", "accusation"], seats });
    await app.link(game.seats[0], ann);
    await app.follow(group, game, users);
    await game.answerAll();
    if (hasAnswered) await ann.say("kill Dao, protect Ben");
    await game.seats[1].propose({ type: "end" });
    for (const text of ["/say Dao did it", "/claim constable", "/suspect Dao", "/nudge", "/nudge", "/vote no"])
      await group.say(ann, text);
    vi.setSystemTime(start);
    const seen = group.messages.map(({ text, buttons, mentions }) => [
      text,
      buttons.map(({ label }) => label),
      mentions.length,
    ]);
    return inOneWording(JSON.stringify(seen)).replaceAll(ann.name, "");
  }

  test("a witch who has answered acts as the Constable and a townsperson do who have not", async () => {
    const witch = await actsAtNight(0, true);
    expect(witch).toMatch(/Dao did it.*I am the Constable.*I suspect Dao.*Against: Ann/);
    expect(await actsAtNight(1, false)).toBe(witch);
    expect(await actsAtNight(2, false)).toBe(witch);
  });
});

describe.each(APPS)("the ending in %s", (name) => {
  const seats = { 0: { tryals: ["not-witch", "not-witch"] }, 1: { tryals: ["witch"] }, 2: { hand: ["witness"] } };
  const position = positionOf({ players: 5, turn: 1, seats, deck: ["night", "accusation"] });

  /** The same request names the same game, and so picks the same headlines. */
  async function stageAgain() {
    const body = { requestId: `the ending's twins in ${name}`, position, title: "Twins" };
    const stage = async () => (await api.send("POST", "/api/games", { body })).body;
    const before = await stage();
    await inRoom(before, ({ storage }) => storage.deleteAll());
    await evict(before);
    const { id, tokens } = await stage();
    return api.table(id, tokens);
  }

  /** All that the group and Ann are sent in a game that the town wins, and of it afterwards. Ben is the witch. */
  async function toldWhere(meanwhile) {
    const start = Date.now();
    const { app, users, group } = await freshApp(name, [900_021, 900_023]);
    const [[ann, ben], game] = [users, await stageAgain()];
    for (const [seat, user] of users.entries()) await app.link(game.seats[seat], user);
    await app.follow(group, game, users);
    await game.seats[1].move({ type: "draw" });
    await meanwhile(game, ben);
    await game.answerAll(() => ({ type: "night", kill: 4 }));
    await game.answerAll();
    await game.seats[2].move({ type: "play", card: "witness", target: 1 });
    await wait(game, 2 * MINUTE);
    for (const text of ["any news?", "/status", "/players", "/history"]) await group.say(ann, text);
    for (const text of ["/status", "/table", "/history"]) await ann.say(text);
    vi.setSystemTime(start);
    expect(app.service.refusals).toEqual([]);
    return [group, ann].map((chat) => JSON.stringify(allSentTo(chat).map(({ raw, at, isPush }) => [raw, at, isPush])));
  }

  test("shows the roles and the hunches, and nothing of another's notes, orders, looks or slips", async () => {
    const quiet = await toldWhere(() => {});
    for (const told of quiet) expect(told).toMatch(/The town wins.*Ben, from the start/);
    const busy = await toldWhere(async (game, ben) => {
      for (const text of ["role", "witches", "kil Dao maybe", "/history"]) await ben.say(text);
      for (const seat of [1, 3]) {
        await game.seats[seat].put("/notes", { text: "It is Ann" });
        await game.seats[seat].put("/order", { plays: [] });
        await game.seats[seat].post("/seen", { cursor: 1_000_000 });
      }
    });
    expect(busy).toEqual(quiet);
    const [withHunch] = await toldWhere((game) => game.seats[3].put("/hunch", { seats: [1] }));
    expect(withHunch).not.toBe(quiet[0]);
  });
});
