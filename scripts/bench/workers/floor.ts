// The floor: a Durable Object with no rules. A move stores a state and a log row, and sends the frames that ours would.
import { DurableObject } from "cloudflare:workers";
import { DAY_MS } from "../../../src/base/durations.ts";

export class GameRoom extends DurableObject {
  #moves = 0;

  override fetch(request: Request): Response {
    this.ctx.storage.sql.exec(`
      CREATE TABLE IF NOT EXISTS state (id INTEGER PRIMARY KEY, state TEXT);
      CREATE TABLE IF NOT EXISTS log (id INTEGER PRIMARY KEY, move TEXT);`);
    // Once, since our room too leaves an alarm that is early enough where it is.
    void this.ctx.storage.setAlarm(Date.now() + DAY_MS);
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, request.url.split("/").slice(-1));
    server.send("{}");
    return new Response(null, { status: 101, webSocket: client });
  }

  move(move: string, sizes: string): string {
    const text = (bytes = 0): string => String(this.#moves).padEnd(bytes, "x");
    const [stateBytes, answerBytes, ...frames] = sizes.split(",").map(Number);
    this.#moves++;
    this.ctx.storage.sql.exec("INSERT OR REPLACE INTO state VALUES (1, ?)", text(stateBytes));
    this.ctx.storage.sql.exec("INSERT INTO log (move) VALUES (?)", move);
    for (const socket of this.ctx.getWebSockets()) {
      const bytes = frames[Number(this.ctx.getTags(socket)[0])];
      if (bytes) socket.send(text(bytes));
    }
    return text(answerBytes);
  }

  override alarm(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }
}

// It runs under our own wrangler.toml, which names these classes too.
export class Player extends DurableObject {}
export class Club extends DurableObject {}
export class Conversation extends DurableObject {}

export default {
  async fetch(request, env): Promise<Response> {
    const [id = "", sizes = ""] = new URL(request.url).pathname.split("/").slice(1);
    const room = env.GAMES.getByName(id);
    return request.method === "GET" ? room.fetch(request) : new Response(await room.move(await request.text(), sizes));
  },
} satisfies ExportedHandler<{ GAMES: DurableObjectNamespace<GameRoom> }>;
