import { describe, expect, test } from "vitest";
import { accusations, deal, INNOCENT, seeds, stage, WITCH } from "../support/story.ts";
import { oddsFor, row, withSuspect } from "./seated.ts";

const witchChances = (game, seat) => oddsFor(game, seat).map(({ witch }) => witch);
const cardsExpected = (game, seat) => oddsFor(game, seat).map(({ hit }, other) => hit * game.seat(other).hidden);

/** The first of many games in which a Conspiracy goes as wanted. */
const afterConspiracy = (scene, wanted) =>
  seeds(200)
    .map((seed) => stage({ ...scene, seed, deck: ["conspiracy"] }).draw(0))
    .find(wanted);

describe("what the rules prove", () => {
  test("at the deal, a townsperson spreads the Witch card evenly over the others", () => {
    const game = deal(5);
    const me = [0, 1].find((seat) => game.secrets(seat).team === "town");
    for (const [seat, chance] of witchChances(game, me).entries()) expect(chance).toBeCloseTo(seat === me ? 0 : 1 / 4);
  });

  test("a blind reveal that misses clears its row in part, and a confession does not", () => {
    const accused = stage({ hand: { 0: ["witness"] } })
      .play(0, "witness", 1)
      .reveal(0, 0);
    const afterMiss = cardsExpected(accused, 0);
    expect(afterMiss[1] / afterMiss[2]).toBeCloseTo(2 / 3, 1);

    const confessed = stage({ deck: ["night"] })
      .draw(0)
      .night({ kill: 3, protect: 1 })
      .confess({ 1: 0, 3: 0 });
    const odds = oddsFor(confessed, 0);
    expect(odds[1].hit).toBeGreaterThan(odds[2].hit);
  });

  test("the dead drop out, and one Witch card is left to find when the other is face up", () => {
    const game = stage({ players: 6, tryals: { 1: row(3, "witch") }, hand: { 0: ["witness"] } });
    const cards = cardsExpected(game.play(0, "witness", 1).reveal(0, 2), 0);
    expect(cards[1]).toBe(0);
    expect(cards.reduce((sum, each) => sum + each)).toBeCloseTo(1);
  });

  test("a Conspiracy spreads suspicion to the suspect's right, and not to its left", () => {
    const game = withSuspect({ deck: ["accusation", "conspiracy"] });
    const before = witchChances(game, null);
    const after = witchChances(game.draw(0), null);
    expect(after[3] - before[3]).toBeGreaterThan(0.2);
    expect(after[0] - before[0]).toBeLessThan(0.01);
  });

  test("a witch who dies without a Witch card points to whoever took it", () => {
    const scene = { tryals: { [WITCH]: row(2, "witch") }, hand: { 1: ["witness", ...accusations(7)] } };
    const game = afterConspiracy(scene, (each) => each.secrets(3).team === "witches");
    game.play(1, "witness", WITCH).reveal(1, 0);
    for (let card = 0; card < 7; card++) game.play(1, "accusation", WITCH);
    expect(game.dead()).toEqual([WITCH]);
    expect(witchChances(game, 1)[3]).toBeCloseTo(1);
  });

  test("a witch knows where it passed its card, and the convert knows who gave it", () => {
    const game = afterConspiracy({}, (each) => each.secrets(3).team === "witches");
    expect(game.secrets(3).allies).toEqual([]);
    expect(cardsExpected(game, WITCH)[3]).toBeCloseTo(1);
    expect(cardsExpected(game, WITCH)[WITCH]).toBe(0);
    expect(witchChances(game, 3)[WITCH]).toBeCloseTo(1);
  });

  test("a witch that kept its card knows that it has no convert", () => {
    const game = afterConspiracy({}, (each) => each.secrets(3).team === "town");
    expect(witchChances(game, WITCH)).toEqual([0, 0, 0, 0, 1]);
  });
});

describe("what conduct hints at", () => {
  test("an early Night unmasks Tituba, and the witches' pick is trusted", () => {
    const chances = witchChances(withSuspect(), 0);
    expect(chances[WITCH]).toBeGreaterThan(0.7);
    expect(chances[1]).toBeLessThan(chances[2] / 10);
  });

  test("whoever only ever draws grows suspect, unless their turns were missed", () => {
    const suspicionOfSeat1 = (turnOfSeat1) => {
      const deck = [...Array(5).fill("evidence"), "stocks"];
      const game = stage({ players: 4, tryals: { 2: row(3, "witch") }, deck, filler: 35, turn: 1 });
      for (let round = 0; round < 5; round++) turnOfSeat1(game).drawUntilTurnOf(1);
      return witchChances(game, 0)[1];
    };
    expect(suspicionOfSeat1((game) => game.draw(1))).toBeGreaterThan(1.3 * suspicionOfSeat1((game) => game.deadline()));
  });

  test("a townsperson's odds do not depend on who the witch really is", () => {
    const played = (tryals) =>
      stage({ tryals, turn: 1, hand: { 1: ["stocks", "evidence"] } })
        .play(1, "stocks", 2)
        .play(1, "evidence", 4);
    expect(oddsFor(played({}), 0)).toEqual(oddsFor(played({ 2: row(3, "witch"), [WITCH]: INNOCENT }), 0));
  });
});
