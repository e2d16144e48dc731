/** How many events each viewer has. Until the start nobody has any of their own, and `seats` is empty. */
export interface Cursors {
  outside: number;
  seats: number[];
}

/** A run of the log's entries. A type and not an interface, as the SQL binding asks of a row. */
export type LogRow = {
  /** The number of its first entry, from 1. */
  id: number;
  has_secrets: number;
  /** Every viewer's cursor from before it, as JSON. */
  cursors: string;
  /** Each entry as JSON, with commas between. */
  entry: string;
};

export interface LogPosition {
  cursors: Cursors;
  /** How many entries there are. */
  rows: number;
  /** The newest entries, until they are enough to fill a row of their own. */
  tail: LogRow | null;
}

export const newLogPosition = (): LogPosition => ({ cursors: { outside: 0, seats: [] }, rows: 0, tail: null });

/** The request ids that have acted and are not in a row of their own yet. */
export type RecentRequests = string[];
