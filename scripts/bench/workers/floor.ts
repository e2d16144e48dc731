// The floor: a Durable Object with no rules. A move stores a state and a log row, sets the alarm, and broadcasts the state.
import { DurableObject } from "cloudflare:workers";
import { DAY_MS } from "../../../src/base/durations.ts";

export class GameRoom extends DurableObject {
  #moves = 0;

  override fetch(): Response {
    this.ctx.storage.sql.exec(`
      CREATE TABLE IF NOT EXISTS state (id INTEGER PRIMARY KEY, state TEXT);
      CREATE TABLE IF NOT EXISTS log (id INTEGER PRIMARY KEY, move TEXT);`);
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    server.send("{}");
    return new Response(null, { status: 101, webSocket: client });
  }

  move(move: string, stateBytes: number): void {
    const state = String(++this.#moves).padEnd(stateBytes, "x");
    this.ctx.storage.sql.exec("INSERT OR REPLACE INTO state VALUES (1, ?)", state);
    this.ctx.storage.sql.exec("INSERT INTO log (move) VALUES (?)", move);
    void this.ctx.storage.setAlarm(Date.now() + DAY_MS);
    for (const socket of this.ctx.getWebSockets()) socket.send(state);
  }

  override alarm(): void {}

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }
}

// It runs under our own wrangler.toml, which names this class too.
export class Player extends DurableObject {}

export default {
  async fetch(request, env): Promise<Response> {
    const [id = "", stateBytes] = new URL(request.url).pathname.split("/").slice(1);
    const room = env.GAMES.getByName(id);
    if (request.method === "GET") return room.fetch(request);
    await room.move(await request.text(), Number(stateBytes));
    return new Response("{}");
  },
} satisfies ExportedHandler<{ GAMES: DurableObjectNamespace<GameRoom> }>;
