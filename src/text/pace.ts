import { PACES } from "../protocol/paces.ts";
import type { Settings } from "../protocol/settings.ts";
import type { SetupText } from "./en/setup.ts";
import type { TimeText } from "./en/time.ts";

type Clocks = Pick<Settings, "pace" | "turnSeconds" | "quietHours">;

/** A turn's length as players will find it: by the wall clock where the pace promises that, else in waking hours. */
export function turnLength({ pace, turnSeconds, quietHours }: Clocks, setup: SetupText, time: TimeText): string {
  if (turnSeconds === null) return setup.noLimit;
  const longest = pace && PACES[pace].longestSeconds;
  if (longest) return setup.turnAtMost(time.duration(longest));
  return (quietHours ? setup.turnAwake : setup.turn)(time.duration(turnSeconds));
}

export function paceOf(clocks: Clocks, setup: SetupText, time: TimeText): string {
  const length = turnLength(clocks, setup, time);
  return clocks.pace ? `${setup.paces[clocks.pace]} · ${length}` : length;
}
