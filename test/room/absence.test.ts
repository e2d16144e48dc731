import { describe, expect, test } from "vitest";
import { quietAction } from "../support/api.ts";
import { api, DAY, HOUR, listen, MINUTE, nextAlarm, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const DRAW = { type: "draw" };
const seatAt = async (game, seat) => (await game.view()).seats[seat];

/** Seat 0 misses its turn, and the others play theirs. */
async function roundWithoutSeat0(game) {
  await wait(game, DAY);
  for (const seat of game.seats.slice(1)) await seat.move(DRAW);
}

test("after two missed turns in a row a bot plays the seat, openly, until its owner moves", async () => {
  const game = await api.stage({ deck: Array(35).fill("accusation") });
  await roundWithoutSeat0(game);
  for (const seat of game.seats) await seat.move(DRAW);
  await roundWithoutSeat0(game);
  expect(await seatAt(game, 0)).toMatchObject({ bot: false });
  await roundWithoutSeat0(game);
  expect(await seatAt(game, 0)).toMatchObject({ bot: true, absent: "missed" });
  await game.seats[0].move(DRAW);
  expect(await seatAt(game, 0)).toMatchObject({ bot: false, absent: null });
});

test("a player can leave the seat to the bot for a trip", async () => {
  const game = await api.stage();
  await game.seats[0].put("/presence", { presence: "away" });
  await wait(game, MINUTE);
  expect(await game.view()).toMatchObject({ turn: 1, seats: [{ bot: true, absent: "away" }, {}, {}, {}] });
  expect((await game.seats[0].put("/presence", { presence: "here" })).seats[0].bot).toBe(false);
});

test("a return during a secret phase is announced when it closes, and the bot leaves the answer to its owner", async () => {
  const game = await api.stage({ deck: ["night", "accusation"] });
  await game.seats[1].put("/presence", { presence: "away" });
  await game.seats[0].move(DRAW);
  const before = await game.view();
  expect((await game.seats[1].put("/presence", { presence: "here" })).you.absent).toBeNull();
  for (const seat of [0, 2, 3]) await game.seats[seat].move({ type: "night", kill: 2, protect: 1 });
  await wait(game, HOUR);
  expect(await game.view()).toEqual(before);

  await game.seats[1].move({ type: "night", kill: 2, protect: 3 });
  expect(await game.view()).toMatchObject({ gavel: 3, seats: [{}, { bot: false }, {}, {}] });
  expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "returned", seat: 1 });
});

test.each(["one", "two", "three"])(
  "a game in which half of the players vanish ends in a win (seed %s)",
  async (seed) => {
    const game = await api.stage({
      players: 8,
      seed,
      deck: [],
      seats: { 5: { tryals: ["witch", "not-witch", "not-witch"] } },
    });
    const staying = game.seats.filter((_, seat) => seat % 2);
    for (let table = await game.view(); table.phase !== "over"; table = await game.view()) {
      const asked = staying.filter((player) => table.asked === null || player === game.seats[table.asked]);
      const prompts = await Promise.all(asked.map(async (player) => (await player.view()).prompt));
      const next = prompts.findIndex((prompt) => prompt && !prompt.answer);
      if (next >= 0) await asked[next].move(quietAction(prompts[next]));
      else if (table.sleeping) await staying[0].post("/wake");
      else expect(await nextAlarm(game)).toBe(true);
    }
    expect(["town", "witches"]).toContain((await game.view()).winner);
  },
);

describe("offering a seat", () => {
  const OFFER = { type: "offer", seat: 0 };

  async function offeredBy(seats) {
    const game = await api.stage({ turn: 1, deck: ["night", "accusation"] }, { turnSeconds: null });
    await game.seats[0].put("/presence", { presence: "left" });
    for (const seat of seats) await game.seats[seat].propose(OFFER);
    return game;
  }

  const offersOf = async (game) => (await game.seats[1].view()).you.offers;
  const secretOf = async (game) => new URL((await offersOf(game))[0].url).hash.replace("#offer=", "");
  const takeOver = (game, offer, name, headers) => game.spectator.send("POST", "/takeover", { offer, name }, headers);

  test("takes a seat that is left to the bot, and two other people at least", async () => {
    const game = await api.stage({ seats: { 2: { bot: true }, 3: { bot: true } } });
    expect((await game.seats[1].tryPropose(OFFER)).code).toBe("seat-in-use");
    await game.seats[0].put("/presence", { presence: "left" });
    expect((await game.seats[1].tryPropose(OFFER)).code).toBe("too-few-voters");
  });

  test("takes every active person's consent", async () => {
    const game = await offeredBy([1, 2]);
    await wait(game, 3 * DAY);
    expect(await offersOf(game)).toEqual([]);
  });

  test("gives its link to the proposer alone, and another's offer replaces it", async () => {
    const game = await offeredBy([1, 2, 3]);
    await wait(game, DAY);
    const counts = () => Promise.all(game.seats.map(async (seat) => (await seat.view()).you.offers.length));
    expect(await counts()).toEqual([0, 1, 0, 0]);
    const first = await secretOf(game);
    expect((await game.seats[1].tryPropose(OFFER)).code).toBe("wrong-moment");
    const [{ id }] = (await game.seats[2].propose(OFFER)).motions;
    for (const seat of [0, 1, 3]) await game.seats[seat].vote(id, true);
    expect(await counts()).toEqual([0, 0, 1, 0]);
    expect((await takeOver(game, first, "Nok")).code).toBe("link-invalid");
  });

  test("waits for the owner, who can veto it", async () => {
    const game = await offeredBy([1, 2, 3]);
    await wait(game, DAY - 1);
    expect(await offersOf(game)).toEqual([]);
    const { you } = await game.seats[0].view();
    await game.seats[0].vote(you.canVote[0], false);
    await wait(game, DAY);
    expect(await offersOf(game)).toEqual([]);
    expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "decided", outcome: "vetoed" });
  });

  test("ends when the owner comes back, which a doomed request cannot probe during a Night", async () => {
    const game = await offeredBy([1, 2, 3]);
    await wait(game, DAY);
    const offer = await secretOf(game);
    await game.seats[1].move(DRAW);
    await game.seats[0].put("/presence", { presence: "here" });
    expect((await takeOver(game, offer, "Ben")).code).toBe("name-taken");
    expect((await takeOver(game, offer, "Nok")).code).toBe("link-invalid");
    await game.answerAll();
    expect(await offersOf(game)).toEqual([]);
  });

  test("gives the newcomer the role and nothing else of the old owner's, whose access ends at once", async () => {
    const game = await offeredBy([1, 2, 3]);
    const [old] = game.seats;
    await old.put("/notes", { text: "Ben lies", marks: [null, "suspect"] });
    await old.put("/order", { plays: [] });
    await wait(game, DAY);
    const link = new URL((await old.post("/links")).url).hash.replace("#seat=", "");
    const { closed } = await listen(old);
    const offer = await secretOf(game);
    expect(JSON.stringify([await game.view(), await game.spectator.events()])).not.toContain(offer);
    expect((await takeOver(game, offer, "Nok", { Cookie: `seat=${game.seats[2].token}` })).code).toBe("already-seated");

    const newcomer = api.viewer(game.id, (await takeOver(game, offer, "Nok")).body.token);
    expect(await newcomer.view()).toMatchObject({
      host: 1,
      you: { seat: 0, team: "witches", orders: { turn: null } },
      seats: [{ name: "Nok", bot: false }, {}, {}, {}],
    });
    const { you, cursor } = await newcomer.view();
    expect(you.seen).toBe(cursor);
    expect(await newcomer.get("/notes")).toEqual({ text: "", marks: [] });
    expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "handed-over", from: "Ann", name: "Nok" });
    expect(await closed).toBe(4001);
    expect((await old.send("GET", "")).status).toBe(401);
    expect((await game.spectator.send("POST", "/open", { link })).code).toBe("link-invalid");
    expect((await takeOver(game, offer, "Pim")).code).toBe("link-invalid");
  });
});
