import type { Settings, SettingsChange } from "../../protocol/settings.ts";

export const DEFAULT_SETTINGS: Settings = {
  turnSeconds: 86_400,
  confessSeconds: 86_400,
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
