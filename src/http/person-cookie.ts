// A person is whoever holds this cookie. Its hash is their id, so the secret itself is stored nowhere.
import { generateCookie, getCookie } from "hono/cookie";
import { logFault } from "../base/log.ts";
import { hashOf, newKey } from "../base/signing.ts";
import { adoptSeat } from "../person/games.ts";
import type { AppContext } from "./context.ts";
import { lastingCookie } from "./seat-cookie.ts";

const NAME = "person";

function secretOf(c: AppContext): string | null {
  const secret = getCookie(c, NAME) ?? "";
  return /^[0-9a-f]{64}$/.test(secret) ? secret : null;
}

/** A request with a Bearer token speaks for that token alone: the origin of its cookies is not checked. */
export function personOf(c: AppContext): string | null {
  const secret = c.req.header("Authorization") === undefined ? secretOf(c) : null;
  return secret && hashOf(secret);
}

/** The caller's person, a new one if need be, and the Set-Cookie value that keeps them for another 400 days. */
export function keepPerson(c: AppContext): { id: string; cookie: string } {
  const secret = (personOf(c) && secretOf(c)) ?? newKey();
  return { id: hashOf(secret), cookie: generateCookie(NAME, secret, { ...lastingCookie(c), path: "/api" }) };
}

/** Browsers name their origin in every POST. A program gets no person, and so costs no further object. */
const isBrowser = (c: AppContext): boolean =>
  c.req.header("Authorization") === undefined && (c.req.header("Origin") !== undefined || secretOf(c) !== null);

/** The seat is the browser's already, so a fault here must not fail the request. */
export async function linkSeatToPerson(
  c: AppContext,
  gameId: string,
  token: string,
  response: Response,
): Promise<void> {
  if (!isBrowser(c)) return;
  const { id, cookie } = keepPerson(c);
  response.headers.append("Set-Cookie", cookie);
  await adoptSeat(c.env, id, gameId, token).catch((error: unknown) => logFault("my games", error));
}
