export type Unit = "day" | "hour" | "minute" | "second";

const UNITS: [Unit, number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** A length of time in its largest unit and the next, rounded down: 90,100 s is 1 day and 1 hour. */
export function unitsOf(seconds: number): [count: number, unit: Unit][] {
  const whole = Math.max(0, Math.floor(seconds));
  if (whole < 120 && whole !== 60) return [[whole, "second"]];
  const largest = UNITS.findIndex(([, length]) => whole >= length);
  let rest = whole;
  return UNITS.slice(largest, largest + 2).flatMap(([unit, length]): [number, Unit][] => {
    const count = Math.floor(rest / length);
    rest -= count * length;
    return count > 0 ? [[count, unit]] : [];
  });
}
