import type { Settings } from "../../protocol/settings.ts";
import { DEFAULT_SETTINGS } from "../../protocol/with-settings.ts";
import { afterRunning, runningBetween } from "./quiet-hours.ts";
import type { Clock } from "./state.ts";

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

export type Clock1 = Omit<Clock, "halfway" | "restarts">;

export function clockFrom1(old: Clock1, { quietHours }: Settings1): Clock {
  const due = old.reserve?.from ?? old.deadline;
  if (due === null) return { ...old, halfway: null };
  const half = Math.floor(runningBetween(quietHours, old.openedAt, due) / 2);
  return { ...old, halfway: afterRunning(quietHours, old.openedAt, half) };
}
