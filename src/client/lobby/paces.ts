import { setup } from "#text/setup.ts";
import { time } from "#text/time.ts";
import { isLivePace } from "../../protocol/limits.ts";
import type { QuietHours, Settings } from "../../protocol/settings.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const LIVE = { turnSeconds: 90, confessSeconds: 30 };

export interface Pace {
  value: number | null;
  label: string;
  hint?: string;
}

export const PACES: Pace[] = [
  { value: LIVE.turnSeconds, label: setup.live, hint: time.duration(LIVE.turnSeconds) },
  { value: 4 * HOUR, label: time.duration(4 * HOUR), hint: setup.paceHints.hours },
  { value: DAY, label: time.duration(DAY), hint: setup.paceHints.day },
  { value: 3 * DAY, label: time.duration(3 * DAY), hint: setup.paceHints.days },
  { value: null, label: setup.noDeadlines },
];

export const isSlow = (turnSeconds: number | null): turnSeconds is number =>
  turnSeconds !== null && !isLivePace(turnSeconds);

export const usualQuietHours = (): QuietHours => ({
  from: "23:00",
  to: "07:00",
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

/** A slow pace brings quiet hours and a reserve of one turn, unless an earlier slow pace had them switched off. */
export function atPace(settings: Settings, turnSeconds: number | null): Settings {
  const confessSeconds = turnSeconds === LIVE.turnSeconds ? LIVE.confessSeconds : turnSeconds;
  const paced = { ...settings, turnSeconds, confessSeconds };
  if (!isSlow(turnSeconds)) return { ...paced, quietHours: null, reserveSeconds: 0 };
  if (!isSlow(settings.turnSeconds)) return { ...paced, quietHours: usualQuietHours(), reserveSeconds: turnSeconds };
  return { ...paced, reserveSeconds: settings.reserveSeconds > 0 ? turnSeconds : 0 };
}

export const usualSettings = (): Settings => ({
  turnSeconds: DAY,
  confessSeconds: DAY,
  characters: "deal",
  moderator: false,
  quietHours: usualQuietHours(),
  reserveSeconds: DAY,
});
