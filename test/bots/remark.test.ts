import { expect, test } from "vitest";
import { accusations, INNOCENT, seeds, stage, WITCH } from "../support/story.ts";
import { decision, distinct, row, share, withSuspect } from "./seated.ts";

const remarks = (game, seat) => seeds(100).map((seed) => decision(game, seat, seed).suspect);
const named = (suspects) => distinct(suspects.filter((suspect) => suspect !== undefined));

test("now and then it names its best suspect", () => {
  const suspects = remarks(withSuspect({ front: { 2: accusations(1) } }), 0);
  expect(named(suspects)).toEqual([WITCH]);
  expect(share(suspects, WITCH)).toBeGreaterThan(0.1);
  expect(share(suspects, WITCH)).toBeLessThan(0.35);
});

test("it says the same as a townsperson, as a witch, and as the accused's ally", () => {
  const saidWith = (tryals, hand) => {
    const game = stage({ players: 6, tryals, turn: 5, hand: { 0: hand, 5: ["evidence"] } });
    return remarks(game.play(5, "evidence", 2), 0);
  };
  const asTown = saidWith({ 1: row(3, "witch") }, accusations(2));
  expect(named(asTown)).toEqual([2]);
  expect(saidWith({ 0: row(3, "witch") }, ["witness", "stocks"])).toEqual(asTown);
  expect(saidWith({ 0: row(3, "witch"), 2: row(3, "witch"), [WITCH]: INNOCENT }, accusations(2))).toEqual(asTown);
});

test("it is silent before there is anything to go on, and at Night", () => {
  expect(named(remarks(stage(), 0))).toEqual([]);
  expect(named(remarks(stage({ front: { 2: accusations(3) }, deck: ["night"] }).draw(0), 0))).toEqual([]);
});
