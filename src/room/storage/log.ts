import type { EventPage, LoggedEvent } from "../../protocol/events.ts";
import type { Room } from "../state.ts";
import { countEvent, cursorOf, eventsFor, type LogEntry } from "./entries.ts";
import type { Cursors } from "./state.ts";

type Row = { cursors: string; entry: string };

/** Everything that has happened, a row for each input. Each row has every viewer's cursor from before it. */
export class Log {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  append(before: Room, entries: LogEntry[]): void {
    const cursors = { ...before.log.cursors };
    entries.forEach((entry, index) => {
      if (entry.opening) cursors.seats = entry.opening.names.map(() => cursors.outside);
      const hasSecrets = entry.noted.some(({ to, happenedAt }) => to !== "all" && happenedAt === undefined);
      this.#sql.exec(
        "INSERT INTO log VALUES (?, ?, ?, ?)",
        before.log.rows + index + 1,
        Number(hasSecrets),
        JSON.stringify(cursors),
        JSON.stringify(entry),
      );
      for (const { to } of entry.noted) countEvent(cursors, to);
    });
  }

  /** All but the first `rows`. */
  after(rows: number): LogEntry[] {
    return this.#entries("SELECT entry FROM log WHERE id > ? ORDER BY id", rows);
  }

  withSecrets(): LogEntry[] {
    return this.#entries("SELECT entry FROM log WHERE has_secrets ORDER BY id");
  }

  /** A viewer's events after their `after`th. The cost does not grow with what came before. */
  page(room: Room, seat: number | null, after: number, limit: number): EventPage {
    const newest = cursorOf(room.log.cursors, seat);
    const events: LoggedEvent[] = [];
    if (after < newest) {
      const first = this.#lastRowStartingBy(room, seat, after);
      for (const row of this.#sql.exec<Row>("SELECT cursors, entry FROM log WHERE id >= ? ORDER BY id", first)) {
        const seen = eventsFor([JSON.parse(row.entry)], seat, cursorOf(JSON.parse(row.cursors), seat));
        events.push(...seen.filter(({ n }) => n > after && n <= after + limit));
        if (events.length === limit) break;
      }
    }
    const cursor = events.at(-1)?.n ?? newest;
    return { events, cursor, more: cursor < newest };
  }

  #entries(query: string, ...bindings: number[]): LogEntry[] {
    return Array.from(this.#sql.exec<Pick<Row, "entry">>(query, ...bindings), (row) => JSON.parse(row.entry));
  }

  /** A binary search, because an index for each viewer would cost a written row for each. */
  #lastRowStartingBy(room: Room, seat: number | null, cursor: number): number {
    let [low, high] = [1, room.log.rows];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      const row = this.#sql.exec<Pick<Row, "cursors">>("SELECT cursors FROM log WHERE id = ?", middle).one();
      const cursors: Cursors = JSON.parse(row.cursors);
      if (cursorOf(cursors, seat) <= cursor) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
