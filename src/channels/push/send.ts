import { buildPushPayload } from "@block65/webcrypto-web-push";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Device } from "../../protocol/person-routes.ts";
import type { PushMessage } from "../../protocol/push.ts";
import { attempt, httpsUrl, type Outcome, post } from "../outcome.ts";
import type { PushKeys } from "./keys.ts";

const APPLE = /\.push\.apple\.com$/;
const PUSH_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/, // Chromium builds without Google's branding
  /\.push\.services\.mozilla\.com$/,
  /\.notify\.windows\.com$/,
  APPLE,
];

export function isPushEndpoint(endpoint: string): boolean {
  const url = httpsUrl(endpoint);
  return url !== null && PUSH_HOSTS.some((host) => host.test(url.hostname));
}

export interface Push {
  message: PushMessage;
  /** How long the service should keep it for a device that is switched off. */
  ttlSeconds: number;
  /** The server's address, which VAPID gives the service as the sender's contact. */
  origin: string;
}

/** Lets the service replace a push of the same game that is still waiting, without learning the game's id. */
const topicOf = (game: string): string => bytesToHex(sha256(utf8ToBytes(game))).slice(0, 32);

export function sendPush(device: Device, keys: PushKeys, { message, ttlSeconds, origin }: Push): Promise<Outcome> {
  return attempt(async () => {
    // Apple's service is known to refuse topics that the others take. The notification's tag replaces all the same.
    const topic = APPLE.test(new URL(device.endpoint).hostname) ? undefined : topicOf(message.game);
    const { headers, body } = await buildPushPayload(
      { data: JSON.stringify(message), options: { ttl: ttlSeconds, urgency: "high", topic } },
      { ...device, expirationTime: null },
      { ...keys, subject: origin.replace(/^http:/, "https:") },
    );
    return post(device.endpoint, { headers, body });
  });
}
