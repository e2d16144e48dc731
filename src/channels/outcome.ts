// How an attempt to hand something to an outside service can end, and when to try again.
import { DAY_MS, HOUR_MS } from "../base/durations.ts";

export type Outcome =
  | { status: "sent" }
  /** The service says that the recipient does not exist any more. */
  | { status: "gone"; cause: string }
  /** Trying again would get the same answer. */
  | { status: "refused"; cause: string }
  | { status: "retry"; cause: string; waitMs: number };

export const SENT: Outcome = { status: "sent" };
export const retry = (cause: string, waitMs = 0): Outcome => ({ status: "retry", cause, waitMs });

export const SEND_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = HOUR_MS;
const LONGEST_RETRY_AFTER_MS = DAY_MS;

/** The wait after this many failures: 2 s, 6 s, 18 s and so on up to an hour, or longer if the service asks. */
export const backoffMs = (failures: number, askedMs: number): number =>
  Math.max(Math.min(FIRST_RETRY_MS * 3 ** (failures - 1), SLOWEST_RETRY_MS), askedMs);

/** Retry-After is either seconds or a date. */
export function retryAfterMs(header: string | null, now: number): number {
  if (header === null) return 0;
  const wait = /^\d+(\.\d+)?$/.test(header) ? Math.ceil(Number(header) * 1000) : Date.parse(header) - now;
  return wait > 0 ? Math.min(wait, LONGEST_RETRY_AFTER_MS) : 0;
}

/** The reading of a status that all the services share. A redirect counts as a refusal. */
export function outcomeOf(response: Response, retriedToo: number[] = []): Outcome {
  const { status } = response;
  const cause = `HTTP ${status}`;
  if (response.ok) return SENT;
  if (status >= 500 || [408, 429, ...retriedToo].includes(status)) {
    return retry(cause, retryAfterMs(response.headers.get("Retry-After"), Date.now()));
  }
  return { status: status === 404 || status === 410 ? "gone" : "refused", cause };
}

/** Never throws and never hangs. An error's message is left out, since it may quote an address. */
export async function attempt(send: (signal: AbortSignal) => Promise<Outcome>): Promise<Outcome> {
  const abort = new AbortController();
  const timedOut = Promise.withResolvers<Outcome>();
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
  read: (response: Response) => Outcome | Promise<Outcome> = outcomeOf,
): Promise<Outcome> {
  return attempt(async (signal) => {
    const response = await fetch(url, { ...request, method: "POST", redirect: "manual", signal });
    const outcome = await read(response);
    if (!response.bodyUsed) await response.body?.cancel();
    return outcome;
  });
}

/** An address that a user gave, if it is plain HTTPS: no other port and no credentials. */
export function httpsUrl(text: string): URL | null {
  const url = URL.parse(text);
  return url?.protocol === "https:" && !url.port && !url.username && !url.password ? url : null;
}

/** Tells the operator of a failure, but not whom it was for. */
export function logOutcome(service: "mail" | "push" | "webhook", outcome: Outcome): void {
  if (outcome.status === "sent") return;
  console.warn(JSON.stringify({ level: "warn", during: service, outcome: outcome.status, cause: outcome.cause }));
}
