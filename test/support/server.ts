import { afterAll, beforeAll } from "vitest";
import { startServer } from "../../scripts/local-server.ts";
import { apiOver } from "./api.ts";

/** A server for this file or suite. Its `origin`, `miniflare` and `api` are filled in before the first test. */
export function useServer(options) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startServer(options));
    server.api = apiOver(fetch, server.origin);
  });
  afterAll(() => server.stop?.());
  return server;
}
