import type { LoggedEvent } from "../../../protocol/events.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { View } from "../../../protocol/view.ts";

/** An unbroken stretch of one viewer's log: the events numbered from `after + 1`. */
export interface Log {
  after: number;
  events: LoggedEvent[];
}

const TAIL = 60;

export const endOf = (log: Log): number => log.after + log.events.length;

/** Where a first load begins: at what the viewer has not seen, but never more than a page back. */
export function tailOf({ cursor, you }: View): Log {
  const wanted = Math.min(cursor - TAIL, you?.seen ?? cursor);
  return { after: Math.max(0, cursor - LIMITS.eventsPerPage, wanted), events: [] };
}

/** Adds the events that touch either end. Repeats, and any beyond a gap, are left out. */
export function extended(log: Log, events: LoggedEvent[]): Log {
  const older = events.filter(({ n }) => n <= log.after);
  const newer = events.filter(({ n }) => n > endOf(log));
  const before = older.at(-1)?.n === log.after ? older : [];
  const next = newer[0]?.n === endOf(log) + 1 ? newer : [];
  if (before.length + next.length === 0) return log;
  return { after: log.after - before.length, events: [...before, ...log.events, ...next] };
}
