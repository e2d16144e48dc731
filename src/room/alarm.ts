/** The Durable Object's alarm, written only when its time changes, since each write is billed as a row. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  /** Undefined after waking, until it has been read or set. */
  #setFor: number | null | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** With no await since the last write, this lands in the same transaction. */
  set(time: number | null): void {
    if (time === this.#setFor) return;
    this.#setFor = time;
    void (time === null ? this.#storage.deleteAlarm() : this.#storage.setAlarm(time));
  }

  noteFired(): void {
    this.#setFor = null;
  }

  /** Reads what is really set, so that a lost alarm is set again by the next `set`. */
  async refresh(): Promise<void> {
    this.#setFor = await this.#storage.getAlarm();
  }
}
