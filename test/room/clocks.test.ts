import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { afterRunning, quietUntil, runningBetween } from "../../src/room/clock/quiet-hours.ts";
import { alarmOf, api, DAY, HOUR, MINUTE, useFakeClock, wait } from "../support/room.ts";

// Noon in UTC, and 19:00 in Bangkok.
useFakeClock("2100-01-04T12:00:00Z");

const DRAW = { type: "draw" };
const nightIn = (timeZone) => ({ from: "23:00", to: "07:00", timeZone });
const BANGKOK = nightIn("Asia/Bangkok");
const NEW_YORK = nightIn("America/New_York");

describe("quiet hours", () => {
  test.each([
    ["up to their start", BANGKOK, "2027-01-04T19:00+07:00", 4 * HOUR, "2027-01-04T23:00+07:00"],
    ["just past their start", BANGKOK, "2027-01-04T19:00+07:00", 4 * HOUR + MINUTE, "2027-01-05T07:01+07:00"],
    ["from inside them", BANGKOK, "2027-01-05T03:00+07:00", HOUR, "2027-01-05T08:00+07:00"],
    ["from their end", BANGKOK, "2027-01-05T07:00+07:00", HOUR, "2027-01-05T08:00+07:00"],
    ["over several nights", BANGKOK, "2027-01-04T12:00+07:00", 3 * DAY, "2027-01-08T20:00+07:00"],
    ["over the short night of spring", NEW_YORK, "2027-03-13T22:00-05:00", 2 * HOUR, "2027-03-14T08:00-04:00"],
    ["over the long night of autumn", NEW_YORK, "2027-11-06T22:00-04:00", 2 * HOUR, "2027-11-07T08:00-05:00"],
    [
      "over a window after midnight",
      { ...BANGKOK, from: "01:00" },
      "2027-01-04T23:30+07:00",
      2 * HOUR,
      "2027-01-05T07:30+07:00",
    ],
    [
      "through a window that spring skips",
      { ...NEW_YORK, from: "02:30", to: "03:00" },
      "2027-03-14T01:00-05:00",
      3 * HOUR,
      "2027-03-14T05:00-04:00",
    ],
  ])("a clock runs %s", (_, quiet, from, duration, due) => {
    expect(new Date(afterRunning(quiet, Date.parse(from), duration))).toEqual(new Date(due));
  });

  test("begin at their first millisecond and are over at their end", () => {
    const [start, end] = [Date.parse("2027-01-04T23:00+07:00"), Date.parse("2027-01-05T07:00+07:00")];
    expect([start - 1, start, end - 1, end].map((time) => quietUntil(BANGKOK, time))).toEqual([null, end, end, null]);
  });

  test("never add to a clock or take from it, in any zone and season", () => {
    const zones = fc.constantFrom("Europe/London", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu");
    const moments = fc.integer({ min: Date.parse("2027-01-01"), max: Date.parse("2028-01-01") });
    const keepsDuration = fc.property(zones, moments, fc.integer({ min: 0, max: 14 * DAY }), (zone, from, duration) => {
      expect(runningBetween(nightIn(zone), from, afterRunning(nightIn(zone), from, duration))).toBe(duration);
    });
    fc.assert(keepsDuration, { seed: 1692, numRuns: 200 });
  });

  test("move a game's deadline, and stop nobody from playing", async () => {
    const game = await api.stage({}, { turnSeconds: 5 * 3600, quietHours: BANGKOK });
    expect((await game.view()).deadline).toBe(Date.parse("2100-01-05T08:00+07:00"));
    await wait(game, 6 * HOUR);
    expect((await game.seats[0].move(DRAW)).deadline).toBe(Date.parse("2100-01-05T12:00+07:00"));
  });
});

describe("the time reserve", () => {
  const settings = { turnSeconds: 3600, reserveSeconds: 7200 };
  const reserves = async (game) => (await game.view()).seats.map(({ reserve }) => reserve / 60);

  test("is spent only past the turn's own time, and a turn is missed when it has run out", async () => {
    const game = await api.stage({}, settings);
    expect(await game.view()).toMatchObject({ reserveFrom: Date.now() + HOUR, deadline: Date.now() + 3 * HOUR });
    await wait(game, HOUR);
    await game.seats[0].move(DRAW);
    await wait(game, HOUR + 30 * MINUTE);
    await game.seats[1].move(DRAW);
    await wait(game, 3 * HOUR);
    expect(await reserves(game)).toEqual([120, 90, 0, 120]);
    expect((await game.view()).turn).toBe(3);
  });

  test("neither lengthens a secret phase nor is spent on one", async () => {
    const game = await api.stage({ deck: ["night", "accusation"] }, settings);
    expect(await game.seats[0].move(DRAW)).toMatchObject({ deadline: Date.now() + HOUR, reserveFrom: null });
    await wait(game, 2 * HOUR);
    expect(await reserves(game)).toEqual([120, 120, 120, 120]);
  });

  test("is not spent by a pause, nor refilled by one", async () => {
    const game = await api.stage({}, settings);
    await wait(game, 2 * HOUR);
    await game.seats[0].propose({ type: "pause" });
    await wait(game, DAY);
    await game.seats[0].propose({ type: "resume" });
    await game.seats[0].move(DRAW);
    expect(await reserves(game)).toEqual([60, 120, 120, 120]);
  });
});

describe("a pause", () => {
  test("stops clock, moves and bots, and resuming gives back exactly what was left", async () => {
    const game = await api.stage();
    await wait(game, 7 * HOUR + 123);
    for (let round = 0; round < 2; round++) {
      expect(await game.seats[0].propose({ type: "pause" })).toMatchObject({
        paused: true,
        deadline: null,
        pausedSeconds: 17 * 3600,
      });
      expect(await alarmOf(game)).toBeNull();
      expect((await game.seats[0].tryMove(DRAW)).code).toBe("paused");
      await wait(game, 9 * DAY);
      expect((await game.seats[0].propose({ type: "resume" })).deadline).toBe(Date.now() + 17 * HOUR - 123);
    }
  });

  test("counts what was left without the quiet hours", async () => {
    const game = await api.stage({}, { turnSeconds: 5 * 3600, quietHours: BANGKOK });
    expect((await game.seats[0].propose({ type: "pause" })).pausedSeconds).toBe(5 * 3600);
    await wait(game, 15 * HOUR);
    expect((await game.seats[0].propose({ type: "resume" })).deadline).toBe(Date.now() + 5 * HOUR);
  });

  test("takes more than half of the living people, and the dead and the bots do not count", async () => {
    const game = await api.stage({
      players: 6,
      seats: { 4: { bot: true }, 5: { tryals: [], revealed: ["not-witch"] } },
    });
    const [{ id, needed }] = (await game.seats[1].propose({ type: "pause" })).motions;
    expect(needed).toBe(2);
    expect((await game.seats[5].tryVote(id, true)).status).toBe(403);
    expect((await game.seats[2].vote(id, true)).paused).toBe(false);
    expect(await game.seats[3].propose({ type: "pause" })).toMatchObject({ paused: true, motions: [] });
  });

  test("cannot be held by a host whom the table has overruled, nor by people who have vanished", async () => {
    const game = await api.stage();
    await game.seats[0].propose({ type: "pause" });
    await game.seats[1].propose({ type: "resume" });
    await wait(game, DAY);
    expect((await game.view()).paused).toBe(false);
    expect(await game.seats[0].propose({ type: "pause" })).toMatchObject({ paused: false, motions: [{ needed: 2 }] });
  });

  test("needs no vote from the moderator", async () => {
    const game = await api.stage({}, { moderator: true });
    expect((await game.moderator.propose({ type: "pause" })).paused).toBe(true);
  });
});

describe("the majority", () => {
  test("ends a game with no winner, which the host alone cannot", async () => {
    const game = await api.stage();
    await game.seats[0].propose({ type: "end" });
    await wait(game, DAY);
    expect(await game.view()).toMatchObject({ phase: "turn", motions: [] });
    for (const seat of [0, 1, 2]) await game.seats[seat].propose({ type: "end" });
    expect(await game.view()).toMatchObject({ phase: "over", winner: null, deadline: null });
  });

  test("changes the pace, and a refusal by half ends the motion", async () => {
    const game = await api.stage();
    const [{ id }] = (await game.seats[0].propose({ type: "pace", turnSeconds: 700 })).motions;
    for (const seat of [1, 2]) await game.seats[seat].vote(id, false);
    expect((await game.seats[3].tryVote(id, true)).code).toBe("no-such-motion");
    for (const seat of game.seats) await seat.propose({ type: "pace", turnSeconds: 90 });
    expect(await game.view()).toMatchObject({ deadline: Date.now() + 90_000, settings: { confessSeconds: 90 } });
  });
});
