// A browser is whoever holds this cookie. Its hash is the browser's id, so the secret itself is stored nowhere.
import { generateCookie, getCookie } from "hono/cookie";
import { logFault } from "../base/log.ts";
import { hashOf, newKey } from "../base/signing.ts";
import { labelOf, type Session, sessionOf, updateBrowser } from "../person/browsers.ts";
import { adoptSeat } from "../person/games.ts";
import { browserOf, newPerson, type Person } from "../person/records.ts";
import { mergeFormat1Copies } from "../person/sign-in.ts";
import type { AppContext } from "./context.ts";
import { lastingCookie } from "./seat-cookie.ts";

const NAME = "person";

/** A request with a Bearer token speaks for that token alone: the origin of its cookies is not checked. */
function secretOf(c: AppContext): string | null {
  const secret = (c.req.header("Authorization") === undefined && getCookie(c, NAME)) || "";
  return /^[0-9a-f]{64}$/.test(secret) ? secret : null;
}

export function browserIdOf(c: AppContext): string | null {
  const secret = secretOf(c);
  return secret && hashOf(secret);
}

async function knownSession(c: AppContext): Promise<Session | null> {
  const browser = browserIdOf(c);
  const session = browser === null ? null : await sessionOf(c.env, browser);
  if (!session?.person.awaitsMerge) return session;
  await mergeFormat1Copies(c.env, session.person);
  return sessionOf(c.env, session.browser);
}

export interface Identity extends Session {
  isNew: boolean;
  /** The Set-Cookie value that keeps this browser for another 400 days. */
  cookie: string;
}

/** The caller, who is a new person if need be. Nothing is stored for that. */
export async function identify(c: AppContext): Promise<Identity> {
  const known = await knownSession(c);
  const secret = (known && secretOf(c)) ?? newKey();
  const cookie = generateCookie(NAME, secret, { ...lastingCookie(c), path: "/api" });
  const browser = hashOf(secret);
  return { person: known?.person ?? newPerson(browser), browser, isNew: !known, cookie };
}

/** Gives the browser the name and the date by which its person will know it. */
export async function labelBrowser(c: AppContext, session: Session): Promise<Person> {
  if (browserOf(session.person, session.browser)?.addedAt !== null) return session.person;
  return updateBrowser(c.env, session, (browser) => {
    browser.label = labelOf(c.req.header("User-Agent") ?? "");
    browser.addedAt = Date.now();
  });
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
  try {
    const { person, browser, cookie } = await identify(c);
    response.headers.append("Set-Cookie", cookie);
    await adoptSeat(c.env, person.id, browser, gameId, token);
  } catch (error) {
    logFault("my games", error);
  }
}
