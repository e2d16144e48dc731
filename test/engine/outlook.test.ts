import { expect, test } from "vitest";
import { outlookFor } from "../../src/engine/index.ts";
import { actionsOf } from "../../src/protocol/options.ts";
import { accusations, INNOCENT, stage } from "../support/story.ts";

const play = (card, target, more) => ({ type: "play", card, target, ...more });
const outlook = (scene, ...plays) => outlookFor(stage(scene).state, 0, plays);
const forecast = ({ forecasts }, card, target) => forecasts.find((one) => one.card === card && one.target === target);

test("with no plays it offers what the turn does, also before the turn has come", () => {
  const scene = { hand: { 0: ["accusation", "alibi", "curse"] }, front: { 1: ["evidence", "piety"] } };
  const { options } = stage(scene).prompt(0);
  expect(outlook({ ...scene, turn: 2 }).options).toEqual(options.filter(({ type }) => type === "play"));
});

test("every forecast is what the play then does", () => {
  const scene = {
    character: { 0: "thomas-danforth", 1: "george-burroughs", 2: "cotton-mather" },
    hand: { 0: ["accusation", "evidence", "witness", "alibi", "scapegoat"] },
    front: { 1: accusations(5), 2: ["evidence", "evidence", "accusation"], 3: accusations(5) },
  };
  const { forecasts } = outlook(scene);
  expect(forecasts).toHaveLength(3 * 4 + 3 + 3 * 3);
  for (const { points, reveal, card, target, to } of forecasts) {
    const game = stage(scene).play(0, card, target, { to });
    expect([game.seat(to ?? target).points, game.prompt(0).kind === "reveal"]).toEqual([points, reveal]);
  }
});

test("earlier plays use up cards and add up, and a reveal clears the count", () => {
  const scene = { hand: { 0: ["evidence", "evidence", "accusation", "accusation"] } };
  const twice = [play("evidence", 1), play("evidence", 1)];
  expect(forecast(outlook(scene, ...twice), "accusation", 1)).toMatchObject({ points: 7, reveal: true });
  expect(forecast(outlook(scene, ...twice), "evidence", 1)).toBeUndefined();
  expect(forecast(outlook(scene, ...twice, play("accusation", 1)), "accusation", 1).points).toBe(1);
});

test("the first plainly illegal play is named, with its cause", () => {
  const scene = { hand: { 0: ["piety", "accusation"] } };
  expect(outlook(scene, play("piety", 1), play("accusation", 1))).toEqual({
    index: 1,
    refusal: expect.stringMatching(/piety/),
  });
  expect(outlook(scene, play("accusation", 2), play("accusation", 2)).refusal).toMatch(/no accusation/);
});

test("a play that only an earlier reveal spoils is not refused", () => {
  const scene = { hand: { 0: ["witness", "alibi"] }, front: { 1: ["accusation"] } };
  expect(outlook(scene, play("witness", 1), play("alibi", 1))).not.toHaveProperty("refusal");
});

test("it is the same whatever the hidden cards are", () => {
  const plays = [play("witness", 1), play("accusation", 1), play("robbery", 2, { to: 3 })];
  const ann = { character: { 0: "ann-putnam" } };
  const mine = ["witness", "accusation", "accusation", "robbery", "arson"];
  const one = {
    ...ann,
    hand: { 0: mine, 2: ["alibi"] },
    deck: ["night"],
    tryals: { 1: ["witch", "witch"], 4: INNOCENT },
  };
  const other = { ...ann, hand: { 0: mine, 2: ["piety"] }, deck: ["stocks"], tryals: { 1: INNOCENT.slice(1) } };
  expect(outlook(one, ...plays)).toEqual(outlook(other, ...plays));
  expect(outlook(one, ...plays).options.flatMap(actionsOf)).toContainEqual(play("arson", 3));
});

test("it leaves the game as it was", () => {
  const { state } = stage({ hand: { 0: ["witness", "arson"], 1: ["alibi"] } });
  const before = structuredClone(state);
  outlookFor(state, 0, [play("witness", 1), play("arson", 1)]);
  expect(state).toEqual(before);
});

test("a forecast says when a card will not do what it says", () => {
  const game = stage({
    character: { 1: "sarah-good", 2: "mary-warren" },
    hand: { 0: ["arson", "robbery", "matchmaker", "scapegoat"], 1: ["alibi"], 2: ["alibi"] },
    front: { 3: ["matchmaker"] },
  });
  const twists = outlookFor(game.state, 0, []).forecasts.map(({ card, target, twist }) => `${card} ${target} ${twist}`);
  expect([...new Set(twists)]).toEqual([
    "arson 1 immune",
    "robbery 1 immune",
    "matchmaker 2 immune",
    "matchmaker 3 matchmakers",
  ]);
});
