import { describe, expect, test, vi } from "vitest";
import { tableFrom2 } from "../../src/room/table/from-format-2.ts";
import { api, DAY, HOUR, MINUTE, nextAlarm, SECOND, useFakeClock, wait } from "../support/room.ts";

// 19:00 in Bangkok.
useFakeClock("2100-01-04T12:00:00Z");

const BANGKOK = { from: "23:00", to: "07:00", timeZone: "Asia/Bangkok" };

/** The seats agree one by one, until the vote has passed. */
async function voteFor(game, pace, seats = [0, 1, 2, 3]) {
  for (const seat of seats) {
    const { motions } = await game.seats[seat].propose({ type: "pace", ...pace });
    if (motions.length === 0) break;
  }
  return game.view();
}

describe("a named pace", () => {
  test.each([
    ["live", [90, 45, 30], null, 2],
    ["quick", [8 * 3600, 3 * 3600, 4 * 3600], BANGKOK, 1],
    ["daily", [16 * 3600, 4 * 3600, 8 * 3600], BANGKOK, 1],
    ["slow", [48 * 3600, 16 * 3600, 16 * 3600], BANGKOK, 1],
    ["none", [null, null, null], null, 2],
  ])("%s sets every clock field", async (pace, [turnSeconds, dawnSeconds, confessSeconds], quietHours, misses) => {
    const { settings } = await (await api.stage({}, { pace, timeZone: "Asia/Bangkok" })).view();
    const clocks = { turnSeconds, dawnSeconds, confessSeconds, quietHours };
    expect(settings).toMatchObject({ pace, ...clocks, reserveSeconds: 0, missesBeforeBot: misses });
  });

  test("yields to a field given beside it, and loses its name with its length of turn", async () => {
    const settingsOf = async (beside) => (await (await api.stage({}, { pace: "quick", ...beside })).view()).settings;
    expect(await settingsOf({ reserveSeconds: 60, quietHours: null })).toMatchObject({
      pace: "quick",
      reserveSeconds: 60,
      quietHours: null,
    });
    expect(await settingsOf({ turnSeconds: 700 })).toMatchObject({ pace: null, turnSeconds: 700, dawnSeconds: 10_800 });
  });

  test.each([
    ["daily", "on an ordinary day", "2100-01-04T19:00-05:00", {}, DAY],
    ["daily", "from the quiet hours", "2100-01-05T03:00-05:00", {}, 20 * HOUR],
    ["daily", "over the long night of autumn", "2100-11-06T19:00-04:00", {}, DAY],
    ["daily", "with longer quiet hours", "2100-01-04T12:00-05:00", { from: "20:00", to: "10:00" }, DAY],
    ["slow", "over the long night of autumn", "2100-11-05T19:00-04:00", {}, 3 * DAY],
  ])("%s keeps to the wall clock %s", async (pace, _, start, window, length) => {
    vi.setSystemTime(Date.parse(start));
    const quietHours = { ...BANGKOK, timeZone: "America/New_York", ...window };
    const game = await api.stage({}, { pace, quietHours });
    expect(await game.timeLeft()).toBe(length);
  });

  test("gives Dawn its own length, which is otherwise a turn's", async () => {
    const dawnOf = async (settings) => {
      const view = await (await api.lobby(4, settings)).seats[0].post("/start");
      return [view.phase, view.deadline - Date.now()];
    };
    expect(await dawnOf({ pace: "quick", timeZone: "UTC" })).toEqual(["dawn", 3 * HOUR]);
    expect(await dawnOf({ turnSeconds: 700 })).toEqual(["dawn", 700 * SECOND]);
  });
});

describe("in the lobby", () => {
  const OWN = { quietHours: { from: "01:00", to: "09:30", timeZone: "Europe/Oslo" }, reserveSeconds: 5000 };

  async function settingsAfter(first, ...changes) {
    const [host] = (await api.lobby(1, first)).seats;
    for (const change of changes) expect((await host.send("PATCH", "/settings", change)).status).toBe(200);
    return (await host.view()).settings;
  }
  const picks = (...paces) => paces.map((pickPace) => ({ pickPace }));

  test.each([[["slow"]], [["live", "slow"]], [["none", "live", "live", "slow"]]])(
    "picking %j keeps the host's quiet hours and reserve, and keeps none that were switched off",
    async (paces) => {
      const settings = await settingsAfter({ pace: "quick", ...OWN }, ...picks(...paces));
      expect(settings).toMatchObject({ pace: "slow", turnSeconds: 48 * 3600, ...OWN });
      expect(settings).not.toHaveProperty("setAside");
      expect((await settingsAfter({ pace: "quick", quietHours: null }, ...picks(...paces))).quietHours).toBeNull();
      expect((await settingsAfter({}, ...picks(...paces))).quietHours).toEqual(BANGKOK);
    },
  );

  test("a form that sends back all that it read keeps what Live has set aside", async () => {
    const live = await settingsAfter({ pace: "quick", ...OWN }, ...picks("live"));
    expect(live).toMatchObject({ quietHours: null, reserveSeconds: 0 });
    expect(await settingsAfter(live, ...picks("daily"))).toMatchObject(OWN);
    // The host went back to the usual hours in the form, and then to Live again.
    expect(await settingsAfter(live, { ...live, setAside: undefined })).not.toHaveProperty("setAside");
  });

  test("open confession comes and goes with a pick of Live, and a second tap undoes no choice", async () => {
    const isOpen = async (...changes) => (await settingsAfter({}, ...changes)).rules.openConfession;
    const set = (openConfession) => ({ rules: { openConfession } });
    expect(await isOpen(...picks("live"))).toBe(true);
    expect(await isOpen(...picks("live", "quick"))).toBe(false);
    expect(await isOpen(set(true), ...picks("slow"))).toBe(true);
    expect(await isOpen(...picks("live"), set(false), ...picks("live"))).toBe(false);
  });

  test("`pace` itself sets every clock field, and no table option", async () => {
    expect(await settingsAfter(OWN, { pace: "daily", timeZone: "Asia/Bangkok" })).toMatchObject({
      quietHours: BANGKOK,
      reserveSeconds: 0,
    });
    expect((await settingsAfter({ pace: "live" })).rules.openConfession).toBe(false);
  });

  test("a new zone moves the quiet hours, also while they are set aside", async () => {
    const moved = { ...OWN.quietHours, timeZone: "Asia/Tokyo" };
    const zone = { timeZone: "Asia/Tokyo" };
    expect((await settingsAfter(OWN, zone)).quietHours).toEqual(moved);
    expect((await settingsAfter(OWN, ...picks("live"), zone, ...picks("quick"))).quietHours).toEqual(moved);
  });

  test("a length of Dawn that is given always counts", async () => {
    const change = { pace: null, turnSeconds: 700, dawnSeconds: 86_400 };
    expect(await settingsAfter({}, change)).toMatchObject({ ...change, confessSeconds: 700 });
  });
});

describe("a vote", () => {
  const ONE_DAY = { turnSeconds: 86_400, reserveSeconds: 86_400, quietHours: BANGKOK };

  test.each([[{ pace: "live" }], [{ turnSeconds: 90 }]])("for %j leaves 90 seconds, at night too", async (pace) => {
    const game = await api.stage({}, ONE_DAY);
    await wait(game, 6 * HOUR);
    const view = await voteFor(game, pace);
    expect(view).toMatchObject({
      deadline: Date.now() + 90 * SECOND,
      reserveFrom: null,
      settings: { quietHours: null },
    });
    expect(view.seats.map(({ reserve }) => reserve)).toEqual([0, 0, 0, 0]);
  });

  test("in seconds keeps the reserve and the quiet hours from 600 on", async () => {
    const { settings } = await voteFor(await api.stage({}, ONE_DAY), { turnSeconds: 600 });
    expect(settings).toMatchObject({ ...ONE_DAY, turnSeconds: 600, dawnSeconds: 600 });
  });

  test("for a named pace keeps the options, and the quiet hours and the reserve outlast a live spell", async () => {
    const own = { quietHours: { ...BANGKOK, from: "21:00" }, reserveSeconds: 3600 };
    const game = await api.stage({}, { pace: "quick", ...own });
    expect((await voteFor(game, { pace: "slow" })).settings).toMatchObject(own);
    expect((await voteFor(game, { pace: "live" })).settings.rules.openConfession).toBe(false);
    const view = await voteFor(game, { pace: "daily" });
    expect(view.settings).toMatchObject(own);
    expect(view.seats.map(({ reserve }) => reserve)).toEqual([3600, 3600, 3600, 3600]);
  });

  test("for a named pace finds the table's zone again after a live spell", async () => {
    const game = await api.stage({}, { pace: "daily", timeZone: "Europe/Oslo" });
    await voteFor(game, { pace: "live" });
    expect((await voteFor(game, { pace: "quick" })).settings.quietHours.timeZone).toBe("Europe/Oslo");
  });
});

describe("a shorter pace", () => {
  const HOURLY = { turnSeconds: 3600 };
  const NIGHT = { deck: ["night", "accusation"] };

  test("leaves the open turn its deadline and its reserve, unless its player agreed", async () => {
    const settings = { reserveSeconds: 7200 };
    const [kept, cut] = [await api.stage({}, settings), await api.stage({}, settings)];
    const { deadline, reserveFrom, standInFrom } = await kept.view();
    expect(await voteFor(kept, HOURLY, [1, 2, 3])).toMatchObject({
      deadline,
      reserveFrom,
      standInFrom,
      settings: HOURLY,
    });
    expect((await kept.seats[0].move({ type: "draw" })).reserveFrom).toBe(Date.now() + HOUR);
    expect((await voteFor(cut, HOURLY)).reserveFrom).toBe(Date.now() + HOUR);
  });

  test("never brings a secret phase's deadline forward, and a longer one puts it off", async () => {
    const game = await api.stage(NIGHT);
    const { deadline } = await game.seats[0].move({ type: "draw" });
    expect(await voteFor(game, { pace: "live" })).toMatchObject({ deadline, settings: { pace: "live" } });
    expect((await voteFor(game, { turnSeconds: 2 * 86_400 })).deadline).toBe(Date.now() + 2 * DAY);
  });

  test("that brings quiet hours to a paused game leaves it as much time", async () => {
    const game = await api.stage();
    await game.seats[0].propose({ type: "pause" });
    expect((await voteFor(game, { pace: "quick" }, [1, 2, 3])).pausedSeconds).toBe(86_400);
  });

  test("gives its whole time to a turn under way that had no deadline", async () => {
    const game = await api.stage({ seats: { 0: { hand: ["stocks", "alibi"] } } }, { turnSeconds: null });
    await game.seats[0].move({ type: "play", card: "stocks", target: 1 });
    await voteFor(game, HOURLY, [1, 2, 3]);
    expect(await game.timeLeft()).toBe(HOUR);
  });

  test.each([[{ pace: "live" }], [{ turnSeconds: 2 }], [{ turnSeconds: 86_400, confessSeconds: 2 }]])(
    "that is live needs everyone who is still playing: %j",
    async (pace) => {
      const game = await api.stage({ players: 5 });
      await game.seats[4].put("/presence", { presence: "away" });
      expect((await voteFor(game, pace, [0, 1, 2])).motions).toMatchObject([{ needed: 1 }]);
      expect((await voteFor(game, pace, [3])).settings.confessSeconds).toBeLessThan(60);
    },
  );

  test("that is live falls by one refusal, and never passes unopposed", async () => {
    const game = await api.stage({}, { turnSeconds: null });
    const [{ id, onClose }] = (await voteFor(game, { pace: "live" }, [0])).motions;
    expect(onClose).toBe("lapsed");
    expect((await game.seats[1].vote(id, false)).motions).toEqual([]);
  });
});

test("an open motion of format 2 keeps its votes, and its lengths only if its pace has no name", () => {
  const named = { type: "pace", pace: "live", timeZone: "UTC" };
  const lengths = { type: "pace", turnSeconds: 90, confessSeconds: 30 };
  const motions = (...proposals) =>
    proposals.map((proposal, id) => ({ id, proposal, votes: [{ by: 1, agree: true }] }));
  expect(tableFrom2({ motions: motions({ ...lengths, ...named }, lengths) }).motions).toEqual(motions(named, lengths));
});

describe("a deadline that passes", () => {
  async function ringLate(game, lateness) {
    vi.setSystemTime((await game.view()).deadline + lateness);
    await nextAlarm(game);
    return game.view();
  }

  test("in an outage costs neither the turn nor the reserve", async () => {
    const game = await api.stage({}, { turnSeconds: 3600, reserveSeconds: 3600 });
    expect(await ringLate(game, 5 * HOUR)).toMatchObject({ turn: 0, deadline: Date.now() + 2 * HOUR });
  });

  test("within the platform's usual delay counts", async () => {
    expect((await ringLate(await api.stage(), MINUTE)).turn).toBe(1);
  });

  test("late for the fourth time counts, so that the game goes on", async () => {
    const game = await api.stage();
    const turns = [];
    while (turns.length < 4) turns.push((await ringLate(game, HOUR)).turn);
    expect(turns).toEqual([0, 0, 0, 1]);
  });
});

test("a game does not sleep while its only person sits in the Stocks", async () => {
  const seats = { 0: { front: ["stocks", "stocks", "stocks"] }, 1: { bot: true }, 2: { bot: true }, 3: { bot: true } };
  const game = await api.stage({ seed: "stocks", turn: 1, seats, deck: Array(35).fill("accusation") });
  await wait(game, HOUR);
  const events = await game.spectator.events();
  expect(events.filter(({ type }) => type === "turn-skipped")).toHaveLength(3);
  expect((await game.view()).sleeping).toBe(false);
});
