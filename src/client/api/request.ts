import { ui } from "#text/ui.ts";
import type { ApiError } from "../../base/errors.ts";
import type { Route } from "../../protocol/routes/route.ts";
import { inApp } from "../in-app/current.ts";
import { setClock } from "./clock.ts";

/** A request that failed, and why in the reader's language. `error` is the server's refusal, or null when no answer came. */
export class Failure extends Error {
  readonly error: ApiError | null;

  constructor(error: ApiError | null = null, reason = ui.noAnswer) {
    super(reason);
    this.error = error;
  }
}

/** The words for refusals are no part of the first script. Without them, the server's own English names the cause. */
export const loadWording = (): Promise<(error: ApiError) => string> =>
  import("./refusals.ts").then(
    ({ inWords }) => inWords,
    () => (error) => error.message,
  );

export const refusalOf = (thrown: unknown): ApiError | null => (thrown instanceof Failure ? thrown.error : null);

/** `crypto.randomUUID` is missing on plain HTTP. Serves as a request's id and as a share of the shuffle. */
export function randomHex(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export type Unseating = NonNullable<ApiError["gone"]>;

/** They are told how a seat was lost. Any request may learn that, and only one does: its refusal drops the cookie. */
export const unseatingListeners = new Set<(url: string, how: Unseating) => void>();

const PATIENCE_MS = 15_000;
const RETRY_DELAYS_MS = [500, 1000, 2000, 4000, 8000, 8000, 8000];

/** One attempt. A gateway's error page counts as no answer. */
export async function send(url: string, init: RequestInit, token?: string): Promise<Response> {
  const headers = new Headers(init.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const askedAt = Date.now();
  const response = await (inApp ?? window)
    .fetch(url, { ...init, headers, signal: AbortSignal.timeout(PATIENCE_MS) })
    .catch(() => null);
  if (response?.ok || response?.status === 304) {
    setClock(response, askedAt);
    return response;
  }
  const body: { error?: ApiError } | null = await response?.json().catch(() => null);
  for (const listener of unseatingListeners) if (body?.error?.gone) listener(url, body.error.gone);
  throw body?.error ? new Failure(body.error, (await loadWording())(body.error)) : new Failure();
}

/** An answer that breaks off, or that is a Wi-Fi login page and not ours, is no answer either. */
export async function bodyOf<Body>(response: Response): Promise<Body> {
  try {
    return JSON.parse((await response.text()) || "null");
  } catch {
    throw new Failure();
  }
}

/** A request with a `requestId` cannot act twice, so it is sent again until an answer comes, for about half a minute. */
export async function request<Output>(
  method: Route["method"],
  path: string,
  input: object,
  token?: string,
): Promise<Output> {
  const inQuery = method === "GET" || method === "DELETE";
  const fields = Object.entries(input).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  const url = inQuery && fields.length > 0 ? `${path}?${new URLSearchParams(fields)}` : path;
  const headers = { Prefer: "return=minimal" };
  const init = inQuery
    ? { method, headers }
    : { method, body: JSON.stringify(input), headers: { ...headers, "Content-Type": "application/json" } };
  const delays = "requestId" in input ? [...RETRY_DELAYS_MS] : [];
  for (;;) {
    try {
      return await bodyOf(await send(url, init, token));
    } catch (thrown) {
      const delay = refusalOf(thrown) ? undefined : delays.shift();
      if (delay === undefined) throw thrown;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
