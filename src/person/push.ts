// Turning push on in one of a person's browsers.
import { Refusal } from "../base/refusal.ts";
import { hasUsableKey, newPushKeys } from "../channels/push/keys.ts";
import { pushContact } from "../channels/push/push.ts";
import { isPushEndpoint } from "../channels/push/send.ts";
import type { Language } from "../protocol/language.ts";
import type { Device } from "../protocol/routes/person.ts";
import { type Session, updateBrowser } from "./browsers.ts";
import { addContact } from "./contacts.ts";
import type { PersonEnv } from "./env.ts";
import { browserOf, type Person } from "./records.ts";

/** The public key to subscribe with, made on first use. */
export async function pushKeyOf(env: PersonEnv, session: Session): Promise<string> {
  const fresh = await newPushKeys();
  const person = await updateBrowser(env, session, (browser) => {
    browser.pushKeys ??= fresh;
  });
  return (browserOf(person, session.browser)?.pushKeys ?? fresh).publicKey;
}

export async function addDevice(
  env: PersonEnv,
  { person, browser }: Session,
  device: Device,
  language?: Language,
): Promise<Person> {
  if (!(await hasUsableKey(device))) throw new Refusal("malformed", "keys.p256dh: expected a point on the P-256 curve");
  const keys = browserOf(person, browser)?.pushKeys;
  if (!keys) throw new Refusal("wrong-moment", "Ask for the push key first, and subscribe with it");
  if (!isPushEndpoint(device.endpoint)) {
    throw new Refusal(
      "unknown-service",
      "Push goes only over HTTPS to Google's, Mozilla's, Apple's or Microsoft's service",
    );
  }
  return addContact(env, person, pushContact(device, keys), language ?? person.language ?? "en", browser);
}
