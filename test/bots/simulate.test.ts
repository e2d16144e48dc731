import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { baselineAction } from "../../scripts/simulate/baseline.ts";
import { difference, estimate, ratio } from "../../scripts/simulate/estimate.ts";
import { readFlags } from "../../scripts/simulate/flags.ts";
import { reminderDelay, visitsAfter, WAKING_HOURS } from "../../scripts/simulate/habits.ts";
import { Match, sightOf } from "../../scripts/simulate/match.ts";
import { turnOrderFor } from "../../scripts/simulate/orders.ts";
import { SlowGame } from "../../scripts/simulate/slow-game.ts";
import { playOut } from "../../scripts/simulate/strength.ts";
import { randomStream, stagedKey } from "../../src/engine/index.ts";
import { seeds, stage, WITCH } from "../support/story.ts";
import { distinct, row, share } from "./seated.ts";

const newDice = () => randomStream(stagedKey("simulate"), "test");
const simulate = (...flags) => spawnSync(process.execPath, ["scripts/simulate.ts", ...flags], { encoding: "utf8" });

describe("the command", () => {
  test("prints the same figures for the same seed, with its progress on stderr", () => {
    const [first, again, other] = ["a", "a", "b"].map((seed) => simulate("--games=4", "--players=5", "--seed", seed));
    expect(first.status).toBe(0);
    expect(first.stdout).toMatch(/points that bots gain as witches +-?[\d.]+ ± [\d.]+/);
    expect(first.stdout).toMatch(/normal caution( +[\d.]+ ± [\d.]+){4}/);
    expect(first.stderr).toMatch(/Strength \[#+\] 16\/16 games/);
    expect(again.stdout).toBe(first.stdout);
    expect(other.stdout.replaceAll('"b"', '"a"')).not.toBe(first.stdout);
  });

  test("answers a bad flag with its usage", () => {
    const { status, stdout, stderr } = simulate("--gmaes", "5");
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/--gmaes[\s\S]*Usage/);
  });

  test.each([
    ["--games=1", /--games takes a whole number from 2/],
    ["--games=2.5", /not "2.5"/],
    ["--players=5,13", /--players takes a whole number from 4 to 12, not "13"/],
    ["--only=luck", /strength, pace, speed/],
    ["--seed=", /--seed takes some text/],
  ])("refuses %s", (flag, message) => {
    expect(() => readFlags([flag])).toThrow(message);
  });
});

test("intervals are those of the textbook", () => {
  const coin = Array.from({ length: 401 }, (_, toss) => toss % 2);
  expect(estimate(coin).margin).toBeCloseTo((1.96 * 0.5) / 20, 5);
  expect(difference([3, 5, 9], [1, 3, 7])).toEqual({ mean: 2, margin: 0 });
  expect(ratio([1, 2, 4], [2, 4, 8])).toEqual({ mean: 0.5, margin: 0 });
});

describe("strength", () => {
  test("the baseline does anything but kill an ally or confess fatally", () => {
    const dice = newDice();
    const tried = (game, seat) => seeds(80).map(() => baselineAction(sightOf(game.state, seat), dice));
    const game = stage({ tryals: { 0: row(1), 1: row(3, "witch") }, deck: ["night"] }).draw(0);
    expect(distinct(tried(game, WITCH).map(({ kill }) => kill))).toEqual([0, 2, 3]);
    game.night({ kill: 2 });
    expect(distinct(tried(game, WITCH).map(({ type, index }) => index ?? type))).toEqual([0, 1, "pass"]);
    expect(distinct(tried(game, 0).map(({ type }) => type))).toEqual(["pass"]);
  });

  test("bots beat the baseline on either side", () => {
    const townWins = (botTeams) =>
      share(
        seeds(60).map((seed) => playOut(Match.dealt(seed, 8), botTeams)),
        "town",
      );
    const even = townWins([]);
    expect(townWins(["town"])).toBeGreaterThan(even + 0.15);
    expect(townWins(["witches"])).toBeLessThan(even - 0.2);
  });

  test("a bot hears no other seat's secrets", () => {
    const match = Match.dealt("secrets", 8);
    playOut(match, ["town"]);
    const secrets = match.eventsOf(2).filter(({ type }) => ["dealt", "received", "passed", "ballot"].includes(type));
    expect(distinct(secrets.map(({ seat }) => seat))).toEqual([2]);
  });
});

describe("pace", () => {
  test("a person visits four times a day, and follows a reminder after a log-normal delay", () => {
    const dice = newDice();
    const visits = [...visitsAfter(0, dice).take(12)];
    expect(visits.map((time) => Math.floor(time / WAKING_HOURS))).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);
    const delays = Array.from({ length: 4000 }, () => reminderDelay(dice)).sort((one, other) => one - other);
    expect(delays[2000]).toBeCloseTo(1.5, 0.7);
    // 84% of a normal distribution lies below one sigma.
    expect(Math.log(delays[3365] / 1.5)).toBeCloseTo(1, 0.7);
  });

  test("an order stops at a reveal, and leaves the game as it was", () => {
    const match = Match.dealt("order", 5);
    match.state = stage({ hand: { 2: ["witness", "evidence", "evidence", "evidence"] } }).state;
    const before = structuredClone(match.state);
    expect(turnOrderFor(match, 2)).toMatchObject([{ card: "witness" }]);
    expect(match.state).toEqual(before);
  });

  test("orders save waits and days, and fewer with more caution", () => {
    const perTurn = (caution, figure) => {
      const lengths = seeds(15).map((seed) => new SlowGame(seed, 8, caution).play());
      return ratio(...[figure, "turns"].map((name) => lengths.map((length) => length[name]))).mean;
    };
    const [none, wary, normal] = [null, "wary", "normal"].map((caution) => perTurn(caution, "waits"));
    expect(none).toBeGreaterThan(1);
    expect(wary).toBeLessThan(none);
    expect(normal).toBeLessThan(wary);
    expect(perTurn("normal", "days")).toBeLessThan(0.65 * perTurn(null, "days"));
  });
});
