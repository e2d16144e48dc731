// The routes that belong to no game and no person.
import * as z from "zod";
import { route } from "./route.ts";

export const siteRoutes = {
  health: route({
    method: "GET",
    path: "/api/health",
    access: "anyone",
    status: 200,
    summary: "Whether the worker answers",
    input: z.object({}),
    output: z.object({ ok: z.literal(true) }),
  }),
  openApi: route({
    method: "GET",
    path: "/api/openapi.json",
    access: "anyone",
    status: 200,
    summary: "This document",
    input: z.object({}),
    output: z.looseObject({ openapi: z.string() }),
  }),
};
