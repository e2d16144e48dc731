import { type Unit, unitsOf } from "../duration.ts";
import { plural } from "./grammar.ts";

const SHORT: Record<Unit, string> = { day: "d", hour: "h", minute: "min", second: "s" };

const duration = (seconds: number): string =>
  unitsOf(seconds)
    .map(([count, unit]) => plural(count, unit))
    .join(" ");

export const time = {
  duration,
  short: (seconds: number): string =>
    unitsOf(seconds)
      .map(([count, unit]) => `${count} ${SHORT[unit]}`)
      .join(" "),
  left: (seconds: number): string => `${duration(seconds)} left`,
  pace: (turnSeconds: number | null): string =>
    turnSeconds === null ? "no deadlines" : `${duration(turnSeconds)} a turn`,
};
export type TimeText = typeof time;
