// A browser's seat lives in a cookie that the server sets: Safari drops what scripts store after a week without a visit.
import { generateCookie, getCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { DAY_SECONDS } from "../base/durations.ts";
import type { AppContext } from "./context.ts";

const NAME = "seat";
/** The most that browsers allow. */
const MAX_AGE_SECONDS = 400 * DAY_SECONDS;

export const lastingCookie = (c: AppContext): CookieOptions => ({
  httpOnly: true,
  sameSite: "Lax",
  // Plain HTTP on a home network must work too.
  secure: c.req.url.startsWith("https:"),
  maxAge: MAX_AGE_SECONDS,
});

export const seatCookieOf = (c: AppContext): string | null => getCookie(c, NAME) || null;

/** A Set-Cookie value that keeps the token for this game's routes alone, or with null forgets it. */
export function seatCookie(c: AppContext, gameId: string, token: string | null): string {
  const options = { ...lastingCookie(c), path: `/api/games/${gameId}` };
  return generateCookie(NAME, token ?? "", token === null ? { ...options, maxAge: 0 } : options);
}
