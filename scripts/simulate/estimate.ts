// Means with 95% confidence intervals. The normal approximation holds for the hundreds of games that a figure needs.

export interface Estimate {
  mean: number;
  /** Half the width of the interval. */
  margin: number;
}

const Z_95 = 1.96;

const meanOf = (samples: number[]): number => samples.reduce((total, sample) => total + sample, 0) / samples.length;

export function estimate(samples: number[]): Estimate {
  const mean = meanOf(samples);
  const variance = meanOf(samples.map((sample) => (sample - mean) ** 2));
  return { mean, margin: Z_95 * Math.sqrt(variance / (samples.length - 1)) };
}

/** How far `samples` lie above `others`, which come from the same deals in the same order. */
export const difference = (samples: number[], others: number[]): Estimate =>
  estimate(samples.map((sample, deal) => sample - (others[deal] ?? Number.NaN)));

/** The mean of `samples` as a share of the mean of `others`, from the same deals. The margin is by the delta method. */
export function ratio(samples: number[], others: number[]): Estimate {
  const whole = meanOf(others);
  const mean = meanOf(samples) / whole;
  const expected = others.map((other) => other * mean);
  return { mean, margin: difference(samples, expected).margin / whole };
}

export const shown = ({ mean, margin }: Estimate, digits = 1): string =>
  `${mean.toFixed(digits)} ± ${margin.toFixed(digits)}`;
