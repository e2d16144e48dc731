import type { WebSocket } from "undici";
import { type Frame, withChanges } from "../../src/protocol/changes.ts";
import type { LoggedEvent } from "../../src/protocol/events.ts";
import type { View } from "../../src/protocol/view.ts";
import { type Client, openSocket } from "../local-client.ts";

/** One viewer's view and log, built from nothing but the frames of sockets that keep breaking. */
export class Watcher {
  view: View | null = null;
  readonly events: LoggedEvent[] = [];
  readonly #client: Client;
  #socket: WebSocket | null = null;

  constructor(client: Client) {
    this.#client = client;
  }

  get isCurrent(): boolean {
    return this.view?.cursor === this.events.length;
  }

  /** Opens a socket, unless there is one that may still work. */
  connect(): void {
    if (this.#socket && this.#socket.readyState <= this.#socket.OPEN) return;
    this.#socket = openSocket(this.#client, this.events.length, (frame) => this.#receive(frame));
  }

  drop(): void {
    if (this.#socket) this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
  }

  #receive(frame: Frame): void {
    this.view = "view" in frame ? frame.view : this.view && withChanges(this.view, frame.changes);
    this.events.push(...frame.events);
    // A frame holds only so many events. The next socket asks for the rest.
    if (!this.isCurrent) this.drop();
  }
}
