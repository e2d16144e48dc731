import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { alarmOf, api, DAY, HOUR, MINUTE, nextAlarm, roomOf, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const DRAW = { type: "draw" };

describe("at its deadline, with nobody connected", () => {
  test("a turn draws two and is publicly missed, not a moment sooner and only once", async () => {
    const game = await api.stage();
    await wait(game, DAY - 1);
    await runDurableObjectAlarm(roomOf(game));
    expect((await game.view()).turn).toBe(0);
    await wait(game, 1);
    await runDurableObjectAlarm(roomOf(game));
    expect(await game.view()).toMatchObject({
      turn: 1,
      deadline: Date.now() + DAY,
      seats: [{ hand: 2 }, { hand: 0 }, {}, {}],
    });
    expect(await game.eventsOf("turn-missed")).toHaveLength(1);
  });

  test("a reveal is made at random, and then the turn ends, each after ten minutes", async () => {
    const game = await api.stage({ seats: { 0: { hand: ["witness", "alibi"] } } });
    await game.seats[0].move({ type: "play", card: "witness", target: 2 });
    await wait(game, 10 * MINUTE);
    expect(await game.view()).toMatchObject({ turn: 0, seats: [{}, {}, { revealed: ["not-witch"] }, {}] });
    await wait(game, 10 * MINUTE);
    expect(await game.view()).toMatchObject({ turn: 1, seats: [{ hand: 1 }, {}, {}, {}] });
  });

  test("Parris takes nothing more", async () => {
    const game = await api.stage({ seats: { 0: { character: "samuel-parris" } } }, { turnSeconds: 90 });
    await game.seats[0].move({ type: "salvage", card: "witness" });
    await wait(game, 90 * SECOND);
    expect(await game.seats[0].view()).toMatchObject({ turn: 1, you: { hand: ["witness"] } });
  });

  test("Tituba's look runs on her turn's clock, and leaves the order as it is", async () => {
    const game = await api.stage({ deck: ["alibi", "stocks", "curse"], seats: { 0: { character: "tituba" } } });
    await wait(game, 5 * HOUR);
    await game.seats[0].move({ type: "scry" });
    expect(await game.timeLeft()).toBe(19 * HOUR);
    await wait(game, 19 * HOUR);
    expect(await game.seats[0].view()).toMatchObject({ turn: 1, you: { hand: ["alibi", "stocks"] } });
  });

  test("the first character is kept, and the Cat goes to someone", async () => {
    const game = await api.lobby(4, { characters: "choose" });
    const { prompt, you } = await game.seats[0].post("/start");
    await wait(game, DAY);
    expect((await game.view()).seats[you.seat].character).toBe(prompt.options[0].character[0]);
    await wait(game, DAY);
    const { seats, turn } = await game.view();
    expect(seats[turn].front).toEqual(["black-cat"]);
  });

  test("a Night closes, and no sooner for its witch and Constable having answered; confession has its own length", async () => {
    const game = await api.stage({ deck: ["night", "accusation"] }, { turnSeconds: 90, confessSeconds: 30 });
    await game.seats[0].move(DRAW);
    for (const seat of [0, 1]) await game.seats[seat].move({ type: "night", kill: 2, protect: 3 });
    await wait(game, 89 * SECOND);
    expect((await game.view()).phase).toBe("night");
    await wait(game, SECOND);
    expect(await game.view()).toMatchObject({ phase: "confession", gavel: 3, deadline: Date.now() + 30 * SECOND });
    await wait(game, 30 * SECOND);
    expect((await game.view()).seats.map(({ hidden }) => hidden)).toEqual([3, 3, 0, 3]);
  });
});

test("the Cat's reveal has the full time after a draw, and ten minutes after a missed turn", async () => {
  const position = { deck: ["conspiracy", "alibi"], seats: { 2: { front: ["black-cat"] } } };
  const [drawn, missed] = [await api.stage(position), await api.stage(position)];
  await drawn.seats[0].move(DRAW);
  expect(await drawn.timeLeft()).toBe(DAY);
  await wait(missed, DAY);
  expect(await missed.timeLeft()).toBe(10 * MINUTE);
});

describe("a turn under way has a whole turn's time after a wait for others, and ten minutes after its own move", () => {
  const WITNESS = { type: "play", card: "witness", target: 2 };

  test("when Ann Putnam draws the Night", async () => {
    const seats = { 0: { character: "ann-putnam", hand: ["witness", "alibi"] } };
    const game = await api.stage({ seats, deck: ["night", "accusation", "accusation"] });
    expect((await game.seats[0].move(WITNESS)).phase).toBe("night");
    await game.answerAll((_, seat) => ({ type: "night", kill: 3, protect: seat === 3 ? 2 : 3 }));
    await game.answerAll();
    expect([(await game.seats[0].view()).prompt.kind, await game.timeLeft()]).toEqual(["reveal", DAY]);
    await game.seats[0].move({ type: "reveal", index: 0 });
    expect(await game.timeLeft()).toBe(10 * MINUTE);
  });

  test("when Rebecca Nurse draws a Conspiracy, and is asked for the Cat's reveal", async () => {
    const seats = { 0: { hand: ["witness", "alibi"] }, 2: { front: ["black-cat"] }, 3: { character: "rebecca-nurse" } };
    const game = await api.stage({ seats, deck: ["conspiracy", "accusation", "accusation"] });
    await game.seats[0].move(WITNESS);
    await game.seats[0].move({ type: "reveal", index: 0 });
    await game.seats[3].move({ type: "reveal", index: 0 });
    expect([(await game.view()).asked, await game.timeLeft()]).toEqual([0, DAY]);
  });

  test("but not after the accused's pick, for which nobody waited", async () => {
    const seats = { 0: { hand: ["witness", "alibi"] }, 2: { tryals: Array(4).fill("not-witch") } };
    const game = await api.stage({ seats }, { rules: { accusedPicks: true } });
    await game.seats[0].move(WITNESS);
    expect(await game.timeLeft()).toBe(10 * MINUTE);
  });
});

test("a game without deadlines sets no alarm", async () => {
  const game = await api.stage({ seats: { 0: { hand: ["alibi", "stocks"] } } }, { turnSeconds: null });
  expect((await game.seats[0].move({ type: "play", card: "stocks", target: 1 })).deadline).toBeNull();
  expect(await alarmOf(game)).toBeNull();
});

describe("an abandoned game", () => {
  test("sleeps after two full rounds, costs nothing, and is woken even by the dead", async () => {
    const game = await api.stage({ players: 5, seats: { 4: { tryals: [], revealed: ["not-witch"] } } });
    await game.seats[0].move(DRAW);
    await wait(game, 8 * DAY - 1);
    expect((await game.view()).sleeping).toBe(false);
    await wait(game, 100 * DAY);
    expect(await game.view()).toMatchObject({ sleeping: true, deadline: null, turn: 1 });
    expect(await alarmOf(game)).toBeNull();

    expect((await game.spectator.send("POST", "/wake")).status).toBe(401);
    expect(await game.seats[4].post("/wake")).toMatchObject({ sleeping: false, deadline: Date.now() + DAY });
  });

  test("is not kept awake by looking or by a secret phase, and a move wakes it", async () => {
    const game = await api.stage({ deck: ["night", ...Array(30).fill("accusation")] });
    await wait(game, DAY);
    await game.answerAll((_, seat) => ({ type: "night", kill: 2, protect: seat === 2 ? 3 : 2 }));
    await game.answerAll();
    await game.seats[1].post("/seen", { cursor: 1 });
    await wait(game, 7 * DAY);
    expect(await game.view()).toMatchObject({ sleeping: true, turn: 0 });
    expect(await game.seats[0].move(DRAW)).toMatchObject({ sleeping: false, turn: 1, you: { absent: null } });
  });

  test("is played to its end by the bots once every person is dead", async () => {
    const bot = { bot: true };
    const game = await api.stage({
      players: 5,
      seats: { 0: bot, 1: bot, 2: bot, 3: bot, 4: { tryals: [], revealed: ["not-witch"] } },
    });
    while (await nextAlarm(game));
    expect(await game.view()).toMatchObject({ phase: "over", winner: expect.any(String) });
  });
});

test("bots answer a secret phase a fixed moment after the last person, whatever their roles", async () => {
  for (const person of [0, 1, 2]) {
    const seats = Object.fromEntries([0, 1, 2, 3].map((seat) => [seat, { bot: seat !== person }]));
    const game = await api.stage({ deck: ["night", "accusation"], seats, turn: person }, { turnSeconds: null });
    await game.seats[person].move(DRAW);
    expect(await alarmOf(game)).toBeNull();
    await game.seats[person].move({ type: "night", kill: 3, protect: 3 });
    expect(await alarmOf(game)).toBe(Date.now() + 800);
    await nextAlarm(game);
    expect((await game.view()).phase).toBe("confession");
  }
});
