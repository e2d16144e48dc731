import { describe, expect, test } from "vitest";
import { checkTwinsOf, PAIRS_PER_GAME, sightOf } from "../../scripts/soak/twins.ts";
import { awaitedSeats } from "../../src/engine/index.ts";
import { seeds } from "../support/story.ts";

const GAMES = process.env.FULL === "1" ? 500 : 40;

test("twins look the same to a player, the dead and a spectator, under options drawn at random", () => {
  const compared = seeds(GAMES).reduce((sum, seed) => sum + checkTwinsOf(seed), 0);
  expect(compared).toBeGreaterThan(3 * GAMES * PAIRS_PER_GAME);
});

describe("the twins tell on a view that shows", () => {
  test.each(
    Object.entries({
      "the team of the secret dead": ({ players }) => players.map(({ alive, witch }) => !alive && witch),
      "where a hidden Night lies": ({ deck, scried }) => scried || deck.indexOf("night"),
      "what another player peeked at": ({ players }) => players.map(({ peeks }) => peeks),
      "whether any player is a witch": ({ players }) => players.some(({ ghost, witch }) => witch && !ghost),
      "who has passed in the open": (state) =>
        state.rules.openConfession && state.stack.at(-1).victim && awaitedSeats(state),
      "the victim before morning": ({ stack }) => stack.at(-1).victim,
    }),
  )("%s", (_, leak) => {
    const leaking = (game, ...rest) => [sightOf(game, ...rest), leak(game.state)];
    expect(() => seeds(200).map((seed) => checkTwinsOf(seed, leaking))).toThrow(/differ for viewer/);
  });
});
