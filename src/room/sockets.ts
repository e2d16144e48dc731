// Hibernating sockets. Each is tagged with its member's id, and gets a frame only when its own view or log changes.

import { Refusal } from "../base/refusal.ts";
import { changedFields, changesBetween, type Frame, isEmpty } from "../protocol/changes.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Change } from "./change.ts";
import { memberById, seatOf } from "./members.ts";
import type { Member } from "./state.ts";
import { eventsFor } from "./storage/entries.ts";
import { ownViewOf, sharedViewOf } from "./view.ts";

const SPECTATOR = "spectator";
const CLOSE = { tooLarge: 1009, unwanted: 1003, seatGone: 4001, replaced: 4002, gameGone: 4004 };
/** The end of a long game can disclose more. The frame's cursor then shows that the rest is to be fetched. */
const EVENTS_PER_FRAME = 1000;

/** A socket may have closed since it was listed, and that must not fail a move which is already stored. */
function ifOpen(socket: WebSocket, use: () => void): void {
  if (socket.readyState === WebSocket.OPEN) use();
}

export class Sockets {
  readonly #state: DurableObjectState;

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

  broadcast({ before, room, entries }: Change): void {
    const viewers = Map.groupBy(this.#state.getWebSockets(), (socket) => this.#state.getTags(socket)[0]);
    if (viewers.size === 0) return;
    const shared = changesBetween(sharedViewOf(before), sharedViewOf(room));
    for (const [tag, sockets] of viewers) {
      const member = memberById(room, Number(tag));
      if (!member && tag !== SPECTATOR) {
        for (const socket of sockets)
          ifOpen(socket, () => socket.close(CLOSE.seatGone, "This seat is no longer yours"));
        continue;
      }
      const ownBefore = ownViewOf(before, memberById(before, Number(tag)));
      const fields = { ...shared.fields, ...changedFields(ownBefore, ownViewOf(room, member)) };
      if (isEmpty(fields) && shared.seats.length === 0) continue;
      const events = eventsFor(entries, seatOf(room, member), ownBefore.cursor).slice(0, EVENTS_PER_FRAME);
      const frame = JSON.stringify({ changes: { fields, seats: shared.seats }, events } satisfies Frame);
      for (const socket of sockets) ifOpen(socket, () => socket.send(frame));
    }
  }

  /** Sockets only carry news. "ping" is answered without waking the room, and anything else ends the connection. */
  refuseMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const bytes = typeof message === "string" ? new TextEncoder().encode(message).length : message.byteLength;
    if (bytes > LIMITS.requestBytes) socket.close(CLOSE.tooLarge, `A message has at most ${LIMITS.requestBytes} bytes`);
    else socket.close(CLOSE.unwanted, 'This socket takes only "ping": send moves by HTTP');
  }

  closeAll(): void {
    for (const socket of this.#state.getWebSockets())
      ifOpen(socket, () => socket.close(CLOSE.gameGone, "This game has been deleted"));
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
      socket.close(CLOSE.replaced, "This seat has opened newer sockets");
  }
}
