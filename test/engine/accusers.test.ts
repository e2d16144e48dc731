// The characters who change accusations and reveals.
import { describe, expect, test } from "vitest";
import { accusations, overSeeds, stage, WITCH } from "../support/story.ts";

const isRevealing = (game) => game.prompt(0)?.kind === "reveal";
/** Whether seat 0's Accusation forces a reveal when it brings seat 1 to these points. */
const revealsAt = (points, character) =>
  isRevealing(
    stage({ character, hand: { 0: ["accusation"] }, front: { 1: accusations(points - 1) } }).play(0, "accusation", 1),
  );

describe("Abigail Williams", () => {
  const character = { 0: "abigail-williams" };
  const front = { 0: ["evidence", "asylum"] };

  test("sheds her red cards when her card forces a reveal, and not before", () => {
    const game = stage({ character, front, hand: { 0: ["accusation", "witness"] } }).play(0, "accusation", 1);
    expect(game.front(0)).toEqual(front[0]);
    expect(game.play(0, "witness", 1).reveal(0, 0).front(0)).toEqual(["asylum"]);
  });

  test("does so for a Scapegoat too", () => {
    const game = stage({ character, front: { ...front, 1: ["witness"] }, hand: { 0: ["scapegoat"] } });
    expect(game.play(0, "scapegoat", 1, { to: 2 }).reveal(0, 0).front(0)).toEqual(["asylum"]);
  });

  test("does not for the Black Cat", () => {
    const game = stage({ character, front: { ...front, 1: ["black-cat"] }, deck: ["conspiracy"] });
    expect(game.draw(0).reveal(0, 0).front(0)).toEqual(front[0]);
  });
});

describe("Ann Putnam", () => {
  const ann = { character: { 0: "ann-putnam" }, hand: { 0: ["witness"] } };

  test("draws two before the reveal, and her turn goes on with them", () => {
    const game = stage({ ...ann, deck: ["stocks", "evidence"] }).play(0, "witness", 1);
    expect([game.hand(0), isRevealing(game)]).toEqual([["stocks", "evidence"], true]);
    expect(game.reveal(0, 0).offeredTypes(0)).toEqual(["play", "end"]);
  });

  test("draws nothing for the Black Cat", () => {
    const game = stage({ ...ann, hand: {}, deck: ["conspiracy"], front: { 1: ["black-cat"] } });
    expect(game.draw(0).reveal(0, 0).hand(0)).toHaveLength(1);
  });

  test("carries out a black card first, and then turns up the Tryal", () => {
    const game = stage({ ...ann, deck: ["night", "alibi"] }).play(0, "witness", 1);
    game.night({ kill: 2 }).nobodyConfesses();
    expect([game.hand(0), game.prompt(0).target]).toEqual([["alibi"], 1]);
  });

  test("leaves the reveal to chance if she dies meanwhile", () => {
    const turnedUp = overSeeds((seed) => {
      const game = stage({ ...ann, seed, deck: ["night"] }).play(0, "witness", 3);
      expect(game.night({ kill: 0 }).nobodyConfesses().asked()).toEqual([1]);
      return game.seat(3).revealed.join();
    });
    expect(turnedUp).toEqual(["constable", "not-witch"]);
  });

  test("loses the reveal if its target dies meanwhile", () => {
    const game = stage({ ...ann, deck: ["night"] }).play(0, "witness", 1);
    game.night({ kill: 1 }).nobodyConfesses();
    expect([game.events("revealed"), game.prompt(0).kind]).toEqual([[], "turn"]);
  });
});

describe("Cotton Mather", () => {
  const character = { 1: "cotton-mather" };

  test("counts Evidence as one point, and the rest as usual", () => {
    const game = stage({ character, hand: { 0: ["evidence", "witness"] }, front: { 1: ["evidence", "evidence"] } });
    expect(game.play(0, "evidence", 1).seat(1).points).toBe(3);
    expect(game.play(0, "witness", 1).seat(1).points).toBe(10);
  });

  test("loses three of them to one Alibi, Accusations first", () => {
    const front = { 1: ["evidence", "evidence", "evidence", "accusation"] };
    expect(
      stage({ character, front, hand: { 0: ["alibi"] } })
        .play(0, "alibi", 1)
        .front(1),
    ).toEqual(["evidence"]);
  });

  test("passes them on at full worth", () => {
    const game = stage({ character, front: { 1: ["evidence", "evidence", "evidence"] }, hand: { 0: ["scapegoat"] } });
    expect([isRevealing(game.play(0, "scapegoat", 1, { to: 2 })), game.seat(2).points]).toEqual([true, 9]);
  });
});

test("George Burroughs needs eight points", () => {
  const character = { 1: "george-burroughs" };
  expect([revealsAt(7, character), revealsAt(8, character)]).toEqual([false, true]);
  expect(stage({ character }).seat(1).limit).toBe(8);
});

describe("Thomas Danforth", () => {
  test("forces a reveal at six, or at seven against George", () => {
    const alone = { 0: "thomas-danforth" };
    const withGeorge = { ...alone, 1: "george-burroughs" };
    expect([revealsAt(5, alone), revealsAt(6, alone)]).toEqual([false, true]);
    expect([revealsAt(6, withGeorge), revealsAt(7, withGeorge)]).toEqual([false, true]);
  });

  test("changes nothing for the cards of others", () => {
    expect([revealsAt(6, { 1: "thomas-danforth" }), revealsAt(6, { 2: "thomas-danforth" })]).toEqual([false, false]);
  });

  test("does so with a Scapegoat too", () => {
    const game = stage({
      character: { 0: "thomas-danforth" },
      hand: { 0: ["scapegoat"] },
      front: { 1: accusations(6) },
    });
    expect(isRevealing(game.play(0, "scapegoat", 1, { to: 2 }))).toBe(true);
  });
});

describe("Rebecca Nurse", () => {
  const character = { 2: "rebecca-nurse" };
  const hand = { 0: ["witness"] };

  test("draws one card when accusations or the Black Cat turn up another's Tryal", () => {
    const accused = stage({ character, hand }).play(0, "witness", 1);
    const crossed = stage({ character, deck: ["conspiracy"], front: { 1: ["black-cat"] } }).draw(0);
    for (const game of [accused, crossed]) expect(game.reveal(0, 0).hand(2)).toHaveLength(1);
  });

  test("draws none for her own Tryal or for a confession", () => {
    const own = stage({ character, hand }).play(0, "witness", 2).reveal(0, 0);
    const confessed = stage({ character, deck: ["night"] }).draw(0);
    confessed.night({ kill: 1 }).confess({ 3: 0 });
    for (const game of [own, confessed]) expect(game.hand(2)).toEqual([]);
  });

  test("draws none for the rest of a dead player's row", () => {
    const game = stage({ character, hand, tryals: { 1: ["witch", "not-witch", "not-witch"] } });
    expect(game.play(0, "witness", 1).reveal(0, 0).hand(2)).toHaveLength(1);
  });

  test("draws none once the reveal has killed her or ended the game", () => {
    const front = { 1: ["matchmaker"], 2: ["matchmaker"] };
    const killed = stage({ character, hand, front, tryals: { 1: ["not-witch"] } }).play(0, "witness", 1);
    const ended = stage({ character, hand }).play(0, "witness", WITCH).reveal(0, 2);
    for (const game of [killed, ended]) expect(game.events("drew")).toEqual([]);
  });
});

describe("Will Griggs", () => {
  const will = { character: { 0: "will-griggs" }, hand: { 0: ["alibi"] } };

  test("plays an Alibi as a red card worth seven, even on Piety", () => {
    const game = stage({ ...will, front: { 1: ["piety"] } }).play(0, "alibi", 1, { as: "witness" });
    expect(game.reveal(0, 0).seat(1)).toMatchObject({ front: ["piety"], hidden: 2 });
    expect(game.discarded("alibi")).toBe(3);
  });

  test("leaves it in front of George, where no other Alibi removes it", () => {
    const game = stage({
      character: { 0: "will-griggs", 2: "george-burroughs" },
      hand: { 0: ["alibi"], 1: ["alibi"] },
    });
    expect(game.play(0, "alibi", 2, { as: "witness" }).seat(2)).toMatchObject({ front: ["alibi"], points: 7 });
    expect(game.targets(1, "alibi")).toEqual([]);
  });

  test("can still play it as an Alibi", () => {
    expect(
      stage({ ...will, front: { 1: ["evidence"] } })
        .play(0, "alibi", 1)
        .front(1),
    ).toEqual([]);
  });

  test("is the only one who can", () => {
    const refusal = stage({ hand: will.hand }).refusal(0, { type: "play", card: "alibi", target: 1, as: "witness" });
    expect(refusal).toMatch(/Will Griggs/);
  });
});

describe("the order of a forced reveal", () => {
  const scene = { hand: { 0: ["witness"] }, tryals: { 1: ["not-witch"] }, front: { 0: ["evidence"] } };
  const order = (accuser) =>
    stage({ ...scene, character: { 0: accuser, 2: "rebecca-nurse" } })
      .play(0, "witness", 1)
      .sequence("drew", "revealed", "discarded", "died");

  test("is Ann's draw, the Tryal, the red cards, the death, and Rebecca's draw", () => {
    expect(order("ann-putnam")).toEqual(["drew 0", "revealed 1", "discarded 1", "died 1", "drew 2"]);
  });

  test("has Abigail's red cards go before the death", () => {
    expect(order("abigail-williams")).toEqual(["revealed 1", "discarded 1", "discarded 0", "died 1", "drew 2"]);
  });

  test("holds when Ann draws a Conspiracy whose reveal lets Rebecca draw the Night", () => {
    const game = stage({
      character: { 0: "ann-putnam", 2: "rebecca-nurse" },
      hand: { 0: ["witness"] },
      front: { 3: ["black-cat"] },
      deck: ["conspiracy", "night", "alibi", "stocks"],
      tryals: { [WITCH]: ["witch"], 1: ["not-witch", "not-witch"] },
    });
    game.play(0, "witness", 1).reveal(0, 0).night({ kill: 4 }).nobodyConfesses().reveal(0, 0);
    expect(game.sequence("drew-black", "revealed", "morning", "conspiracy", "drew")).toEqual([
      ...["drew-black 0", "revealed 3", "drew-black 2", "morning", "conspiracy"],
      ...["drew 0", "revealed 1", "drew 2"],
    ]);
    expect([game.hand(0), game.hand(2), game.asked()]).toEqual([["alibi"], ["stocks"], [0]]);
  });
});
