import { WebSocket } from "undici";
import type { Script, Step } from "../script.ts";

const PATIENCE_MS = 30_000;

export interface Table {
  /** Sends a move. `updated` settles when it has reached every seat that it changes, `done` when the next may follow. */
  move(step: Step): { updated: Promise<void>; done: Promise<unknown> };
  readonly sockets: Sockets;
}

export interface Contender {
  open(script: Script): Promise<Table>;
}

/** A table's sockets. Frames are counted and not parsed, so that no contender pays for the client's work. */
export class Sockets {
  /** All that the seats have been sent. */
  bytes = 0;
  /** Of the frames alone, in the order in which the sockets were added. */
  readonly bytesBySeat: number[] = [];
  readonly #open: WebSocket[] = [];
  #frames = 0;
  #awaited: { frames: number; arrive(): void } | null = null;

  /** `isUpdate` may answer the frames that are none. */
  add(
    url: string,
    headers: Record<string, string> = {},
    isUpdate: (text: string, socket: WebSocket) => boolean = () => true,
  ): WebSocket {
    const socket = new WebSocket(url.replace(/^http/, "ws"), { headers });
    const seat = this.bytesBySeat.push(0) - 1;
    socket.onmessage = ({ data }) => {
      if (!isUpdate(data, socket)) return;
      const bytes = Buffer.byteLength(data);
      this.bytes += bytes;
      this.bytesBySeat[seat] = (this.bytesBySeat[seat] ?? 0) + bytes;
      if (++this.#frames === this.#awaited?.frames) this.#awaited.arrive();
    };
    this.#open.push(socket);
    return socket;
  }

  /** Settles when this many more updates have come. */
  expect(frames: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const overdue = setTimeout(() => reject(new Error("A seat was not updated")), PATIENCE_MS);
      const arrive = (): void => {
        clearTimeout(overdue);
        resolve();
      };
      this.#awaited = { frames: this.#frames + frames, arrive };
    });
  }

  sendAll(text: string): void {
    for (const socket of this.#open) socket.send(text);
  }

  close(): void {
    for (const socket of this.#open) socket.close();
  }
}

/** Plays a move, and gives the milliseconds until the seats were updated. */
export async function timeMove(table: Table, step: Step): Promise<number> {
  const start = performance.now();
  const { updated, done } = table.move(step);
  const [elapsed] = await Promise.all([updated.then(() => performance.now() - start), done]);
  return elapsed;
}

export async function playSteps(table: Table, steps: Step[]): Promise<void> {
  for (const step of steps) await timeMove(table, step);
}
