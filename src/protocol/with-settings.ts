// How a change applies to a table's settings. Free of zod, so that the page's form can show what the server will do.
import { DAY_SECONDS } from "../base/durations.ts";
import { DEFAULT_TIME_ZONE, PACES, type PaceName, USUAL_QUIET_HOURS } from "./paces.ts";
import { NO_OPTIONS } from "./rules.ts";
import type { Settings, SettingsChange } from "./settings.ts";

export const DEFAULT_SETTINGS: Settings = {
  pace: null,
  timeZone: null,
  turnSeconds: DAY_SECONDS,
  dawnSeconds: DAY_SECONDS,
  confessSeconds: DAY_SECONDS,
  quietHours: null,
  reserveSeconds: 0,
  missesBeforeBot: 2,
  characters: "deal",
  moderator: false,
  rules: NO_OPTIONS,
  seating: "shuffle",
};

function atPace(settings: Settings, pace: PaceName, timeZone: string): Settings {
  const { turnSeconds, dawnSeconds, confessSeconds, missesBeforeBot, hasQuietHours } = PACES[pace];
  const quietHours = hasQuietHours ? { ...USUAL_QUIET_HOURS, timeZone } : null;
  return {
    ...settings,
    pace,
    turnSeconds,
    dawnSeconds,
    confessSeconds,
    missesBeforeBot,
    quietHours,
    reserveSeconds: 0,
  };
}

/** Dawn and confession follow a new length of turn, unless they are given lengths of their own. */
function atSeconds(settings: Settings, change: Omit<SettingsChange, "rules">): Settings {
  const { turnSeconds, confessSeconds = turnSeconds } = change;
  if (turnSeconds === undefined || confessSeconds === undefined) return { ...settings, ...change };
  // A program that knows nothing of Dawn's length sends back the one that it read, beside the `pace` that it read.
  const isEcho = change.pace === null && change.dawnSeconds === settings.turnSeconds;
  const dawnSeconds = isEcho || change.dawnSeconds === undefined ? turnSeconds : change.dawnSeconds;
  return { ...settings, ...change, dawnSeconds, confessSeconds };
}

/** A named pace replaces every clock field, and a field given beside it wins. Table options change flag by flag. */
export function withSettings(settings: Settings, { rules, ...change }: SettingsChange): Settings {
  const timeZone = change.timeZone ?? change.quietHours?.timeZone ?? settings.timeZone;
  const changed = change.pace
    ? { ...atPace(settings, change.pace, timeZone ?? DEFAULT_TIME_ZONE), ...change }
    : atSeconds(settings, change);
  const keepsName = changed.pace !== null && changed.turnSeconds === PACES[changed.pace].turnSeconds;
  return { ...changed, timeZone, rules: { ...settings.rules, ...rules }, pace: keepsName ? changed.pace : null };
}
