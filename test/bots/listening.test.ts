import { describe, expect, test } from "vitest";
import { accusations, CONSTABLE, seeds, stage, WITCH } from "../support/story.ts";
import { cardsPlayed, claim, distinct, oddsFor, row, withSuspect } from "./seated.ts";

const suspect = (seat) => ({ type: "suspect", seat });
const chance = (game, of, listener = 0) => oddsFor(game, listener)[of].witch;
/** How many times likelier a claim makes it that this seat is a witch. */
const effect = (game, of, speaker, said) => {
  const before = chance(game, of);
  return chance(claim(game, speaker, said), of) / before;
};

describe("an opinion", () => {
  test("raises the odds of a suspect, and lowers those of the trusted", () => {
    expect(effect(stage(), 2, 1, suspect(2))).toBeGreaterThan(1.4);
    expect(effect(stage(), 2, 1, { type: "trust", seat: 2 })).toBeLessThan(0.7);
  });

  test("counts for more from the trusted than from a suspect", () => {
    expect(effect(withSuspect(), 2, 1, suspect(2))).toBeGreaterThan(1.5 * effect(withSuspect(), 2, WITCH, suspect(2)));
  });

  test("gains nothing by being repeated, and little by naming everyone", () => {
    expect(effect(claim(stage(), 1, suspect(2)), 2, 1, suspect(2))).toBe(1);
    const scattered = claim(claim(stage(), 1, suspect(3)), 1, suspect(4));
    expect(effect(scattered, 2, 1, suspect(2))).toBeLessThan(1.3);
  });

  test("that a death proves right wins trust, and weight for the next", () => {
    const afterDeathOf4 = (named) => {
      const game = stage({ players: 8, tryals: { 6: row(3, "witch") }, turn: 2, hand: { 2: ["witness", "stocks"] } });
      return claim(game, 1, suspect(named)).play(2, "witness", WITCH).reveal(2, 2);
    };
    expect(chance(afterDeathOf4(WITCH), 1)).toBeLessThan(0.4 * chance(afterDeathOf4(WITCH), 3));
    expect(effect(afterDeathOf4(WITCH), 5, 1, suspect(5))).toBeGreaterThan(
      1.3 * effect(afterDeathOf4(WITCH), 5, 3, suspect(5)),
    );
  });

  test("from a liar turns a bot's cards on a townsperson", () => {
    const game = (seed) => cardsPlayed(claim(stage({ hand: { 0: accusations(7) } }), WITCH, suspect(2)), 0, seed);
    expect(
      distinct(
        seeds(10)
          .flatMap(game)
          .map(({ target }) => target),
      ),
    ).toEqual([2]);
  });
});

describe("a claim of fact", () => {
  /** Seat 0 takes from seat 1 and gives to seat 4, and neither card is anything but Not a Witch. */
  const afterPass = () => stage({ tryals: { 2: row(3, "witch"), [WITCH]: row(3) }, deck: ["conspiracy"] }).draw(0);

  test("that the bot knows to be false is strong evidence, and a true one is none", () => {
    expect(chance(claim(afterPass(), 4, { type: "got", tryal: "constable" }), 4)).toBeGreaterThan(0.8);
    expect(chance(claim(afterPass(), 1, { type: "gave", tryal: "constable" }), 1)).toBeGreaterThan(0.8);
    expect(effect(afterPass(), 4, 4, { type: "got", tryal: "not-witch" })).toBe(1);
  });

  test("to be the Constable is caught by the Constable alone", () => {
    const game = claim(stage(), WITCH, { type: "constable" });
    expect(chance(game, WITCH, CONSTABLE)).toBeGreaterThan(0.7);
    expect(chance(game, WITCH, 0)).toBeLessThan(0.25);
  });

  test("that clashes with another casts doubt on both", () => {
    const game = claim(claim(stage(), 1, { type: "constable" }), 2, { type: "constable" });
    expect(chance(game, 1) + chance(game, 2)).toBeGreaterThan(0.8);
  });
});
