// How an attempt to hand something to an outside service can end, and when to try again.
import { DAY_MS, HOUR_MS } from "../base/durations.ts";

export type SendResult =
  | { status: "sent" }
  /** The service says that the recipient does not exist any more. */
  | { status: "gone"; cause: string }
  /** A group has a new address, where it is to be tried again. */
  | { status: "moved"; address: string }
  /** Trying again would get the same answer. */
  | { status: "refused"; cause: string }
  /** The service's quota is used up, so other channels take over. With `waitMs` this one is tried again too. */
  | { status: "spent"; cause: string; waitMs?: number }
  | { status: "retry" | "busy"; cause: string; waitMs: number };

export const SENT: SendResult = { status: "sent" };
export const retry = (cause: string, waitMs = 0): SendResult => ({ status: "retry", cause, waitMs });
/** The service works, and takes only so many a second. */
export const busy = (cause: string, waitMs = 0): SendResult => ({ status: "busy", cause, waitMs });

export const USER_AGENT = "witch-hunt";
export const SEND_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = HOUR_MS;
const LONGEST_RETRY_AFTER_MS = DAY_MS;

const BUSY_RETRY_MS = 1000;
/** Enough for several full tables to take turns at a service that allows two requests a second. */
const BUSY_TRIES = 20;

/** The wait after this many failures: 2 s, 6 s, 18 s and so on up to an hour. */
const backoffMs = (failures: number): number => Math.min(FIRST_RETRY_MS * 3 ** (failures - 1), SLOWEST_RETRY_MS);

function waitAfter(result: SendResult, failures: number): number | null {
  switch (result.status) {
    case "retry":
      return Math.max(backoffMs(failures), result.waitMs);
    case "busy":
      return Math.max(failures > BUSY_TRIES ? backoffMs(failures - BUSY_TRIES) : BUSY_RETRY_MS, result.waitMs);
    case "moved":
      return backoffMs(failures);
    case "spent":
      return result.waitMs ?? null;
    default:
      return null;
  }
}

/** How long to wait before trying again, never less than a service asks. Null if there is to be no other try. */
export function longestWait(results: SendResult[], failures: number): number | null {
  const waits = results.flatMap((result) => waitAfter(result, failures) ?? []);
  // A quota that is spent for an hour must not hold back another channel's second try.
  const urgent = results.flatMap((result) => (result.status === "spent" ? [] : (waitAfter(result, failures) ?? [])));
  return waits.length > 0 ? Math.max(...(urgent.length > 0 ? urgent : waits)) : null;
}

/** Retry-After is either seconds or a date. */
export function retryAfterMs(header: string | null, now: number): number {
  if (header === null) return 0;
  const wait = /^\d+(\.\d+)?$/.test(header) ? Math.ceil(Number(header) * 1000) : Date.parse(header) - now;
  return wait > 0 ? Math.min(wait, LONGEST_RETRY_AFTER_MS) : 0;
}

/** The reading of a status that all the services share. A redirect counts as a refusal. */
export function resultOf(response: Response, retriedToo: number[] = []): SendResult {
  const { status } = response;
  const cause = `HTTP ${status}`;
  if (response.ok) return SENT;
  if (status >= 500 || [408, 429, ...retriedToo].includes(status)) {
    return retry(cause, retryAfterMs(response.headers.get("Retry-After"), Date.now()));
  }
  return { status: status === 404 || status === 410 ? "gone" : "refused", cause };
}

/** Never throws and never hangs. An error's message is left out, since it may quote an address. */
export async function attempt(send: (signal: AbortSignal) => Promise<SendResult>): Promise<SendResult> {
  const abort = new AbortController();
  const timedOut = Promise.withResolvers<SendResult>();
  const timer = setTimeout(() => {
    timedOut.resolve(retry("timeout"));
    abort.abort();
  }, SEND_TIMEOUT_MS);
  try {
    return await Promise.race([send(abort.signal), timedOut.promise]);
  } catch (error) {
    return retry(error instanceof Error ? error.name : "unknown error");
  } finally {
    clearTimeout(timer);
  }
}

/** A POST that follows no redirect, so that it reaches no host but the one that was checked. */
export function post(
  url: string,
  request: { headers: Record<string, string>; body: BodyInit },
  read: (response: Response) => SendResult | Promise<SendResult> = resultOf,
): Promise<SendResult> {
  return attempt(async (signal) => {
    const response = await fetch(url, { ...request, method: "POST", redirect: "manual", signal });
    const result = await read(response);
    if (!response.bodyUsed) await response.body?.cancel();
    return result;
  });
}

/** An address that a user gave, if it is plain HTTPS: no other port and no credentials. */
export function httpsUrl(text: string): URL | null {
  const url = URL.parse(text);
  return url?.protocol === "https:" && !url.port && !url.username && !url.password ? url : null;
}

/** Tells the operator of a failure, but not whom it was for. */
export function logResult(channel: string, result: SendResult): void {
  if (!("cause" in result)) return;
  console.warn(JSON.stringify({ level: "warn", during: channel, outcome: result.status, cause: result.cause }));
}
