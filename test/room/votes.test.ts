import { describe, expect, test, vi } from "vitest";
import { proposalsOpenTo } from "../../src/protocol/open-proposals.ts";
import { api, DAY, HOUR, MINUTE, nextAlarm, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const DRAW = { type: "draw" };
const BOT = { bot: true };
const DEAD = { tryals: [], revealed: ["not-witch"] };
const offered = async (viewer) => proposalsOpenTo(await viewer.view(), Date.now());
const outcomes = async (game) => (await game.eventsOf("decided")).map(({ outcome }) => outcome);

describe("a vote to let the bot play", () => {
  const STAND_IN = { type: "stand-in", seat: 0 };

  test("opens to the others once half of the time has gone, and the bot then plays that turn", async () => {
    const game = await api.stage();
    await wait(game, DAY / 2 - SECOND);
    expect(await offered(game.seats[1])).not.toContainEqual(STAND_IN);
    expect((await game.seats[1].tryPropose(STAND_IN)).status).toBe(409);
    await wait(game, SECOND);
    expect(await offered(game.seats[1])).toContainEqual(STAND_IN);
    expect((await game.seats[0].tryPropose(STAND_IN)).status).toBe(403);
    expect((await game.seats[1].tryPropose({ type: "stand-in", seat: 2 })).status).toBe(409);

    const { motions, deadline } = (await game.seats[1].tryPropose(STAND_IN)).body;
    expect(motions).toMatchObject([{ needed: 1, closes: deadline, onClose: "lapsed" }]);
    await game.seats[2].tryPropose(STAND_IN);
    await wait(game, MINUTE);
    expect(await game.view()).toMatchObject({ turn: 1, seats: { 0: { bot: true, absent: "missed", hand: 2 } } });
  });

  test("counts waking hours, and not the time of a pause", async () => {
    vi.setSystemTime("2100-01-04T22:00:00Z");
    const game = await api.stage({}, { pace: "quick", timeZone: "UTC" });
    expect((await game.view()).standInFrom).toBe(Date.parse("2100-01-05T10:00:00Z"));
    await game.seats[0].tryPropose({ type: "pause" });
    await wait(game, DAY);
    await game.seats[0].tryPropose({ type: "resume" });
    expect((await game.view()).standInFrom).toBe(Date.parse("2100-01-06T10:00:00Z"));
  });

  test("needs two voters, so a table of two has none", async () => {
    const game = await api.stage({ seats: { 2: BOT, 3: BOT } });
    await wait(game, DAY / 2);
    expect(await offered(game.seats[1])).not.toContainEqual(STAND_IN);
    expect((await game.seats[1].tryPropose(STAND_IN)).code).toBe("too-few-voters");
  });

  test("leaves its subject their vote until their time has really run out, which a pause puts off", async () => {
    const game = await api.stage({ seats: { 3: BOT } });
    const [, ben, ploy] = game.seats;
    const goLive = async () => {
      await ben.tryPropose({ type: "pace", pace: "live" });
      return (await ploy.tryPropose({ type: "pace", pace: "live" })).body;
    };
    await wait(game, DAY / 2);
    for (const voter of [ben, ploy]) await voter.tryPropose(STAND_IN);
    for (const voter of [ben, ploy]) await voter.tryPropose({ type: "pause" });
    await wait(game, 3 * DAY);
    for (const voter of [ben, ploy]) await voter.tryPropose({ type: "resume" });
    expect(await goLive()).toMatchObject({ motions: [{ needed: 1 }], seats: { 0: { bot: true } } });
    await wait(game, DAY / 2 - SECOND);
    expect((await game.view()).settings.pace).toBeNull();
    await wait(game, SECOND);
    expect((await game.view()).settings.pace).toBe("live");
  });

  test("that is called in the quiet hours waits until its subject can have heard of it", async () => {
    const game = await api.stage({}, { pace: "quick", timeZone: "Asia/Bangkok" });
    await wait(game, 5 * HOUR);
    for (const seat of [1, 2]) await game.seats[seat].tryPropose(STAND_IN);
    const closes = Date.parse("2100-01-05T07:30+07:00");
    expect((await game.view()).motions).toMatchObject([{ needed: 0, closes, onClose: "passed" }]);
  });

  test("lapses with its question, and is never open in a secret phase", async () => {
    const game = await api.stage({ deck: ["night", "accusation"] });
    await wait(game, DAY / 2);
    await game.seats[1].tryPropose(STAND_IN);
    await game.seats[0].move(DRAW);
    expect(await outcomes(game)).toEqual(["lapsed"]);
    await wait(game, DAY - MINUTE);
    expect((await game.view()).standInFrom).toBeNull();
    expect((await game.seats[1].tryPropose(STAND_IN)).status).toBe(409);
  });
});

describe("a stand-in", () => {
  const hand = ["witness", "evidence", "evidence", "evidence"];
  const roundOf = async (game) => {
    for (const seat of [1, 2, 3]) await game.seats[seat].move(DRAW);
    await wait(game, MINUTE);
  };
  const played = async (game) => (await game.eventsOf("played")).length;

  test.each([
    ["after one missed turn", async (game) => wait(game, DAY).then(() => roundOf(game))],
    [
      "when its owner steps away",
      (game) => game.seats[0].put("/presence", { presence: "away" }).then(() => wait(game, MINUTE)),
    ],
  ])("that comes %s only draws on its first turn, and plays from the next", async (_, firstTurn) => {
    const seats = { 0: { hand, tryals: ["not-witch"] }, 1: { tryals: ["witch", "not-witch"], front: ["evidence"] } };
    const game = await api.stage({ seats }, { missesBeforeBot: 1 });
    await firstTurn(game);
    expect(await game.view()).toMatchObject({ turn: 1, seats: { 0: { bot: true } } });
    expect(await played(game)).toBe(0);
    await roundOf(game);
    expect(await played(game)).toBeGreaterThan(0);
  });

  test("passes at a confession in its first round", async () => {
    const game = await api.stage({ deck: ["night", "accusation"], seats: { 2: { character: "william-phips" } } });
    await game.seats[2].put("/presence", { presence: "away" });
    await game.seats[0].move(DRAW);
    for (const seat of [0, 1, 3]) await game.seats[seat].move({ type: "night", kill: 3, protect: seat === 0 ? 1 : 0 });
    await wait(game, MINUTE);
    for (const seat of [0, 1, 3]) await game.seats[seat].move({ type: "pass" });
    await wait(game, MINUTE);
    expect(await game.view()).toMatchObject({ phase: "turn", seats: { 2: { hidden: 3, usesLeft: 1 } } });
  });
});

test("a named pace is proposed by its name alone, and brings its lengths", async () => {
  const game = await api.stage({}, { pace: "daily", reserveSeconds: 3600 });
  const lengths = { pace: "live", turnSeconds: 90, confessSeconds: 30 };
  expect((await game.seats[0].tryPropose({ type: "pace" })).status).toBe(400);
  const { motions } = (await game.seats[0].tryPropose({ type: "pace", pace: "live", turnSeconds: 5 })).body;
  expect(motions.map(({ proposal }) => proposal)).toEqual([{ type: "pace", pace: "live" }]);
  for (const seat of [1, 2, 3]) await game.seats[seat].tryPropose({ type: "pace", pace: "live" });
  expect(await game.view()).toMatchObject({
    deadline: Date.now() + 90 * SECOND,
    settings: { ...lengths, quietHours: null },
  });
  expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "pace", ...lengths });
});

describe("a moderator who hosts", () => {
  const HOST = { type: "host" };

  async function lobbyWithGuest() {
    const game = await api.lobby(2, { moderator: true });
    const [moderator, guest] = game.seats;
    const [motion] = (await guest.tryPropose(HOST)).body.motions;
    return { game, moderator, guest, motion };
  }

  test("is not replaced by one tap, and can refuse", async () => {
    const { game, moderator, motion } = await lobbyWithGuest();
    expect(motion).toMatchObject({ needed: 1, onClose: "passed" });
    expect(await moderator.vote(motion.id, false)).toMatchObject({ you: { host: true } });
    expect(await outcomes(game)).toEqual(["refused"]);
  });

  test("is replaced after a day of silence, and can take the table back at once", async () => {
    const { game, moderator, guest } = await lobbyWithGuest();
    await wait(game, DAY);
    expect((await guest.view()).you.host).toBe(true);
    expect(await offered(moderator)).toEqual([{ type: "host", atOnce: true }]);
    expect((await moderator.tryPropose(HOST)).body.you.host).toBe(true);
  });
});

test("one person with bots, who pauses in a secret phase, gives up the seat and takes it back, can resume", async () => {
  const game = await api.stage({ deck: ["night", "accusation"], seats: { 1: BOT, 2: BOT, 3: BOT } });
  const [ann] = game.seats;
  await ann.move(DRAW);
  await ann.tryPropose({ type: "pause" });
  for (const presence of ["left", "here"]) await ann.put("/presence", { presence });
  expect((await ann.tryPropose({ type: "resume" })).body).toMatchObject({ paused: false, you: { host: true } });
});

test("when the living have vanished, a dead player resumes the game and gives it deadlines", async () => {
  const game = await api.stage({ players: 5, seats: { 4: DEAD } }, { turnSeconds: null });
  const dead = game.seats[4];
  await game.seats[0].tryPropose({ type: "pause" });
  expect((await offered(dead)).map(({ type }) => type)).toEqual(["resume", "pace", "host"]);
  expect((await dead.tryPropose({ type: "end" })).status).toBe(403);
  for (const proposal of [{ type: "resume" }, { type: "pace", turnSeconds: 600 }]) await dead.tryPropose(proposal);
  await wait(game, DAY);
  expect(await game.view()).toMatchObject({ paused: false, deadline: Date.now() + 10 * MINUTE });
});

test("a time to veto that ends in an outage is given again", async () => {
  const game = await api.stage({}, { turnSeconds: null });
  await game.seats[3].put("/presence", { presence: "away" });
  for (const seat of [0, 1, 2]) await game.seats[seat].tryPropose({ type: "offer", seat: 3 });
  vi.setSystemTime(Date.now() + DAY + HOUR);
  await nextAlarm(game);
  expect((await game.view()).motions).toMatchObject([{ closes: Date.now() + DAY, onClose: "passed" }]);
  await wait(game, DAY);
  expect(await outcomes(game)).toEqual(["passed"]);
});
