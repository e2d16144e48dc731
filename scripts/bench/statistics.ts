export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

/** Between the two nearest samples. */
export function quantile(numbers: number[], share: number): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  if (below === undefined || above === undefined) throw new RangeError("There are no samples");
  return below + (above - below) * (place % 1);
}

export const median = (numbers: number[]): number => quantile(numbers, 0.5);

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
