import type { Notes } from "../../protocol/game-routes.ts";
import type { Change } from "../change.ts";
import type { Room } from "../state.ts";
import { openSnapshot, ROOM_FORMAT } from "./format.ts";
import { Log } from "./log.ts";

// Integer keys and WITHOUT ROWID make each insert cost one written row, where a separate index would make it two.
const TABLES = `
  CREATE TABLE room (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, snapshot TEXT NOT NULL);
  CREATE TABLE log (id INTEGER PRIMARY KEY, has_secrets INTEGER NOT NULL, cursors TEXT NOT NULL, entry TEXT NOT NULL);
  CREATE TABLE requests (member INTEGER, id TEXT, PRIMARY KEY (member, id)) WITHOUT ROWID;
  CREATE TABLE notes (member INTEGER PRIMARY KEY, notes TEXT NOT NULL);`;

/** A request that must act only once. */
export interface Once {
  member: number;
  id: string;
}

export class Tables {
  readonly log: Log;
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
    this.log = new Log(storage.sql);
  }

  /** Null if there is no such game. Asking creates no table, so a mistyped id leaves nothing behind. */
  load(): Room | null {
    if (this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'room'").next().done) return null;
    const { format, snapshot } = this.#sql
      .exec<{ format: number; snapshot: string }>("SELECT format, snapshot FROM room")
      .one();
    return openSnapshot(format, snapshot);
  }

  create(change: Change): void {
    this.#storage.transactionSync(() => {
      this.#sql.exec(TABLES);
      this.#sql.exec("INSERT INTO room VALUES (1, 0, '')");
      this.#write(change);
    });
  }

  save(change: Change, once?: Once): void {
    this.#storage.transactionSync(() => {
      this.#write(change);
      if (once) this.#sql.exec("INSERT INTO requests VALUES (?, ?)", once.member, JSON.stringify(once.id));
    });
  }

  /** Ids are stored as JSON, which keeps NUL and lone surrogates apart where SQLite's text might not. */
  hasDone({ member, id }: Once): boolean {
    return !this.#sql.exec("SELECT 1 FROM requests WHERE member = ? AND id = ?", member, JSON.stringify(id)).next()
      .done;
  }

  notesOf(member: number): Notes {
    const [row] = this.#sql.exec<{ notes: string }>("SELECT notes FROM notes WHERE member = ?", member).toArray();
    return row ? JSON.parse(row.notes) : { text: "", marks: [] };
  }

  saveNotes(member: number, notes: Notes): void {
    this.#sql.exec(
      "INSERT INTO notes VALUES (?1, ?2) ON CONFLICT DO UPDATE SET notes = ?2",
      member,
      JSON.stringify(notes),
    );
  }

  #write({ before, room, entries, departed }: Change): void {
    room.log.rows = before.log.rows + entries.length;
    this.log.append(before, entries);
    this.#sql.exec("UPDATE room SET format = ?, snapshot = ?", ROOM_FORMAT, JSON.stringify(room));
    for (const member of departed) {
      this.#sql.exec("DELETE FROM notes WHERE member = ?", member);
      this.#sql.exec("DELETE FROM requests WHERE member = ?", member);
    }
  }
}
