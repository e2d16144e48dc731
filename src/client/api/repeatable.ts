// A request whose answer is lost may have acted. It is kept until an answer comes, so that trying again, even after a
// reload, sends the same id and acts once.
import { MINUTE_MS } from "../../base/durations.ts";
import { recall, remember } from "../storage.ts";
import { randomHex, refusalOf } from "./request.ts";

/** As long as the server recognises a repeated request for a seat. */
const KEPT_MS = 10 * MINUTE_MS;

interface Unanswered {
  intent: string;
  requestId: string;
  at: number;
}

const unanswered = (): Unanswered[] =>
  recall<Unanswered[]>("unanswered", []).filter(({ at }) => Date.now() - at < KEPT_MS);

export const isUnanswered = (intent: string): boolean => unanswered().some((each) => each.intent === intent);

/** `intent` says what the request is for: two tries with the same intent are one request. */
export async function repeatable<Output>(
  intent: string,
  send: (requestId: string) => Promise<Output>,
): Promise<Output> {
  const others = (): Unanswered[] => unanswered().filter((each) => each.intent !== intent);
  const request = unanswered().find((each) => each.intent === intent) ?? {
    intent,
    requestId: randomHex(),
    at: Date.now(),
  };
  remember("unanswered", [...others(), request]);
  try {
    const output = await send(request.requestId);
    remember("unanswered", others());
    return output;
  } catch (thrown) {
    if (refusalOf(thrown)) remember("unanswered", others());
    throw thrown;
  }
}
