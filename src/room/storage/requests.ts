import type { Room } from "../state.ts";
import { flat } from "./flat.ts";
import type { Write } from "./write.ts";

/** A request that must act only once. */
export interface Once {
  member: number;
  id: string;
}

const IDS_PER_ROW = 24;

/** As JSON, which keeps NUL and lone surrogates apart where SQLite's text might not. */
const keyOf = ({ member, id }: Once): string => flat(member, JSON.stringify(id));

/**
 * Every request id that has acted, for good. The newest ride in the snapshot, which is written anyway, and move out
 * to a row when there are enough to fill one. So an id costs a move no row of its own.
 */
export class Requests {
  readonly #sql: SqlStorage;
  /** What the rows hold, read once after waking. */
  #archived: Set<string> | null = null;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  has(stored: Room, once: Once): boolean {
    const key = keyOf(once);
    this.#archived ??= new Set(this.#read());
    return stored.requests.includes(key) || this.#archived.has(key);
  }

  /** Adds the id to the draft, and gives what must be written with it. */
  add(draft: Room, once: Once): Write[] {
    // Only ids that are on disk already move out, so a write that fails leaves nothing false in memory.
    const leaving = draft.requests.length >= IDS_PER_ROW ? draft.requests.splice(0) : [];
    draft.requests.push(keyOf(once));
    if (leaving.length === 0) return [];
    for (const key of leaving) this.#archived?.add(key);
    return [
      ["CREATE TABLE IF NOT EXISTS request_ids (id INTEGER PRIMARY KEY, ids TEXT NOT NULL)"],
      ["INSERT INTO request_ids (ids) VALUES (?)", JSON.stringify(leaving)],
    ];
  }

  *#read(): Generator<string> {
    const tables = Array.from(this.#sql.exec<{ name: string }>("SELECT name FROM sqlite_master"), ({ name }) => name);
    if (tables.includes("request_ids")) {
      for (const { ids } of this.#sql.exec<{ ids: string }>("SELECT ids FROM request_ids")) yield* JSON.parse(ids);
    }
    // A room that began in format 1 has a row for each id of that time.
    if (tables.includes("requests")) {
      for (const { key } of this.#sql.exec<{ key: string }>("SELECT member || id AS key FROM requests")) yield key;
    }
  }
}
