import { randomFor } from "../game.ts";
import type { Variant } from "../rulebook.ts";

/** Night is shuffled into the lower half of the deck, at the start and after each Night. */
export const hiddenNight: Variant = () => ({
  withNight(game, cards) {
    const size = cards.length + 1;
    const lowerHalf = Math.max(1, Math.floor(size / 2));
    game.state.nightAmong = lowerHalf;
    return cards.toSpliced(size - 1 - randomFor(game, "night").below(lowerHalf), 0, "night");
  },
  reshuffles: () => true,
  nightRange({ deck, scried, nightAmong }) {
    if (!deck.includes("night")) return null;
    // A staged deck, or one that Tituba has had, may hold it anywhere.
    const earliest = scried || nightAmong === undefined ? 0 : Math.max(0, deck.length - nightAmong);
    return { earliest, latest: deck.length - 1 };
  },
});
