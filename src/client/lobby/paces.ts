import type { PaceName } from "../../protocol/paces.ts";
import type { Settings } from "../../protocol/settings.ts";
import { DEFAULT_SETTINGS, withSettings } from "../../protocol/with-settings.ts";

/** A table keeps its own zone, and takes this device's if it has none. */
export const zoneOf = ({ timeZone, quietHours }: Settings): string =>
  quietHours?.timeZone ?? timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Open confession is a game of nerve for people who are all there, so it comes and goes with the live pace. */
export function atPace(settings: Settings, pace: PaceName): Settings {
  const rules = pace === "live" || settings.pace === "live" ? { openConfession: pace === "live" } : {};
  return withSettings(settings, { pace, timeZone: zoneOf(settings), rules });
}

export const usualSettings = (): Settings => atPace(DEFAULT_SETTINGS, "quick");
