import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { OutputOf, RequestOf, Route } from "../../src/protocol/routes/route.ts";
import { type Client, outputOf, type Reply, send } from "../local-client.ts";
import type { Soak } from "./tally.ts";

export const RETRY_MS = 200;
/** Long enough for a first attempt to meet a fault. */
const RECOVERY_AFTER_MS = 1500;
const PATIENCE_MS = 120_000;
const LOOK_EVERY_MS = 400;

/** Sends until there is an answer, as the page does. A server that answers 500 is at fault, killed or not. */
export async function insist<Of extends Route>(
  { tally, signal }: Soak,
  client: Client,
  route: Of,
  input: RequestOf<Of> & object,
): Promise<Reply<Of>> {
  for (let attempt = 0; ; attempt++) {
    const answer = await send(client, route, input, signal).catch(() => null);
    if (answer && "error" in answer && answer.error.code === "internal") throw new Error(`${route.path} failed`);
    if (answer) return answer;
    if (attempt === 0) tally["requests that got no answer, and were sent again"]++;
    await sleep(RETRY_MS, null, { signal });
  }
}

export async function demand<Of extends Route>(
  soak: Soak,
  client: Client,
  route: Of,
  input: RequestOf<Of> & object,
): Promise<OutputOf<Of>> {
  return outputOf(await insist(soak, client, route, input));
}

/** Two copies race, as after a double tap. Both must succeed, and the audit finds it if both have acted. */
export async function demandTwice<Of extends Route>(
  soak: Soak,
  client: Client,
  route: Of,
  input: RequestOf<Of> & object,
): Promise<OutputOf<Of>> {
  const [output] = await Promise.all([demand(soak, client, route, input), demand(soak, client, route, input)]);
  soak.tally["requests sent twice at once"]++;
  return output;
}

/** Waits for `look` to find something. The providers soon recover for these addresses, and it must come after that. */
export async function outlast<Found>(
  { providers, signal }: Soak,
  addresses: string[],
  what: string,
  look: () => Promise<Found | false | undefined>,
): Promise<Found> {
  const start = Date.now();
  const relapse = providers.recover(addresses, RECOVERY_AFTER_MS);
  for (let found = await look(); ; found = await look()) {
    if (found) {
      relapse();
      return found;
    }
    assert(Date.now() - start < PATIENCE_MS, `${what} never came`);
    await sleep(Math.min(LOOK_EVERY_MS, Date.now() - start), null, { signal });
  }
}
