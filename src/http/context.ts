import type { Context, Hono } from "hono";
import type { Env } from "../env.ts";

export type App = Hono<{ Bindings: Env }>;
export type AppContext = Context<{ Bindings: Env }>;
