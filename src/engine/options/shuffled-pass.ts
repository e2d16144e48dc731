import { announce } from "../game.ts";
import type { Variant } from "../rulebook.ts";

/** A Conspiracy's Tryals go to the middle, and are shuffled and dealt back. */
export const shuffledPass: Variant = () => ({
  pass(game, seats, given, random) {
    announce(game, { type: "conspiracy", seats, shuffled: true });
    return random.shuffled(given).map((got) => ({ got, to: null, from: null }));
  },
});
