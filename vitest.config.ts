import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

/** FULL=1, as in CI, widens the tests that try many layouts or seeds. */
const FULL = process.env.FULL === "1";

const IN_WORKERD = ["test/{room,http,person,club,conversation,channels,commands,trust}/**/*.test.ts"];
const WHOLE_GAME = "test/browser/whole-game.test.ts";
const WHOLE_SERVER = ["test/server/**/*.test.ts", WHOLE_GAME];
/** Left to `npm run test:slow`. */
const SLOW = ["test/{browser,slow}/**/*.test.ts"];
const globalSetup = "test/support/shared-server.ts";
const shared = { testTimeout: 120_000, hookTimeout: 120_000, env: { FULL: FULL ? "1" : "" } };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "pure",
          include: ["test/**/*.test.ts"],
          exclude: [...IN_WORKERD, ...WHOLE_SERVER, ...SLOW],
          isolate: false,
          ...shared,
        },
      },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            remoteBindings: false,
            miniflare: { bindings: { RATE_LIMITS: "off" } },
          }),
        ],
        // Loading the worker anew for each file takes longer than most files do.
        test: { name: "workerd", include: IN_WORKERD, isolate: FULL, ...shared },
      },
      { test: { name: "server", include: WHOLE_SERVER, globalSetup, ...shared } },
      { test: { name: "slow", include: SLOW, exclude: [WHOLE_GAME], globalSetup, ...shared } },
    ],
  },
});
