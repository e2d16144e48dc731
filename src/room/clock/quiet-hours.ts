// Time as the table's clocks count it: standing still through a nightly window of its own time zone.
import type { QuietHours } from "../../protocol/settings.ts";

interface Window {
  start: number;
  end: number;
}

/** The windows that end after `time`, in order. Each is placed by its own date, which is what follows daylight saving. */
function* windowsAfter({ from, to, timeZone }: QuietHours, time: number): Generator<Window, never> {
  const at = (day: Temporal.PlainDate, plainTime: string): number =>
    day.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  const today = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone).toPlainDate();
  for (let day = today.subtract({ days: 1 }); ; day = day.add({ days: 1 })) {
    const window = { start: at(day, from), end: at(to > from ? day : day.add({ days: 1 }), to) };
    // A window that the clocks skip in spring may come out empty.
    if (window.end > Math.max(time, window.start)) yield window;
  }
}

/** When the quiet hours end, if `time` lies in them. */
export function quietUntil(quiet: QuietHours | null, time: number): number | null {
  const window = quiet && windowsAfter(quiet, time).next().value;
  return window && window.start <= time ? window.end : null;
}

/** When a clock that starts at `from` will have run for `duration`. */
export function afterRunning(quiet: QuietHours | null, from: number, duration: number): number {
  let [time, left] = [from, duration];
  for (const { start, end } of quiet ? windowsAfter(quiet, from) : []) {
    const running = Math.max(0, start - time);
    if (left <= running) break;
    [time, left] = [end, left - running];
  }
  return time + left;
}

/** How long a clock runs between two moments. */
export function runningBetween(quiet: QuietHours | null, from: number, to: number): number {
  let running = Math.max(0, to - from);
  for (const { start, end } of quiet && to > from ? windowsAfter(quiet, from) : []) {
    if (start >= to) break;
    running -= Math.min(end, to) - Math.max(start, from);
  }
  return running;
}

/** When a clock has run for half of its time between two moments. */
export const halfwayBetween = (quiet: QuietHours | null, from: number, to: number): number =>
  afterRunning(quiet, from, Math.floor(runningBetween(quiet, from, to) / 2));
