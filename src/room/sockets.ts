// Hibernating sockets. Each is tagged with its member's id, and gets a frame only when its own view or log changes.

import { logFault } from "../base/log.ts";
import { Refusal } from "../base/refusal.ts";
import type { Frame } from "../protocol/changes.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Change } from "./change.ts";
import { framesOf, Views } from "./frames.ts";
import { memberById } from "./members.ts";
import type { Member } from "./state.ts";

const SPECTATOR = "spectator";
const CLOSE = {
  tooLarge: 1009,
  unwanted: 1003,
  failed: 1011,
  reconnect: 1012,
  seatGone: 4001,
  replaced: 4002,
  gameGone: 4004,
};

function close(socket: WebSocket, code: number, reason: string): void {
  try {
    if (socket.readyState === WebSocket.OPEN) socket.close(code, reason);
  } catch (error) {
    logFault("closing a socket", error);
  }
}

/** A socket that misses a frame is closed, so that its page reconnects and catches up. No other is held up by it. */
function sendTo(sockets: WebSocket[], frameOf: () => string | null): void {
  let frame: string | null | undefined;
  for (const socket of sockets) {
    try {
      if (frame === undefined) frame = frameOf();
      if (frame !== null && socket.readyState === WebSocket.OPEN) socket.send(frame);
    } catch (error) {
      logFault("broadcast", error);
      close(socket, CLOSE.failed, "A frame could not be sent: connect again");
    }
  }
}

export class Sockets {
  readonly #state: DurableObjectState;
  /** As of the last change, to compare the next with. */
  #views: Views | null = null;

  constructor(state: DurableObjectState) {
    this.#state = state;
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Returns the client's end. */
  accept(member: Member | null, firstFrame: Frame | null, now: number): WebSocket {
    const tag = member ? String(member.id) : SPECTATOR;
    this.#makeRoom(tag);
    const { 0: client, 1: server } = new WebSocketPair();
    this.#state.acceptWebSocket(server, [tag]);
    server.serializeAttachment(now);
    if (firstFrame) server.send(JSON.stringify(firstFrame));
    return client;
  }

  broadcast(change: Change): void {
    const { room } = change;
    const viewers = Map.groupBy(this.#state.getWebSockets(), (socket) => this.#state.getTags(socket)[0]);
    const before = this.#views?.room === change.before ? this.#views : new Views(change.before);
    this.#views = new Views(room);
    const frameFor = framesOf(before, this.#views, change.entries);
    for (const [tag, sockets] of viewers) {
      const member = memberById(room, Number(tag));
      if (!member && tag !== SPECTATOR) {
        for (const socket of sockets) close(socket, CLOSE.seatGone, "This seat is no longer yours");
        continue;
      }
      sendTo(sockets, () => frameFor(member));
    }
  }

  /** After a browser has lost its right to the seat: those that still have theirs come straight back. */
  reconnect(memberId: number): void {
    for (const socket of this.#state.getWebSockets(String(memberId))) close(socket, CLOSE.reconnect, "Connect again");
  }

  /** Sockets only carry news. "ping" is answered without waking the room, and anything else ends the connection. */
  refuseMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const bytes = typeof message === "string" ? new TextEncoder().encode(message).length : message.byteLength;
    if (bytes > LIMITS.requestBytes) socket.close(CLOSE.tooLarge, `A message has at most ${LIMITS.requestBytes} bytes`);
    else socket.close(CLOSE.unwanted, 'This socket takes only "ping": send moves by HTTP');
  }

  closeAll(): void {
    for (const socket of this.#state.getWebSockets()) close(socket, CLOSE.gameGone, "This game has been deleted");
  }

  /** A seat's oldest socket gives way, since it is likely a sleeping phone's. Spectators have a share of their own. */
  #makeRoom(tag: string): void {
    const open = this.#state.getWebSockets(tag).filter((socket) => socket.readyState === WebSocket.OPEN);
    if (tag === SPECTATOR) {
      if (open.length < LIMITS.spectatorSockets) return;
      const message = `${LIMITS.spectatorSockets} spectators have sockets already: poll the view instead`;
      throw new Refusal("too-many-sockets", message, { retryAfter: 60 });
    }
    const newestFirst = open.toSorted((a, b) => b.deserializeAttachment() - a.deserializeAttachment());
    for (const socket of newestFirst.slice(LIMITS.socketsPerSeat - 1))
      close(socket, CLOSE.replaced, "This seat has opened newer sockets");
  }
}
