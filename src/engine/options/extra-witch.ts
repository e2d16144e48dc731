import type { Variant } from "../rulebook.ts";

/** One Not a Witch card becomes a Witch card. */
export const extraWitch: Variant = (base) => ({
  tryalDeal(seats) {
    const { each, witches } = base.tryalDeal(seats);
    return { each, witches: witches + 1 };
  },
});
