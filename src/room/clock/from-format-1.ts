import type { Settings } from "../../protocol/settings.ts";
import { DEFAULT_SETTINGS } from "../../protocol/with-settings.ts";

export type Settings1 = Pick<
  Settings,
  "turnSeconds" | "confessSeconds" | "characters" | "moderator" | "quietHours" | "reserveSeconds"
>;

export const settingsFrom1 = (old: Settings1): Settings => ({
  ...DEFAULT_SETTINGS,
  ...old,
  dawnSeconds: old.turnSeconds,
  timeZone: old.quietHours?.timeZone ?? null,
});
