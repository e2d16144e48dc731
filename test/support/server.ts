import { afterAll, beforeAll, inject } from "vitest";
import { apiOver } from "./api.ts";

/** A server for this file or suite: with no options, the one that all share. Its `origin` and `api` are filled in before the first test. */
export function useServer(options) {
  const server = {};
  beforeAll(async () => {
    if (options) Object.assign(server, await (await import("../../scripts/local-server.ts")).startServer(options));
    else server.origin = inject("origin");
    server.api = apiOver(fetch, server.origin);
  });
  afterAll(() => server.stop?.());
  return server;
}
