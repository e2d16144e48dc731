import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import { useServer } from "../support/server.ts";

/** Sends until the first 429. A window may turn over on the way, so this allows for several. */
async function untilRefused(limit, send) {
  for (let sent = 0; sent < 10 * limit; sent++) {
    const answer = await send();
    if (answer.status === 429) return { sent, retryAfter: Number(answer.headers.get("Retry-After")) };
  }
  throw new Error("Never refused");
}

describe("with rate limits on", () => {
  const server = useServer({ vars: { RATE_LIMITS: "on" } });

  test("a seat that floods the chat is stopped, and nobody else is", async () => {
    const game = await server.api.stage();
    const { sent, retryAfter } = await untilRefused(LIMITS.messagesPerMinute, () =>
      game.seats[0].trySay("town", "again"),
    );
    expect(sent).toBeGreaterThanOrEqual(LIMITS.messagesPerMinute);
    expect(retryAfter).toBeGreaterThan(0);
    expect((await game.seats[1].trySay("town", "enough")).status).toBe(201);
  });

  test("one address can create only so many games, and can still fill a table", async () => {
    const { spectator } = await server.api.lobby(1);
    const { sent, retryAfter } = await untilRefused(LIMITS.newGamesPerMinute, () =>
      server.api.send("POST", "/api/games", { body: { name: "Ann" } }),
    );
    expect(sent).toBeGreaterThanOrEqual(LIMITS.newGamesPerMinute - 2);
    expect(retryAfter).toBe(60);
    for (let seat = 1; seat < 12; seat++)
      expect(await spectator.post("/seats", { name: `Guest ${seat}` })).toMatchObject({ seat });
  });

  test("a body past the limit is refused, whatever length it states", async () => {
    const { hostname, port } = new URL(server.origin);
    const body = JSON.stringify({ name: "x".repeat(LIMITS.requestBytes) });
    const chunked = `Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`;
    for (const rest of [`Content-Length: ${body.length}\r\n\r\n${body}`, chunked, `Content-Length: 9\r\n${chunked}`]) {
      const socket = connect(Number(port), hostname);
      socket.write(`POST /api/games/nowhere/seats HTTP/1.1\r\nHost: ${hostname}\r\n${rest}`);
      const [answer] = await once(socket, "data");
      socket.destroy();
      expect(String(answer)).toMatch(/^HTTP\/1.1 413/);
    }
  });
});

describe("with a retention time", () => {
  const server = useServer({ vars: { RETENTION_DAYS: String(2 / 86_400) } });

  test("a game that lies still is deleted, and one whose clock runs is not", async () => {
    const running = await server.api.stage();
    const still = await server.api.stage({}, { turnSeconds: null });
    await expect
      .poll(async () => (await still.spectator.send("GET", "")).status, { timeout: 60_000, interval: 500 })
      .toBe(404);
    expect((await running.view()).phase).toBe("turn");
  });
});
