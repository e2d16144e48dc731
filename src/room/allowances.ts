// Daily limits, so that no one seat can spend a free plan's writes. They renew, so none can stall a game.
import { DAY_MS } from "../base/durations.ts";
import { Refusal } from "../base/refusal.ts";
import { DAILY_LIMITS } from "../protocol/limits.ts";

type Deed = keyof typeof DAILY_LIMITS;

type Use = { since: number; count: number };

/** Each deed is counted apart, so a secret one uses up nothing that others could notice. */
export type Allowances = Partial<Record<Deed, Use>>;

type Spender = { allowances: Allowances };

function useOf({ allowances }: Spender, deed: Deed, now: number): Use {
  const known = allowances[deed];
  return known && now < known.since + DAY_MS ? known : { since: now, count: 0 };
}

export const isSpent = (spender: Spender, deed: Deed, now: number): boolean =>
  useOf(spender, deed, now).count >= DAILY_LIMITS[deed];

export function spend(spender: Spender, deed: Deed, now: number): void {
  const use = useOf(spender, deed, now);
  if (isSpent(spender, deed, now)) {
    throw new Refusal("daily-limit", `The limit of ${DAILY_LIMITS[deed]} ${deed} a day has been reached`, {
      retryAfter: Math.ceil((use.since + DAY_MS - now) / 1000),
    });
  }
  spender.allowances[deed] = { since: use.since, count: use.count + 1 };
}
