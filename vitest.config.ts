import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

const IN_WORKERD = ["test/{room,http,person,channels,commands,trust}/**/*.test.ts"];
const WHOLE_SERVER = ["test/{server,browser}/**/*.test.ts"];
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: { name: "pure", include: ["test/**/*.test.ts"], exclude: [...IN_WORKERD, ...WHOLE_SERVER], ...patience },
      },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            remoteBindings: false,
            miniflare: { bindings: { RATE_LIMITS: "off" } },
          }),
        ],
        test: { name: "workerd", include: IN_WORKERD, ...patience },
      },
      { test: { name: "server", include: WHOLE_SERVER, globalSetup: "test/support/build-once.ts", ...patience } },
    ],
  },
});
