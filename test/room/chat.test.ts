import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import { checkLastWords } from "../../src/room/chat/messages.ts";
import { api, useFakeClock } from "../support/room.ts";

useFakeClock();

const DRAW = { type: "draw" };
const DEAD = { tryals: [], revealed: ["not-witch"] };
const messagesOf = (viewer) => viewer.eventsOf("message");
const textsOf = async (viewer) => (await messagesOf(viewer)).map(({ text }) => text);

test("town chat reaches everyone once, as text, with whole names as mentions", async () => {
  const game = await api.stage();
  const request = { requestId: "m", channel: "town", text: " @ann <b>&</b> ว่าไง@พลอยคะ @Benny Dao " };
  for (let sent = 0; sent < 2; sent++)
    expect((await game.seats[1].send("POST", "/messages", request)).status).toBe(201);
  expect(await messagesOf(game.spectator)).toMatchObject([
    { seat: 1, name: "Ben", text: request.text.trim(), mentions: ["Ann", "พลอย"] },
  ]);
  expect((await game.spectator.trySay("town", "hello")).status).toBe(401);
  expect((await game.seats[1].trySay("town", " \u200b")).code).toBe("message-empty");
  expect((await game.seats[1].trySay("town", "ที่".repeat(500))).status).toBe(201);
  expect((await game.seats[1].trySay("town", "a".repeat(501))).code).toBe("message-too-long");
});

test("witches talk only during a ballot, to each other, without mentions", async () => {
  const game = await api.stage({ deck: ["night", "accusation"], seats: { 3: { witch: true } } });
  const [witch, constable, , ally] = game.seats;
  expect((await witch.trySay("witches", "early")).status).toBe(409);
  await witch.move(DRAW);
  await witch.say("witches", "@Dao take Ben");
  expect((await constable.trySay("witches", "hello")).status).toBe(403);
  expect(await messagesOf(ally)).toMatchObject([{ channel: "witches", mentions: [] }]);
  expect([await textsOf(constable), await textsOf(game.spectator)]).toEqual([[], []]);
  await game.answerAll();
  expect((await witch.trySay("witches", "late")).status).toBe(409);
});

test("the dead say or waive their last words once, and then have the graveyard with its past", async () => {
  const game = await api.stage({ players: 6, seats: { 4: DEAD, 5: DEAD } });
  const [living, , , , first, second] = game.seats;
  for (const channel of ["town", "graveyard"]) expect((await first.trySay(channel, "Ann")).status).toBe(403);
  for (const channel of ["last-words", "graveyard"]) expect((await living.trySay(channel, "Ann")).status).toBe(403);
  expect(await first.trySay("last-words", "it was surely Ann")).toMatchObject({
    status: 422,
    body: { error: { count: 4 } },
  });
  await first.say("last-words", "It was Ann");
  expect((await first.trySay("last-words", "Really")).status).toBe(409);
  await first.say("graveyard", "cold here");

  const before = await second.events();
  expect(await textsOf(second)).toEqual(["It was Ann"]);
  await second.say("last-words", "");
  expect((await second.events()).slice(0, before.length)).toEqual(before);
  expect(await textsOf(second)).toEqual(["It was Ann", "", "cold here"]);
  expect(await textsOf(living)).toEqual(["It was Ann", ""]);
});

test("the end shows each viewer every secret once, after what they had, and opens town chat to all", async () => {
  const game = await api.stage({ players: 6, deck: ["night", "accusation"], seats: { 4: DEAD, 5: DEAD } });
  const viewers = [...game.seats, game.spectator];
  await game.seats[4].say("last-words", "");
  await game.seats[4].say("graveyard", "cold");
  await game.seats[5].say("last-words", "");
  await game.seats[0].move(DRAW);
  await game.seats[0].say("witches", "hush");
  await game.seats[0].put("/notes", { text: "for my eyes only" });
  await game.answerAll();
  const before = await Promise.all(viewers.map((viewer) => viewer.events()));
  await game.answerAll((_, seat) => (seat === 0 ? { type: "confess", index: 2 } : undefined));

  const contentOf = (events) => events.map(({ n, late, ...event }) => JSON.stringify(event)).sort();
  const everything = await game.spectator.events();
  expect(everything.map(({ type }) => type)).toEqual(expect.arrayContaining(["dealt", "ballot", "deck-order"]));
  expect(await textsOf(game.spectator)).toEqual(["", "", "cold", "hush"]);
  for (const [index, viewer] of viewers.entries()) {
    const events = await viewer.events();
    expect(events.slice(0, before[index].length)).toEqual(before[index]);
    expect(events.map(({ n }) => n)).toEqual(events.map((_, place) => place + 1));
    expect(contentOf(events)).toEqual(contentOf(everything));
  }
  expect(JSON.stringify(await game.spectator.get("/record"))).not.toContain("my eyes");
  expect((await game.seats[4].trySay("town", "well played")).status).toBe(201);
});

test("a seat's volume is limited for each channel apart, and a long log comes in pages", async () => {
  const game = await api.stage({ deck: ["night", "accusation"] });
  const [witch, other] = game.seats;
  await witch.move(DRAW);
  const text = "ที่".repeat(160);
  const fitting = Math.floor(LIMITS.charactersPerCircle / text.length);
  for (let sent = 0; sent < fitting; sent++) await witch.say("witches", text);
  const refused = await witch.trySay("witches", text);
  expect([refused.status, refused.headers.has("Retry-After")]).toEqual([429, true]);
  for (const player of [witch, other]) await player.say("town", text);

  expect(await witch.get("/events")).toMatchObject({ cursor: LIMITS.eventsPerPage, more: true });
  expect(await messagesOf(witch)).toHaveLength(fitting + 2);
  const all = await other.events();
  for (const { n } of all)
    expect((await other.get(`/events?after=${n - 1}&limit=2`)).events).toEqual(all.slice(n - 1, n + 1));
  expect(await other.get("/events?after=9999")).toEqual({ events: [], cursor: all.length, more: false });
  expect((await other.send("GET", "/events?after=-1")).status).toBe(400);
});

test("notes and marks stay with their seat", async () => {
  const game = await api.stage();
  await game.seats[0].put("/notes", { text: "Ben lies" });
  await game.seats[0].put("/notes", { marks: [null, "suspect"] });
  expect(await game.seats[0].get("/notes")).toEqual({ text: "Ben lies", marks: [null, "suspect"] });
  expect(await game.seats[1].get("/notes")).toEqual({ text: "", marks: [] });
});

describe("last words", () => {
  const names = ["Mary Jo Smith", "น้องพลอยคนสวย", "สม", "A", "x_(y)+z", "🐈🐈🐈🐈"];

  test.each([
    "สมชายเป็นแม่มด",
    "It was Ann!!!",
    "don't trust Ben...",
    "mary jo smith is guilty",
    "น้องพลอยคนสวยเป็นแม่มด",
    "👨‍👩‍👧‍👦🇹🇭👍🏽",
    "kill x_(y)+z now",
    "🐈🐈🐈🐈 did it",
    "a".repeat(20),
    "Ben is two-faced",
    "blame my mother-in-law",
    "ลาก่อนทุกคน",
    "ไม่ใช่เรานะ",
    "ขอโทษนะทุกคน",
  ])("%s passes", (text) => {
    expect(() => checkLastWords(text, names)).not.toThrow();
  });

  test.each([
    ["ฉันคิดว่าเขาเป็นคนที่ฆ่าฉันแน่นอน", 9],
    ["ไม่ไม่ไม่ไม่ไม่ไม่ไม่ไม่", 4],
    ["Ann_is_the_witch", 4],
    ["Ann-is-the-witch", 4],
    ["🧙🧙🧙🧙", 4],
    ["Ann🧙Ben🧙", 4],
    ["one\u200btwo\u200bthree\u200bfour", 4],
    ["Mary Jo Smith is the witch", 4],
  ])("%s is refused as %i words", (text, count) => {
    expect(() => checkLastWords(text, names)).toThrow(`these are ${count}`);
  });

  test("a sentence run into one word is refused", () => {
    expect(() => checkLastWords("AnnIsTheWitchAndBenToo", names)).toThrow("at most 20 characters");
  });
});
