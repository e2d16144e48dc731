import { expect, test } from "vitest";
import { DAILY_LIMITS, LIMITS } from "../../src/protocol/limits.ts";
import { api, DAY, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

/** How many times a request succeeds before its limit refuses it. */
async function timesAllowed(send) {
  for (let count = 0; count <= 1000; count++) {
    const { status, headers } = await send(count);
    if (status === 429 && headers.has("Retry-After")) return count;
    expect(status).toBeLessThan(300);
  }
  return Number.POSITIVE_INFINITY;
}

test("stepping away is limited for a day, and coming back is not", async () => {
  const game = await api.stage({}, { turnSeconds: null });
  const presence = (presence) => game.seats[1].send("PUT", "/presence", { presence });
  expect(await timesAllowed((count) => presence(count % 2 ? "away" : "left"))).toBe(DAILY_LIMITS.absences);
  expect((await presence("here")).body.you.absent).toBeNull();
  await wait(game, DAY);
  expect((await presence("away")).status).toBe(200);
});

test("pausing is limited, and resuming and moving are not", async () => {
  const game = await api.stage();
  const propose = (type) => game.seats[0].tryPropose({ type });
  async function pause(count) {
    if (count > 0) expect((await propose("resume")).status).toBe(200);
    return propose("pause");
  }
  expect(await timesAllowed(pause)).toBe(DAILY_LIMITS.motions);
  expect((await game.seats[0].move({ type: "draw" })).turn).toBe(1);
});

test("changing a ballot is limited, and the next question can still be answered", async () => {
  const game = await api.stage({ deck: ["night", "accusation"] });
  const { prompt } = await game.seats[0].move({ type: "draw" });
  const ballot = (count) => ({
    requestId: `${count}`,
    prompt: prompt.id,
    action: { type: "night", kill: 2 + (count % 2), protect: 1 },
  });
  const allowed = await timesAllowed((count) => game.seats[0].send("POST", "/moves", ballot(count)));
  expect(allowed).toBe(1 + DAILY_LIMITS["changed ballots"]);
  for (const seat of [1, 2, 3]) await game.seats[seat].move({ type: "night", kill: 2, protect: 0 });
  expect((await game.seats[0].tryMove({ type: "pass" })).status).toBe(200);
});

test("joining a lobby is limited", async () => {
  const game = await api.lobby(1);
  async function comeAndGo() {
    const joined = await game.spectator.send("POST", "/seats", { name: "Zed" });
    return joined.status === 201 ? api.viewer(game.id, joined.body.token).send("DELETE", "/seats/1") : joined;
  }
  expect(await timesAllowed(comeAndGo)).toBe(DAILY_LIMITS.joins - 1);
});

test("joining again gives no new chat allowance, and the start does", async () => {
  const game = await api.lobby(4);
  const long = "x".repeat(LIMITS.messageGraphemes);
  await timesAllowed(() => game.seats[3].trySay("town", long));
  await game.seats[3].send("DELETE", "/seats/3");
  const again = api.viewer(game.id, (await game.spectator.post("/seats", { name: "Zed" })).token);
  expect((await again.trySay("town", long)).status).toBe(429);
  expect((await game.seats[0].trySay("town", long)).status).toBe(201);
  await game.seats[0].post("/start");
  expect((await again.trySay("town", long)).status).toBe(201);
});
