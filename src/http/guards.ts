// What is refused before any room is asked.
import { concatBytes } from "@noble/hashes/utils.js";
import type { Next } from "hono";
import { Refusal } from "../base/refusal.ts";
import { limitsRates } from "../env.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { AppContext } from "./context.ts";

export const addressOf = (c: AppContext): string => c.req.header("CF-Connecting-IP") ?? "unknown";

/** Reads no further than the limit, whatever length the request claims. */
export async function bytesOf(c: AppContext, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of c.req.raw.body ?? []) {
    length += chunk.byteLength;
    if (length > limit) throw new Refusal("too-large", `A request has at most ${limit} bytes`);
    chunks.push(chunk);
  }
  return concatBytes(...chunks);
}

const decoder = new TextDecoder();

/** The runtime reads no further than a length that is stated, and reading a body whole is much the quicker. */
export async function bodyOf(c: AppContext): Promise<string> {
  const isShort = Number(c.req.header("Content-Length")) <= LIMITS.requestBytes;
  return isShort ? c.req.raw.text() : decoder.decode(await bytesOf(c, LIMITS.requestBytes));
}

function isFromAnotherSite(c: AppContext): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  const origin = c.req.header("Origin");
  // A page that sends no referrer may send "null" as its origin. Only hosts are compared, as a proxy may end the TLS.
  if (origin && origin !== "null") return URL.parse(origin)?.host !== new URL(c.req.url).host;
  return site ? site !== "same-origin" && site !== "none" : origin === "null";
}

/** A browser attaches cookies by itself, so what changes a game or opens a socket must come from our own page. */
export function checkOrigin(c: AppContext, next: Next): Promise<void> {
  const onlyReads = (c.req.method === "GET" || c.req.method === "HEAD") && !c.req.header("Upgrade");
  if (!onlyReads && !c.req.header("Authorization") && isFromAnotherSite(c)) {
    throw new Refusal("wrong-origin", "A page of another site cannot act with this browser's seat: use a Bearer token");
  }
  return next();
}

/** One binding serves both limits, each under a key of its own. */
async function limitPerAddress(c: AppContext, deed: string): Promise<void> {
  if (!limitsRates(c.env) || (await c.env.NEW_GAMES.limit({ key: `${deed} ${addressOf(c)}` })).success) return;
  throw new Refusal("rate-limited", `One network address ${deed} at most ${LIMITS.newGamesPerMinute} times a minute`, {
    retryAfter: 60,
  });
}

export const limitNewGames = (c: AppContext): Promise<void> => limitPerAddress(c, "creates a game");
export const limitSignUps = (c: AppContext): Promise<void> => limitPerAddress(c, "asks for mail or push");
