// When one person looks at the game. Time is counted in waking hours: from 23:00 to 07:00 it stands still for everyone.
import type { Random } from "../../src/engine/index.ts";

export const WAKING_HOURS = 16;
const VISITS_A_DAY = 4;
const REMINDER_DELAY = { medianHours: 1.5, sigma: 1 };
const GRAIN = 2 ** 32;

/** Between 0 and 1, and never either. */
export const fraction = (dice: Random): number => (dice.below(GRAIN) + 0.5) / GRAIN;

/** By the Box-Muller transform. */
const standardNormal = (dice: Random): number =>
  Math.sqrt(-2 * Math.log(fraction(dice))) * Math.cos(2 * Math.PI * fraction(dice));

/** How long after a question opens its reminder brings the person to the game. */
export const reminderDelay = (dice: Random): number =>
  REMINDER_DELAY.medianHours * Math.exp(REMINDER_DELAY.sigma * standardNormal(dice));

/** The times of a person's unprompted visits after `start`, in order. */
export function* visitsAfter(start: number, dice: Random): Generator<number, never> {
  for (let day = 0; ; day++) {
    const times = Array.from({ length: VISITS_A_DAY }, () => (day + fraction(dice)) * WAKING_HOURS);
    yield* times.filter((time) => time > start).sort((one, other) => one - other);
  }
}
