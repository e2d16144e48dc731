import { Refusal } from "../base/refusal.ts";
import { isSame } from "../protocol/changes.ts";

/** Raise this with any change to records.ts, and upgrade the older formats in `read`. */
export const PLAYER_FORMAT = 1;

/** One value under one key, so that any change is one written row. Reading, or changing nothing, writes nothing. */
export class Stored<Value> {
  readonly #kv: SyncKvStorage;
  readonly #key: string;
  readonly #blank: () => Value;

  constructor(kv: SyncKvStorage, key: string, blank: () => Value) {
    this.#kv = kv;
    this.#key = key;
    this.#blank = blank;
  }

  read(): Value {
    const stored = this.#kv.get<{ format: number; value: Value }>(this.#key);
    if (stored && stored.format > PLAYER_FORMAT) {
      throw new Refusal(
        "newer-format",
        `This ${this.#key} was stored in format ${stored.format}, and this server reads up to ${PLAYER_FORMAT}: upgrade it`,
      );
    }
    return stored?.value ?? this.#blank();
  }

  /** Stores the fields that `amend` returns, and gives the whole value. */
  change(amend: (value: Value) => Partial<Value>): Value {
    const before = this.read();
    const value = { ...before, ...amend(before) };
    if (!isSame(before, value)) this.#kv.put(this.#key, { format: PLAYER_FORMAT, value });
    return value;
  }
}
