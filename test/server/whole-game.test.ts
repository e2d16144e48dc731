import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../scripts/local-server.ts";
import { gameRecord } from "../../src/protocol/record.ts";
import { view } from "../../src/protocol/view.ts";
import { apiOver } from "../support/api.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

test("five people play from the lobby to a win", async () => {
  const game = await server.api.lobby(5, { characters: "choose" });
  await game.seats[0].post("/start");
  while ((await game.view()).phase !== "over") await game.answerAll();

  const end = view.parse(await game.seats[0].view());
  expect(["town", "witches"]).toContain(end.winner);
  expect(gameRecord.parse(await game.spectator.get("/record")).winner).toBe(end.winner);
});

test("the shared link serves the page", async () => {
  const { body } = await server.api.send("POST", "/api/games", { body: { name: "Ann" } });
  const page = await fetch(`${body.url}?fbclid=abc`);
  expect(page.headers.get("Content-Type")).toContain("text/html");
  expect(page.headers.get("Content-Security-Policy")).toContain("default-src");
});

test("a game outlives its server, and its deadline then passes with nobody connected", async () => {
  const persistTo = mkdtempSync(join(tmpdir(), "witch-hunt-"));
  const first = await startServer({ persistTo });
  const { id } = await apiOver(fetch, first.origin).stage({}, { turnSeconds: 2 });
  await first.stop();

  const second = await startServer({ persistTo });
  onTestFinished(async () => {
    await second.stop();
    rmSync(persistTo, { recursive: true });
  });
  const spectator = apiOver(fetch, second.origin).viewer(id);
  await expect
    .poll(() => spectator.events(), { timeout: 60_000, interval: 500 })
    .toContainEqual(expect.objectContaining({ type: "turn-missed", seat: 0 }));
});
