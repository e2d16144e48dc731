import { Refusal } from "./refusal.ts";

const WINDOW_MS = 10_000;

/** Counts each caller's requests apart, so that nobody can use up another's share. */
export class Throttle {
  #windowEnds = 0;
  readonly #counts = new Map<string, number>();

  count(caller: string, limit: number, now: number): void {
    if (now >= this.#windowEnds) {
      this.#counts.clear();
      this.#windowEnds = now + WINDOW_MS;
    }
    const count = (this.#counts.get(caller) ?? 0) + 1;
    this.#counts.set(caller, count);
    if (count <= limit) return;
    throw new Refusal("rate-limited", `More than ${limit} such requests in ten seconds`, {
      retryAfter: Math.ceil((this.#windowEnds - now) / 1000),
    });
  }
}
