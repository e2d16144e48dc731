import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { useServer } from "../support/server.ts";

const server = useServer();
const manual = readFileSync(new URL("../../docs/interface.md", import.meta.url), "utf8");
const blockOf = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(manual)[1];

test("four copies of the manual's bot play a game to its end", { timeout: 300_000 }, async () => {
  const folder = mkdtempSync(join(tmpdir(), "witch-hunt-"));
  const stop = new AbortController();
  onTestFinished(() => {
    stop.abort();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, "bot.mjs"), blockOf("js"));
  const { body } = await server.api.send("POST", "/api/games", {
    body: { name: "Host", settings: { moderator: true } },
  });
  const host = server.api.viewer(body.id, body.token);
  const bots = ["One", "Two", "Three", "สี่"].map((name) =>
    promisify(execFile)(process.execPath, ["bot.mjs", body.url, name], { cwd: folder, signal: stop.signal }),
  );

  await expect.poll(async () => (await host.view()).seats.length, { timeout: 60_000 }).toBe(4);
  await host.post("/start");
  const outputs = await Promise.all(bots);
  const { winner } = await host.view();
  expect(["town", "witches"]).toContain(winner);
  for (const { stdout } of outputs) expect(stdout).toContain(`The winner: ${winner}`);
});

test("the manual's position can be staged", async () => {
  const { status, body } = await server.api.send("POST", "/api/games", { body: blockOf("json") });
  expect([status, body.tokens.length]).toEqual([201, 4]);
});
