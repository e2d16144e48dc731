/**
 * The Durable Object's alarm. Each write is billed as a row, so one that will ring early enough is left as it is:
 * it then finds nothing due and sets the right time, which costs one row for however many changes came between.
 */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #setFor: number | null = null;

  constructor(state: DurableObjectState) {
    this.#storage = state.storage;
    void state.blockConcurrencyWhile(() => this.refresh());
  }

  /** With no await since the last write, this lands in the same transaction. */
  ringBy(time: number | null): void {
    const isInTime = time === null ? this.#setFor === null : this.#setFor !== null && this.#setFor <= time;
    if (isInTime) return;
    this.#setFor = time;
    void (time === null ? this.#storage.deleteAlarm() : this.#storage.setAlarm(time));
  }

  noteRung(): void {
    this.#setFor = null;
  }

  /** Reads what is really set, so that a lost alarm is set again by the next `ringBy`. */
  async refresh(): Promise<void> {
    this.#setFor = await this.#storage.getAlarm();
  }
}
