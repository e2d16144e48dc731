import { DAY_SECONDS } from "../../base/durations.ts";
import type { Settings, SettingsChange } from "../../protocol/settings.ts";

export const DEFAULT_SETTINGS: Settings = {
  turnSeconds: DAY_SECONDS,
  confessSeconds: DAY_SECONDS,
  characters: "deal",
  moderator: false,
  quietHours: null,
  reserveSeconds: 0,
};

/** Confession follows a new pace, unless it is given a length of its own. */
export function withSettings(settings: Settings, change: SettingsChange): Settings {
  const changed = { ...settings, ...change };
  const keepsConfession = change.turnSeconds === undefined && change.confessSeconds === undefined;
  return keepsConfession ? changed : { ...changed, confessSeconds: change.confessSeconds ?? changed.turnSeconds };
}
