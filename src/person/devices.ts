import { Refusal } from "../base/refusal.ts";
import { hasUsableKey } from "../channels/push/keys.ts";
import { isPushEndpoint } from "../channels/push/send.ts";
import type { Env } from "../env.ts";
import type { Language } from "../protocol/language.ts";
import type { Device } from "../protocol/person-routes.ts";
import { tellGames } from "./games.ts";
import { amendPerson, personNamed, readPerson, unwrap } from "./objects.ts";
import type { Person } from "./records.ts";

export async function addDevice(env: Env, id: string, device: Device, language: Language | undefined): Promise<Person> {
  if (!(await hasUsableKey(device))) throw new Refusal("malformed", "keys.p256dh: expected a point on the P-256 curve");
  const before = await readPerson(env, id);
  if (!before.pushKeys) throw new Refusal("wrong-moment", "Ask for the push key first, and subscribe with it");
  if (!isPushEndpoint(device.endpoint)) {
    throw new Refusal(
      "unknown-service",
      "Push goes only over HTTPS to Google's, Mozilla's, Apple's or Microsoft's service",
    );
  }
  const person = await unwrap(personNamed(env, id).addDevice(device, language ?? before.language ?? "en"));
  return tellGames(env, id, person);
}

/** Without an endpoint, all of them. */
export async function removeDevices(env: Env, id: string, endpoint: string | undefined): Promise<Person> {
  const removing =
    endpoint === undefined ? amendPerson(env, id, { devices: [] }) : unwrap(personNamed(env, id).dropDevice(endpoint));
  return tellGames(env, id, await removing);
}
