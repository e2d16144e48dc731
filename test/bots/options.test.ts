import { describe, expect, test } from "vitest";
import { stagedKey, stageGame } from "../../src/engine/index.ts";
import { NO_OPTIONS } from "../../src/protocol/rules.ts";
import { positionOf, Story, seeds, WITCH } from "../support/story.ts";
import { answers, decision, distinct, oddsFor, row } from "./seated.ts";

function stageWith(option, scene, ghosts = []) {
  const position = positionOf(scene);
  for (const seat of ghosts) position.seats[seat].ghost = true;
  return new Story(stageGame(position, stagedKey(scene.seed ?? "options"), { ...NO_OPTIONS, [option]: true }));
}
const cardsExpected = (game, seat) => oddsFor(game, seat).map(({ hit }, other) => hit * game.seat(other).hidden);
const total = (numbers) => numbers.reduce((sum, number) => sum + number);

test("with a third Witch card, it looks for three", () => {
  const game = stageWith("extraWitch", { players: 8, tryals: { 5: row(3, "witch"), 6: row(3, "witch") } });
  expect(total(cardsExpected(game, 0))).toBeCloseTo(3);
});

test("after a shuffled pass, a witch knows that its card has gone but not where", () => {
  const game = seeds(100)
    .map((seed) => stageWith("shuffledPass", { seed, deck: ["conspiracy"] }).draw(0))
    .find((each) => !each.secrets(WITCH).tryals.includes("witch"));
  const cards = cardsExpected(game, WITCH);
  expect(cards[WITCH]).toBe(0);
  // Each of the others has it one time in four, give or take the sample's error.
  expect(cards.filter((chance) => chance > 0.15 && chance < 0.35)).toHaveLength(4);
});

test("of two Tryals that are pointed at it shows the harmless one, which clears nobody", () => {
  for (const seed of seeds(12)) {
    const tryals = { [WITCH]: row(4, "witch"), 1: row(4) };
    const game = stageWith("accusedPicks", { seed, tryals, hand: { 0: ["witness"] } }).play(0, "witness", WITCH);
    game.move(WITCH, decision(game, WITCH));
    expect(game.dead()).toEqual([]);
    expect(cardsExpected(game, 2)[WITCH]).toBeGreaterThan(0.95 * cardsExpected(game, 2)[1]);
  }
});

describe("among ghosts", () => {
  const haunted = (scene) =>
    stageWith("ghosts", { players: 4, ...scene, tryals: { 1: row(3, "witch"), ...scene.tryals } }, [1, 3]);

  test("a peek that shows the Witch card settles where it is, for the one who peeked alone", () => {
    const game = seeds(50)
      .map((seed) => haunted({ seed }).move(0, { type: "peek", target: 1 }))
      .find((each) => each.secrets(0).peeks[0].tryal === "witch");
    expect(cardsExpected(game, 0)[1]).toBeCloseTo(1);
    expect(cardsExpected(game, 2)[1]).toBeLessThan(0.5);
  });

  test("a townsperson keeps off a last Tryal, which a witch goes for", () => {
    const targets = (tryals) =>
      distinct(answers(haunted({ tryals, hand: { 0: ["witness", "evidence"] } }), 0).map(({ target }) => target));
    expect(targets({ 3: row(1) })).toEqual([1, 2]);
    expect(targets({ 0: row(3, "witch"), 1: row(3), 3: row(1) })).toEqual([3]);
  });
});
