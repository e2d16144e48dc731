import { isLivePace } from "../../protocol/limits.ts";
import type { PaceName } from "../../protocol/paces.ts";
import type { SettingsChange } from "../../protocol/settings.ts";
import { withSettings } from "../../protocol/with-settings.ts";
import type { Change } from "../change.ts";
import { stopClock, syncClock } from "./clock.ts";

export type NewPace =
  | { pace: PaceName; timeZone?: string }
  | { pace?: undefined; turnSeconds: number | null; confessSeconds?: number | null };

function settingsFor(next: NewPace): SettingsChange {
  if (next.pace) return { pace: next.pace, timeZone: next.timeZone };
  const { turnSeconds, confessSeconds = turnSeconds } = next;
  // Players who are at the table have no use for a night's rest or a day's reserve.
  return { turnSeconds, confessSeconds, ...(isLivePace(turnSeconds) && { quietHours: null, reserveSeconds: 0 }) };
}

/** The open question starts afresh at the new pace. */
export function changePace(change: Change, next: NewPace): void {
  const { room } = change;
  stopClock(change);
  room.settings = withSettings(room.settings, settingsFor(next));
  for (const { time } of room.members) time.reserveMs = Math.min(time.reserveMs, room.settings.reserveSeconds * 1000);
  syncClock(change);
}
