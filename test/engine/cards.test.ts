import { describe, expect, test } from "vitest";
import { accusations, stage } from "../support/story.ts";

test("there are 59 playing cards, in these numbers", () => {
  const game = stage({ filler: 0 });
  const copies = Object.groupBy([...game.table().discard, ...game.state.deck], (card) => card);
  expect(Object.fromEntries(Object.entries(copies).map(([card, all]) => [card, all.length]))).toEqual({
    ...{ accusation: 35, evidence: 5, witness: 1 },
    ...{ alibi: 3, stocks: 3, scapegoat: 2, arson: 1, curse: 1, robbery: 1 },
    ...{ matchmaker: 2, asylum: 1, piety: 1, "black-cat": 1, conspiracy: 1, night: 1 },
  });
});

describe("red cards", () => {
  test.each([
    ["accusation", 1],
    ["evidence", 3],
    ["witness", 7],
  ])("%s stays in front of its target, worth %i", (card, points) => {
    const game = stage({ hand: { 0: [card] } }).play(0, card, 1);
    expect(game.seat(1)).toMatchObject({ front: [card], points, limit: 7 });
  });

  test("six points force nothing, and the seventh lets its player turn up a Tryal", () => {
    const game = stage({ hand: { 0: accusations(3) }, front: { 3: accusations(5) } });
    expect(game.play(0, "accusation", 3).prompt(0).kind).toBe("turn");
    expect(game.play(0, "accusation", 3).prompt(0)).toMatchObject({
      kind: "reveal",
      target: 3,
      options: [{ type: "reveal", index: [0, 1, 2] }],
    });
    expect(game.reveal(0, 2).seat(3)).toMatchObject({ revealed: ["constable"], hidden: 2, alive: true });
  });

  test("a reveal discards the red cards alone, and points past seven are lost", () => {
    const game = stage({ hand: { 0: ["witness"] }, front: { 1: ["evidence", "asylum", "evidence", "stocks"] } });
    game.play(0, "witness", 1);
    expect(game.seat(1).points).toBe(13);
    game.reveal(0, 0);
    expect(game.seat(1)).toMatchObject({ points: 0, hidden: 2 });
    expect(game.events("discarded")[0].cards).toEqual(["evidence", "evidence", "witness"]);
    expect(game.front(1)).toContain("asylum");
  });

  test("the turn goes on, so a second reveal can follow, in a row that has closed up", () => {
    const game = stage({ hand: { 0: ["witness", "evidence", "evidence", "accusation"] } });
    game.play(0, "witness", 3).reveal(0, 0);
    expect(game.secrets(3).tryals).toEqual(["not-witch", "constable"]);
    game.play(0, "evidence", 3).play(0, "evidence", 3).play(0, "accusation", 3);
    expect(game.refusal(0, { type: "reveal", index: 2 })).not.toBeNull();
    expect(game.reveal(0, 1).seat(3).revealed).toEqual(["not-witch", "constable"]);
  });

  test("with one Tryal left face down, nobody is asked", () => {
    const game = stage({ hand: { 0: ["witness"] }, tryals: { 1: ["not-witch"] } }).play(0, "witness", 1);
    expect([game.dead(), game.asked()]).toEqual([[1], [2]]);
  });
});

describe("Alibi", () => {
  test.each([
    [accusations(5), accusations(2)],
    [accusations(2), []],
    [["evidence", "evidence"], ["evidence"]],
    [["accusation", "accusation", "evidence"], accusations(2)],
    [["evidence", ...accusations(3)], ["evidence"]],
    [
      ["piety", "accusation", "stocks"],
      ["piety", "stocks"],
    ],
  ])("on %j leaves %j", (front, left) => {
    const game = stage({ hand: { 0: ["alibi"] }, front: { 2: front } }).play(0, "alibi", 2);
    expect(game.front(2)).toEqual(left);
    expect(game.discarded("alibi")).toBe(3);
  });

  test("is not offered where it could remove nothing", () => {
    const front = { 1: ["witness"], 2: ["asylum"], 3: ["accusation"] };
    const game = stage({ hand: { 0: ["alibi"] }, front, character: { 1: "george-burroughs" } });
    expect(game.targets(0, "alibi")).toEqual([3]);
    expect(game.refusal(0, { type: "play", card: "alibi", target: 1 })).toMatch(/nothing for alibi/);
  });
});

describe("Stocks", () => {
  test("stays until the target's turn, which it skips", () => {
    const game = stage({ hand: { 0: ["stocks"] } }).play(0, "stocks", 2);
    expect(game.front(2)).toEqual(["stocks"]);
    game.draw(1);
    expect([game.table().turn, game.front(2), game.hand(2), game.discarded("stocks")]).toEqual([3, [], [], 3]);
  });

  test("stack, and go one a round", () => {
    const game = stage({ hand: { 0: ["stocks", "stocks"] }, filler: 30 });
    game.play(0, "stocks", 1).play(0, "stocks", 1);
    expect(game.front(1)).toEqual(["stocks"]);
    game.drawUntilTurnOf(1);
    expect(game.sequence("turn-skipped")).toEqual(["turn-skipped 1", "turn-skipped 1"]);
  });

  test("on everyone at once still leaves someone to play", () => {
    const game = stage({ dead: [1, 2], front: { 0: ["stocks"], 3: ["stocks"], 4: ["stocks"] } });
    expect([game.asked(), game.discarded("stocks")]).toEqual([[0], 3]);
  });
});

describe("Scapegoat", () => {
  test("moves red, blue and Stocks", () => {
    const front = { 2: ["evidence", "asylum", "stocks", "black-cat"], 3: ["accusation"] };
    const game = stage({ hand: { 0: ["scapegoat"] }, front }).play(0, "scapegoat", 2, { to: 3 });
    expect([game.front(2), game.front(3)]).toEqual([[], ["accusation", ...front[2]]]);
    expect(game.discarded("scapegoat")).toBe(2);
  });

  test("takes from no empty front, and neither end is its player", () => {
    const game = stage({ hand: { 0: ["scapegoat"] }, front: { 0: ["evidence"], 2: ["asylum"] } });
    expect(game.plays(0, "scapegoat").map(({ target, to }) => `${target}>${to}`)).toEqual(["2>1", "2>3", "2>4"]);
  });

  test("forces a reveal as if it played the red cards, and Piety does not stop it", () => {
    const front = { 1: ["evidence", "evidence"], 2: ["accusation", "piety"] };
    const game = stage({ hand: { 0: ["scapegoat"] }, front }).play(0, "scapegoat", 1, { to: 2 });
    expect(game.prompt(0)).toMatchObject({ kind: "reveal", target: 2 });
  });

  test("forces no reveal when it moves no red card", () => {
    const game = stage({ hand: { 0: ["scapegoat"] }, front: { 1: ["asylum"], 2: ["witness"] } });
    expect(game.play(0, "scapegoat", 1, { to: 2 }).asked()).toEqual([1]);
  });
});

test("Arson discards a hand, face up, and is not offered on an empty one", () => {
  const game = stage({ hand: { 0: ["arson"], 2: ["witness", "piety"] } });
  expect(game.targets(0, "arson")).toEqual([2]);
  game.play(0, "arson", 2);
  expect([game.hand(2), ...["witness", "piety", "arson"].map(game.discarded)]).toEqual([[], 1, 1, 1]);
});

test("Curse discards the blue card of its player's choice, never Stocks or red", () => {
  const front = { 1: ["stocks", "accusation"], 2: ["asylum", "stocks", "black-cat"] };
  const game = stage({ hand: { 0: ["curse", "alibi"] }, front });
  expect(game.plays(0, "curse").map(({ target, pick }) => `${target} ${pick}`)).toEqual(["2 asylum", "2 black-cat"]);
  expect(game.refusal(0, { type: "play", card: "curse", target: 2 })).toMatch(/pick/);
  game.play(0, "curse", 2, { pick: "black-cat" });
  expect([game.front(2), game.discarded("black-cat"), game.discarded("curse")]).toEqual([["asylum", "stocks"], 1, 1]);
});

describe("Robbery", () => {
  const scene = { hand: { 0: ["robbery"], 1: ["witness", "piety"] } };

  test("takes from no empty hand, and neither end is its player", () => {
    const plays = stage(scene).plays(0, "robbery");
    expect(plays.map(({ target, to }) => `${target}>${to}`)).toEqual(["1>2", "1>3", "1>4"]);
  });

  test("moves a whole hand, which only its new owner is shown", () => {
    const game = stage(scene).play(0, "robbery", 1, { to: 2 });
    expect([game.hand(1), game.hand(2)]).toEqual([[], ["witness", "piety"]]);
    expect(JSON.stringify(game.heardBy(2))).toContain("witness");
    expect(JSON.stringify(game.heardBy(0))).not.toContain("witness");
  });
});

describe("blue cards", () => {
  test("Piety keeps every red card off its holder, and no other", () => {
    const game = stage({ hand: { 0: ["piety", "accusation", "evidence", "witness", "stocks"] } }).play(0, "piety", 2);
    for (const card of ["accusation", "evidence", "witness"]) expect(game.targets(0, card)).toEqual([1, 3, 4]);
    expect(game.targets(0, "stocks")).toContain(2);
    expect(game.refusal(0, { type: "play", card: "witness", target: 2 })).toMatch(/piety/);
  });

  test("a second Matchmaker on one player discards both, also by Scapegoat", () => {
    const played = stage({ hand: { 0: ["matchmaker"] }, front: { 1: ["matchmaker"] } }).play(0, "matchmaker", 1);
    const moved = stage({ hand: { 0: ["scapegoat"] }, front: { 1: ["matchmaker"], 2: ["matchmaker"] } });
    moved.play(0, "scapegoat", 2, { to: 1 });
    for (const game of [played, moved]) expect([game.front(1), game.discarded("matchmaker")]).toEqual([[], 2]);
  });

  test("the Black Cat, once in the deck, is drawn and played like any other", () => {
    const game = stage({ deck: ["black-cat"], filler: 12 }).draw(0);
    expect(game.hand(0)).toContain("black-cat");
    expect(game.drawUntilTurnOf(0).play(0, "black-cat", 2).front(2)).toEqual(["black-cat"]);
  });
});
