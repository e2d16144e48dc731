import type { EventPage, LoggedEvent } from "../../protocol/events.ts";
import type { Change } from "../change.ts";
import type { Room } from "../state.ts";
import { countEvent, cursorOf, eventsFor, type LogEntry } from "./entries.ts";
import { flat } from "./flat.ts";
import type { LogPosition, LogRow } from "./state.ts";
import type { Write } from "./write.ts";

/** About eight moves. Until then they are written again with each snapshot, so more would slow every change. */
const ROW_CHARACTERS = 4000;

const entriesIn = ({ entry }: LogRow): LogEntry[] => JSON.parse(`[${entry}]`);

const startOf = ({ cursors }: Pick<LogRow, "cursors">, seat: number | null): number =>
  cursorOf(JSON.parse(cursors), seat);

/**
 * Everything that has happened, an entry for each input. Written rows are what is billed, so the newest entries ride
 * in the snapshot, which is written anyway, and move out together.
 */
export class Log {
  readonly #sql: SqlStorage;
  readonly #stored: () => LogPosition | undefined;

  constructor(sql: SqlStorage, stored: () => LogPosition | undefined) {
    this.#sql = sql;
    this.#stored = stored;
  }

  /** Adds the entries to the draft, and gives the rows that must be written with it. */
  append({ before, room: { log }, entries }: Change): Write[] {
    const writes: Write[] = [];
    const cursors = { ...before.log.cursors };
    for (const entry of entries) {
      const row = log.tail ?? { id: log.rows + 1, has_secrets: 0, cursors: JSON.stringify(cursors), entry: "" };
      row.entry = row.entry ? flat(row.entry, ",", JSON.stringify(entry)) : JSON.stringify(entry);
      if (entry.noted.some(({ to, happenedAt }) => to !== "all" && happenedAt === undefined)) row.has_secrets = 1;
      if (entry.opening) cursors.seats = entry.opening.names.map(() => cursors.outside);
      for (const { to } of entry.noted) countEvent(cursors, to);
      log.rows++;
      log.tail = row.entry.length < ROW_CHARACTERS ? row : null;
      if (!log.tail)
        writes.push(["INSERT INTO log VALUES (?, ?, ?, ?)", row.id, row.has_secrets, row.cursors, row.entry]);
    }
    return writes;
  }

  /** All but the first `count` entries. */
  after(count: number): LogEntry[] {
    const rows = [...this.#rowsFrom(count + 1)];
    return rows.flatMap(entriesIn).slice(count + 1 - (rows[0]?.id ?? 1));
  }

  /** At least every entry that holds a secret. */
  withSecrets(): LogEntry[] {
    const rows = this.#sql.exec<LogRow>("SELECT * FROM log WHERE has_secrets ORDER BY id").toArray();
    const tail = this.#stored()?.tail;
    return (tail ? [...rows, tail] : rows).flatMap(entriesIn);
  }

  /** A viewer's events after their `after`th. The cost does not grow with what came before. */
  page(room: Room, seat: number | null, after: number, limit: number): EventPage {
    const newest = cursorOf(room.log.cursors, seat);
    const events: LoggedEvent[] = [];
    for (const row of after < newest ? this.#rowsFrom(this.#lastRowStartingBy(room, seat, after)) : []) {
      const seen = eventsFor(entriesIn(row), seat, startOf(row, seat));
      events.push(...seen.filter(({ n }) => n > after && n <= after + limit));
      if (events.length === limit) break;
    }
    const cursor = events.at(-1)?.n ?? newest;
    return { events, cursor, more: cursor < newest };
  }

  /** From the row that holds this entry. */
  *#rowsFrom(entry: number): Generator<LogRow> {
    const tail = this.#stored()?.tail;
    if (!tail || entry < tail.id) {
      const query = "SELECT * FROM log WHERE id >= (SELECT max(id) FROM log WHERE id <= ?) ORDER BY id";
      yield* this.#sql.exec<LogRow>(query, entry);
    }
    if (tail) yield tail;
  }

  /** An entry of that row. A binary search, because an index for each viewer would cost a written row for each. */
  #lastRowStartingBy({ log: { rows, tail } }: Room, seat: number | null, cursor: number): number {
    if (tail && startOf(tail, seat) <= cursor) return tail.id;
    let [low, high] = [1, tail ? tail.id - 1 : rows];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      const query = "SELECT id, cursors FROM log WHERE id <= ? ORDER BY id DESC LIMIT 1";
      const row = this.#sql.exec<Pick<LogRow, "id" | "cursors">>(query, middle).one();
      if (startOf(row, seat) <= cursor) low = middle;
      else high = row.id - 1;
    }
    return low;
  }
}
