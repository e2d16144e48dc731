import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { baselineAction } from "../../scripts/simulate/baseline.ts";
import { difference, estimate, ratio } from "../../scripts/simulate/estimate.ts";
import { readFlags } from "../../scripts/simulate/flags.ts";
import { Match, sightOf } from "../../scripts/simulate/match.ts";
import { baseline, bots } from "../../scripts/simulate/strategies.ts";
import { tellsOf } from "../../scripts/simulate/tells.ts";
import { randomStream, stagedKey } from "../../src/engine/index.ts";
import { seeds, stage, WITCH } from "../support/story.ts";
import { distinct, row, share } from "./seated.ts";

const newDice = () => randomStream(stagedKey("simulate"), "test");
const simulate = (...flags) => spawnSync(process.execPath, ["scripts/simulate.ts", ...flags], { encoding: "utf8" });

describe("the command", () => {
  test("prints the same figures for the same seed, with its progress on stderr", () => {
    const [first, again, other] = ["a", "a", "b"].map((seed) =>
      simulate("--only=strength", "--games=4", "--players=5", "--seed", seed),
    );
    expect(first.status).toBe(0);
    expect(first.stdout).toMatch(/points that bots gain as witches +-?[\d.]+ ± [\d.]+/);
    expect(first.stderr).toMatch(/Strength \[#+\] (\d+)\/\1 games/);
    expect(again.stdout).toBe(first.stdout);
    expect(other.stdout.replaceAll('"b"', '"a"')).not.toBe(first.stdout);
  });

  test("gives each option a row, and ghosts their own sizes", () => {
    const { stdout } = simulate("--only=options", "--games=2", "--players=4");
    expect(stdout).toMatch(/^shuffledPass +4( +[\d.]+ ± [\d.]+){2}$/m);
    expect(stdout).toMatch(/^ghosts +2 .*\nghosts +3 /m);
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
    const townWins = (town, witches) =>
      share(
        seeds(40).map((seed) => new Match(seed, 8).playOut(town, witches).state.winner),
        "town",
      );
    const even = townWins(baseline, baseline);
    expect(townWins(bots, baseline)).toBeGreaterThan(even + 0.15);
    expect(townWins(baseline, bots)).toBeLessThan(even - 0.2);
  });

  test("a bot hears no other seat's secrets", () => {
    const match = new Match("secrets", 8).playOut(bots);
    const secrets = match.eventsOf(2).filter(({ type }) => ["dealt", "received", "passed", "ballot"].includes(type));
    expect(distinct(secrets.map(({ seat }) => seat))).toEqual([2]);
  });
});

test("a witch that never plays is found at every guess, where chance finds it at one in two", () => {
  const turn = (seat) => ({ type: "turn", seat });
  const play = { type: "played", seat: 0, card: "accusation", target: 1 };
  const deals = [["not-witch"], ["witch"]].map((tryals, seat) => ({ type: "dealt", seat, tryals }));
  const events = [...deals, turn(0), play, play, turn(1), turn(0), turn(1)];
  expect(tellsOf(events.map((event) => ({ event, to: "all" })))).toEqual({
    byCards: 2,
    byTurns: 2,
    byChance: 1,
    witchTurns: 2,
    witchPlays: 0,
    townTurns: 2,
    townPlays: 1,
  });
});
