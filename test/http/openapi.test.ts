import { expect, test } from "vitest";
import { app } from "../../src/http/app.ts";
import { api } from "../support/room.ts";

const read = async () => (await api.send("GET", "/api/openapi.json")).body;

test("the OpenAPI document has every route of the worker, and no other", async () => {
  const served = app.routes
    .filter(({ method, path }) => method !== "ALL" && path.startsWith("/api/"))
    .map(({ method, path }) => `${method.toLowerCase()} ${path.replace(/:(\w+)/g, "{$1}")}`);
  const described = Object.entries((await read()).paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method} ${path}`),
  );
  expect(described.sort()).toEqual(served.sort());
});
