import type { Notes } from "../../protocol/game-routes.ts";
import type { Change } from "../change.ts";
import type { Room } from "../state.ts";
import { openSnapshot, ROOM_FORMAT } from "./format.ts";
import { Log } from "./log.ts";
import { type Once, Requests } from "./requests.ts";

// Integer keys make each insert cost one written row, where a separate index would make it two.
const TABLES = `
  CREATE TABLE room (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, snapshot TEXT NOT NULL);
  CREATE TABLE log (id INTEGER PRIMARY KEY, has_secrets INTEGER NOT NULL, cursors TEXT NOT NULL, entry TEXT NOT NULL);
  CREATE TABLE notes (member INTEGER PRIMARY KEY, notes TEXT NOT NULL);`;

export class Tables {
  readonly log: Log;
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;
  #requests: Requests;
  #stored: Room | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
    this.log = new Log(storage.sql, () => this.load()?.log);
    this.#requests = new Requests(storage.sql);
  }

  /** The room as it is stored, if it has been read since waking. */
  get loaded(): Room | null {
    return this.#stored;
  }

  /** Null if there is no such game. Asking creates no table, so a mistyped id leaves nothing behind. */
  load(): Room | null {
    if (this.#stored || this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'room'").next().done)
      return this.#stored;
    const { format, snapshot } = this.#sql
      .exec<{ format: number; snapshot: string }>("SELECT format, snapshot FROM room")
      .one();
    this.#stored = openSnapshot(format, snapshot);
    return this.#stored;
  }

  create(change: Change): void {
    this.#storage.transactionSync(() => {
      this.#sql.exec(TABLES);
      this.#write(change);
    });
    this.#stored = change.room;
  }

  save(change: Change, once?: Once): void {
    this.#storage.transactionSync(() => {
      if (once) this.#requests.add(change.room, once);
      this.#write(change);
    });
    this.#stored = change.room;
  }

  async erase(): Promise<void> {
    await this.#storage.deleteAll();
    this.#stored = null;
    this.#requests = new Requests(this.#sql);
  }

  hasDone(once: Once): boolean {
    const room = this.load();
    return room !== null && this.#requests.has(room, once);
  }

  notesOf(member: number): Notes {
    const [row] = this.#sql.exec<{ notes: string }>("SELECT notes FROM notes WHERE member = ?", member).toArray();
    return row ? JSON.parse(row.notes) : { text: "", marks: [] };
  }

  #write(change: Change): void {
    const { room, notes } = change;
    this.log.append(change);
    this.#sql.exec(
      "INSERT INTO room VALUES (1, ?1, ?2) ON CONFLICT DO UPDATE SET format = ?1, snapshot = ?2",
      ROOM_FORMAT,
      JSON.stringify(room),
    );
    for (const [member, own] of notes) {
      if (own === null) this.#sql.exec("DELETE FROM notes WHERE member = ?", member);
      else
        this.#sql.exec(
          "INSERT INTO notes VALUES (?1, ?2) ON CONFLICT DO UPDATE SET notes = ?2",
          member,
          JSON.stringify(own),
        );
    }
  }
}
