/** How many events each viewer has. Until the start nobody has any of their own, and `seats` is empty. */
export interface Cursors {
  outside: number;
  seats: number[];
}

export interface LogPosition {
  cursors: Cursors;
  rows: number;
}

export const newLogPosition = (): LogPosition => ({ cursors: { outside: 0, seats: [] }, rows: 0 });

/** The request ids that have acted and are not in a row of their own yet. */
export type RecentRequests = string[];
