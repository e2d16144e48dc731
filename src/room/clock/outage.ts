// An alarm that rings late is the room's only sign that its players could not reach it.
import { MINUTE_MS } from "../../base/durations.ts";
import type { Change } from "../change.ts";
import { syncClock } from "./clock.ts";

/** The platform may delay an alarm by a minute with nothing wrong. A short clock cannot spare that much. */
const LATE_MS = { least: 3000, most: 2 * MINUTE_MS };
/** So that a server whose alarms are always late still gets its games to their end. */
const MOST_RESTARTS = 3;

/**
 * Starts the open question's clock afresh if its deadline passed in an outage, and says whether it did.
 * It gets all its time again, since when the outage began could be told only from secret moves and visits.
 */
export function restartAfterOutage(change: Change): boolean {
  const { room, now } = change;
  const { clock } = room.time;
  if (!clock || clock.deadline === null) return false;
  const { deadline, openedAt, restarts = 0 } = clock;
  const tolerance = Math.min(LATE_MS.most, Math.max(LATE_MS.least, (deadline - openedAt) / 10));
  if (now - deadline <= tolerance || restarts >= MOST_RESTARTS) return false;
  // Dropped and not stopped, so that none of the reserve is spent.
  room.time.clock = null;
  syncClock(change, restarts + 1);
  return true;
}
