import { describe, expect, test } from "vitest";
import { accusations, overSeeds, stage, WITCH } from "../support/story.ts";

const deck = ["conspiracy", "night"];
/** Seat 4's only Tryal is the Witch card, so seat 3 must receive it. */
const converting = { deck, tryals: { [WITCH]: ["witch"], 3: ["not-witch"], 1: ["constable"] } };

describe("the Black Cat", () => {
  test("lets the drawer turn up one of its holder's Tryals before the pass, and the red cards stay", () => {
    const game = stage({ deck, front: { 3: ["black-cat", ...accusations(2)] } }).draw(0);
    expect(game.prompt(0)).toMatchObject({ kind: "reveal", target: 3 });
    game.reveal(0, 2);
    expect(game.sequence("revealed", "conspiracy")).toEqual(["revealed 3", "conspiracy"]);
    expect(game.seat(3)).toMatchObject({ revealed: ["constable"], points: 2, hidden: 2 });
    expect(game.front(3)).toContain("black-cat");
  });

  test("makes a drawer who holds it pick from their own row", () => {
    const game = stage({ deck, turn: WITCH, front: { [WITCH]: ["black-cat"] } }).draw(WITCH);
    expect(game.prompt(WITCH)).toMatchObject({ kind: "reveal", target: WITCH });
    expect(game.reveal(WITCH, 0).seat(WITCH).revealed).toEqual(["not-witch"]);
  });

  test("settles a death before the pass, which skips the dead", () => {
    const game = stage({ deck, front: { 1: ["black-cat"] }, tryals: { 1: ["not-witch"] } }).draw(0);
    expect(game.events("conspiracy")[0].seats).toEqual([0, 2, 3, 4]);
    expect(game.events("passed")[0]).toMatchObject({ seat: 0, from: 2, to: 4 });
  });

  test("settles a win before the pass, which never happens", () => {
    const game = stage({ deck, front: { [WITCH]: ["black-cat"] } });
    game.draw(0).reveal(0, 2);
    expect([game.table().winner, game.events("conspiracy")]).toEqual(["town", []]);
  });

  test("does nothing from a hand", () => {
    expect(
      stage({ deck, hand: { 1: ["black-cat"] } })
        .draw(0)
        .events("revealed"),
    ).toEqual([]);
  });
});

describe("the pass", () => {
  test("gives everyone one Tryal from their left, waits for nobody, and the card is discarded", () => {
    const game = stage(converting).draw(0);
    expect([game.secrets(3).tryals, game.secrets(WITCH).tryals]).toEqual([["witch"], ["not-witch"]]);
    expect(game.secrets(0).tryals).toContain("constable");
    expect(game.table().seats.map(({ hidden }) => hidden)).toEqual([3, 1, 3, 1, 1]);
    expect(game.discarded("conspiracy")).toBe(1);
  });

  test("is blind", () => {
    const tryals = { 3: ["not-witch", "witch", "constable"] };
    const got = overSeeds((seed) => stage({ seed, deck, tryals }).draw(0).events("passed")[2].got);
    expect(got).toEqual(["constable", "not-witch", "witch"]);
  });

  test("shuffles each row, so that a card cannot be followed", () => {
    const places = overSeeds((seed) =>
      stage({ ...converting, seed })
        .draw(0)
        .secrets(0)
        .tryals.indexOf("constable"),
    );
    expect(places).toEqual([0, 1, 2]);
  });

  test("makes a witch of the receiver and leaves the giver one", () => {
    const game = stage(converting).draw(0);
    expect([0, 1, 2, 3, 4].map((seat) => game.secrets(seat).team)).toEqual([
      "town",
      "town",
      "town",
      "witches",
      "witches",
    ]);
  });

  test("tells each player only what they gave and got", () => {
    const game = stage(converting).draw(0);
    const passes = (seat) => game.heardBy(seat).filter(({ type }) => type === "passed");
    expect(passes(3)).toEqual([
      { type: "passed", seat: 3, gave: "not-witch", to: 2, got: "witch", from: 4, converted: true },
    ]);
    expect(passes(null)).toEqual([]);
  });

  test("leaves a convert to meet the others at the next Night", () => {
    const game = stage({ ...converting, onceWitch: [2], deck: ["conspiracy", "alibi", "night"] }).draw(0);
    expect([game.secrets(3).allies, game.secrets(2).allies]).toEqual([[], [WITCH]]);
    game.draw(1);
    expect(game.secrets(3).allies).toEqual([2, WITCH]);
    expect(game.secrets(2).allies).toEqual([3, WITCH]);
  });

  test("moves the Constable's duty with the card", () => {
    const game = stage(converting).draw(0);
    game.everyone((seat) => ({ type: "night", kill: 1, protect: seat === 0 ? 2 : 0 }));
    expect(game.table().gavel).toBe(2);
  });
});

test("Conspiracy is in neither pile while it is carried out, so a Night inside it cannot shuffle it in", () => {
  const scene = { deck, filler: 0, character: { 2: "rebecca-nurse" }, front: { 1: ["black-cat"] } };
  const game = stage(scene).draw(0).reveal(0, 0);
  expect([game.table().phase, game.discarded("conspiracy")]).toEqual(["night", 0]);
  game.night({ kill: 1 }).nobodyConfesses();
  expect(game.sequence("morning", "conspiracy")).toEqual(["morning", "conspiracy"]);
  expect([game.table().discard, game.hand(0).length, game.table().turn]).toEqual([["conspiracy"], 1, 2]);
});
