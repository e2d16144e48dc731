import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import { api, roomOf, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

test("a caller past the request limit waits out the ten seconds, and uses up nobody else's share", async () => {
  const game = await api.stage();
  await runInDurableObject(roomOf(game), ({ env }) => {
    env.RATE_LIMITS = "on";
  });

  for (const caller of [game.spectator, game.seats[0]]) {
    for (let sent = 0; sent < LIMITS.requestsPerTenSeconds; sent++) await caller.view();
    const refused = await caller.send("GET", "");
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "10"]);
  }
  expect((await game.seats[1].send("GET", "")).status).toBe(200);
  await wait(game, 10 * SECOND);
  expect((await game.seats[0].send("GET", "")).status).toBe(200);
});
