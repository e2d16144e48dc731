import { setup } from "#text/setup.ts";
import { time } from "#text/time.ts";
import { PACES, type PaceName } from "../../protocol/paces.ts";
import type { Settings } from "../../protocol/settings.ts";
import { DEFAULT_SETTINGS, withSettings } from "../../protocol/with-settings.ts";

export const localTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A table keeps its own zone, and takes this device's if it has none. */
export const zoneOf = ({ timeZone, quietHours }: Settings): string =>
  quietHours?.timeZone ?? timeZone ?? localTimeZone();

export const atPace = (settings: Settings, pace: PaceName): Settings =>
  withSettings(settings, { pace, timeZone: zoneOf(settings) });

export const usualSettings = (): Settings => atPace(DEFAULT_SETTINGS, "quick");

/** A turn's length as players will find it: by the wall clock where the pace promises that, else in waking hours. */
export function turnLength({ pace, turnSeconds, quietHours }: Settings): string {
  if (turnSeconds === null) return setup.noLimit;
  const longest = pace && PACES[pace].longestSeconds;
  if (longest) return setup.turnAtMost(time.duration(longest));
  return (quietHours ? setup.turnAwake : setup.turn)(time.duration(turnSeconds));
}

export const paceOf = (settings: Settings): string =>
  settings.pace ? `${setup.paces[settings.pace]} · ${turnLength(settings)}` : turnLength(settings);
