// Runs once before the tests of whole servers: builds the page, and starts the server that they share.
import { execFileSync } from "node:child_process";
import { chromePath, NO_CHROMIUM } from "../../scripts/chromium.ts";
import { startServer } from "../../scripts/local-server.ts";

export default async function setup({ provide }) {
  if (!chromePath) {
    if (process.env.CI === "true") throw new Error(`${NO_CHROMIUM}, and CI must run the browser tests.`);
    console.warn(`${NO_CHROMIUM}: the browser tests are skipped.`);
  }
  // In a process of its own: the build resolves packages in a way that vitest's module runner does not support.
  execFileSync(process.execPath, ["scripts/build.ts"], { stdio: "inherit" });
  const { origin, stop } = await startServer();
  provide("origin", origin);
  return stop;
}
