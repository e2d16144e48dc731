// Daily limits, so that no one seat can spend a free plan's writes. They renew, so none can stall a game.
import { DAY_MS } from "../base/durations.ts";
import { Refusal } from "../base/refusal.ts";
import { DAILY_LIMITS } from "../protocol/limits.ts";

type Deed = keyof typeof DAILY_LIMITS;

/** Each deed is counted apart, so a secret one uses up nothing that others could notice. */
export type Allowances = Partial<Record<Deed, { since: number; count: number }>>;

export function spend({ allowances }: { allowances: Allowances }, deed: Deed, now: number): void {
  const known = allowances[deed];
  const use = known && now < known.since + DAY_MS ? known : { since: now, count: 0 };
  if (use.count >= DAILY_LIMITS[deed]) {
    throw new Refusal("daily-limit", `The limit of ${DAILY_LIMITS[deed]} ${deed} a day has been reached`, {
      retryAfter: Math.ceil((use.since + DAY_MS - now) / 1000),
    });
  }
  allowances[deed] = { since: use.since, count: use.count + 1 };
}
