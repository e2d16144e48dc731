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
