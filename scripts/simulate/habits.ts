// When one person looks at the game. Everyone sleeps from 23:00 to 07:00, and no delay runs then.
import { DAY_MS, HOUR_MS } from "../../src/base/durations.ts";
import type { Random } from "../../src/engine/index.ts";

export const WAKING_HOURS = 16;
/** The first morning of every simulated game, at 07:00 in UTC. */
const FIRST_MORNING = Date.UTC(2030, 0, 7, 7);
const VISITS_A_DAY = 4;
const REMINDER_DELAY = { medianHours: 1.5, sigma: 1 };
const LIVE_DELAY = { medianSeconds: 8, sigma: 0.6 };
const GRAIN = 2 ** 32;

/** The time at which so many waking hours have gone since the first morning. */
export const timeAfter = (hours: number): number =>
  Math.round(FIRST_MORNING + Math.floor(hours / WAKING_HOURS) * DAY_MS + (hours % WAKING_HOURS) * HOUR_MS);

export function wakingHoursAt(time: number): number {
  const days = Math.floor((time - FIRST_MORNING) / DAY_MS);
  return days * WAKING_HOURS + Math.min(WAKING_HOURS, ((time - FIRST_MORNING) % DAY_MS) / HOUR_MS);
}

/** Between 0 and 1, and never either. */
export const fraction = (dice: Random): number => (dice.below(GRAIN) + 0.5) / GRAIN;

/** By the Box-Muller transform. */
const standardNormal = (dice: Random): number =>
  Math.sqrt(-2 * Math.log(fraction(dice))) * Math.cos(2 * Math.PI * fraction(dice));

/** How many waking hours after a question opens its reminder brings the person to the game. */
export const reminderDelay = (dice: Random): number =>
  REMINDER_DELAY.medianHours * Math.exp(REMINDER_DELAY.sigma * standardNormal(dice));

/** How many milliseconds someone who is at the table thinks about a question. */
export const liveDelay = (dice: Random): number =>
  Math.round(LIVE_DELAY.medianSeconds * 1000 * Math.exp(LIVE_DELAY.sigma * standardNormal(dice)));

/** The waking hours of a person's unprompted visits after `start`, in order. */
export function* visitsAfter(start: number, dice: Random): Generator<number, never> {
  for (let day = 0; ; day++) {
    const times = Array.from({ length: VISITS_A_DAY }, () => (day + fraction(dice)) * WAKING_HOURS);
    yield* times.filter((time) => time > start).sort((one, other) => one - other);
  }
}
