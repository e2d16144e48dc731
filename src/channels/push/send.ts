import { encryptNotification, vapidHeaders } from "@block65/webcrypto-web-push";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { hashOf } from "../../base/signing.ts";
import type { PushMessage } from "../../protocol/push.ts";
import type { Device } from "../../protocol/routes/person.ts";
import { attempt, httpsUrl, post, resultOf, type SendResult } from "../sending.ts";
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
const topicOf = (game: string): string => hashOf(game).slice(0, 32);

/**
 * Every push is padded to one length, so that its size says nothing. Firefox for Android takes 4,096 bytes after
 * base64, and the library's own padding is past that.
 */
const PADDED_BYTES = 2400;

function padded(message: PushMessage): Uint8Array {
  const json = utf8ToBytes(JSON.stringify(message));
  const bytes = new Uint8Array(Math.max(PADDED_BYTES, json.length)).fill(" ".charCodeAt(0));
  bytes.set(json);
  return bytes;
}

export function sendPush(device: Device, keys: PushKeys, { message, ttlSeconds, origin }: Push): Promise<SendResult> {
  return attempt(async () => {
    const subscription = { ...device, expirationTime: null };
    const vapid = await vapidHeaders(subscription, { ...keys, subject: origin.replace(/^http:/, "https:") });
    const headers = {
      ...vapid.headers,
      ttl: String(ttlSeconds),
      urgency: "high",
      // Apple's service is known to refuse topics that the others take.
      ...(!APPLE.test(new URL(device.endpoint).hostname) && { topic: topicOf(message.game) }),
      "content-encoding": "aes128gcm",
      "content-type": "application/octet-stream",
    };
    const body = await encryptNotification(subscription, padded(message), { pad: false });
    // Microsoft's service says 406 where the others say 429.
    return post(device.endpoint, { headers, body }, (response) => resultOf(response, [406]));
  });
}
