// Sums the worlds up into a few odds for each seat.
import type { Belief } from "./belief.ts";
import { cardsAt, type World } from "./worlds.ts";

export interface Odds {
  /** The chance that the player is a witch. */
  witch: number;
  /** The chance that one of their Tryals, picked blind, is a Witch card. */
  hit: number;
}

/** By seat. `weightOf` can bring in what one seat assumes. Null when no world has any weight. */
export function oddsOver({ worlds, hidden }: Belief, weightOf: (world: World) => number): Odds[] | null {
  const odds = hidden.map(() => ({ witch: 0, hit: 0 }));
  let total = 0;
  for (const world of worlds) {
    const weight = weightOf(world);
    if (weight === 0) continue;
    total += weight;
    // From each witch's bit to the next: this loop is most of what a decision costs.
    for (let rest = world.witches; rest > 0; rest &= rest - 1) {
      const seat = 31 - Math.clz32(rest & -rest);
      const sums = odds[seat];
      if (!sums) continue;
      sums.witch += weight;
      sums.hit += weight * cardsAt(world, seat);
    }
  }
  if (!(total > 0)) return null;
  odds.forEach((sums, seat) => {
    sums.witch /= total;
    sums.hit /= total * (hidden[seat] || 1);
  });
  return odds;
}

/** What a spectator would think. */
export const publicOdds = (belief: Belief): Odds[] =>
  oddsOver(belief, (world) => world.weight) ?? belief.hidden.map(() => ({ witch: 0, hit: 0 }));
