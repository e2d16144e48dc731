// A request whose answer is lost may have acted. It is kept until an answer comes, so that trying again, even after a
// reload, sends the same id and acts once.
import { MINUTE_MS } from "../../base/durations.ts";
import { recall, remember } from "../storage.ts";
import { randomHex, refusalOf } from "./request.ts";

/** As long as the server recognises a repeated request for a seat. */
const KEPT_MS = 10 * MINUTE_MS;

interface Unanswered<Content> {
  content: Content;
  requestId: string;
  at: number;
}

export function unanswered<Content>(topic: string): Unanswered<Content> | null {
  const request = recall<Unanswered<Content> | null>(`unanswered:${topic}`, null);
  return request && Date.now() - request.at < KEPT_MS ? request : null;
}

export const markAnswered = (topic: string): void => remember(`unanswered:${topic}`, null);

/** One request is kept for each topic. The same content again is the same request. */
export async function repeatable<Output>(
  topic: string,
  content: unknown,
  send: (requestId: string) => Promise<Output>,
): Promise<Output> {
  const last = unanswered(topic);
  const isRepeat = last && JSON.stringify(last.content) === JSON.stringify(content);
  const request = isRepeat ? last : { content, requestId: randomHex(), at: Date.now() };
  remember(`unanswered:${topic}`, request);
  try {
    const output = await send(request.requestId);
    markAnswered(topic);
    return output;
  } catch (thrown) {
    // A refusal for too many requests says nothing of an earlier try.
    const refusal = refusalOf(thrown);
    if (refusal && refusal.code !== "rate-limited") markAnswered(topic);
    throw thrown;
  }
}
