// Seats that can be reached, and the check that one which leaves its question open is told of it.
import { randomUUID } from "node:crypto";
import { request } from "undici";
import type { Prompt } from "../../src/protocol/actions.ts";
import { gameRoutes as routes } from "../../src/protocol/routes/game.ts";
import { personRoutes } from "../../src/protocol/routes/person.ts";
import { reminderRoutes } from "../../src/protocol/routes/reminders.ts";
import { reminders } from "../../src/text/en/reminders.ts";
import type { Client } from "../local-client.ts";
import type { Message } from "./providers.ts";
import { demand, outlast } from "./requests.ts";
import { DEVICE_KEYS } from "./services.ts";
import type { Soak } from "./tally.ts";

export interface Reach {
  addresses: string[];
  /** A mention in a LINE group takes the place of a push. */
  mention?: { group: string; user: string };
}

async function confirmedAddress(soak: Soak, seat: Client, ask: (email: string) => Promise<unknown>): Promise<string> {
  const email = `${randomUUID()}@example.com`;
  await ask(email);
  await outlast(soak, [email], `The confirmation of an address in ${seat.id}`, async () => {
    const [path] = soak.providers.messagesTo(email).flatMap(({ text }) => text.match(/\/api\/mail\/confirm\S+/) ?? []);
    if (!path) return false;
    await request(soak.origin + path, { method: "POST", signal: soak.signal })
      .then(({ body }) => body.dump())
      .catch(() => null);
    return (await demand(soak, seat, reminderRoutes.reminders, {})).channels.includes("mail");
  });
  return email;
}

export async function reachByMail(soak: Soak, seat: Client): Promise<Reach> {
  const ask = (email: string): Promise<unknown> =>
    demand(soak, seat, reminderRoutes.setSeatEmail, { email, language: "en" });
  return { addresses: [await confirmedAddress(soak, seat, ask)] };
}

/** Push tells this seat first. A push service's refusal is final, so mail stands behind it. */
export async function reachByPush(soak: Soak, seat: Client): Promise<Reach> {
  const browser = { origin: seat.origin, id: seat.id, cookies: new Map<string, string>() };
  const endpoint = `https://fcm.googleapis.com/fcm/send/${randomUUID()}`;
  await demand(soak, browser, personRoutes.pushKey, {});
  const { url } = await demand(soak, seat, routes.makeLink, {});
  await demand(soak, browser, routes.openLink, { requestId: randomUUID(), link: url.replace(/.*#seat=/, "") });
  await demand(soak, browser, personRoutes.addDevice, { endpoint, keys: DEVICE_KEYS, language: "en" });
  await demand(soak, browser, personRoutes.setFirstChannel, { channel: "push" });
  const ask = (email: string): Promise<unknown> =>
    demand(soak, browser, personRoutes.setEmail, { email, language: "en" });
  return { addresses: [endpoint, await confirmedAddress(soak, seat, ask)] };
}

/** Whether a message that came after `since` puts a question of this kind to the seat. */
export function wasTold(
  messagesTo: (address: string) => Message[],
  { addresses, mention }: Reach,
  kind: Prompt["kind"],
  since: number,
): boolean {
  const has = (address: string, words: string): boolean =>
    messagesTo(address).some(({ at, text }) => at >= since && text.includes(words));
  const headings = [reminders.asked[kind], ...(kind === "turn" ? [reminders.finishTurn] : [])];
  if (mention && has(mention.group, mention.user)) return true;
  return addresses.some((address) => headings.some(({ headline }) => has(address, headline)));
}

/** Does nothing until the seat has been told of its question, which opened after `since`. */
export async function awaitReminder(
  soak: Soak,
  seat: Client,
  reach: Reach,
  prompt: Prompt,
  since: number,
): Promise<void> {
  const isTold = (): boolean => wasTold((address) => soak.providers.messagesTo(address), reach, prompt.kind, since);
  const what = `A reminder of ${prompt.id} (${prompt.kind}) of ${seat.id} at ${reach.addresses.join(" or ")}`;
  // The rules close some questions by themselves.
  const isClosed = async (): Promise<boolean> => (await demand(soak, seat, routes.view, {})).prompt?.id !== prompt.id;
  await outlast(soak, reach.addresses, what, async () => isTold() || (await isClosed()));
  soak.tally["questions left open until their seat was told"] += Number(isTold());
}
