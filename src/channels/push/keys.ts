import type { Device } from "../../protocol/routes/person.ts";

/** A VAPID pair in base64url. Each browser has its own, so the server needs no secret and no shared object. */
export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

export async function newPushKeys(): Promise<PushKeys> {
  const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, ["sign", "verify"]);
  if (!("privateKey" in pair)) throw new Error("ECDSA gave no key pair");
  const point = await crypto.subtle.exportKey("raw", pair.publicKey);
  const secret = await crypto.subtle.exportKey("jwk", pair.privateKey);
  if (!(point instanceof ArrayBuffer) || secret instanceof ArrayBuffer || !secret.d) {
    throw new Error("the key pair was exported in the wrong form");
  }
  const publicKey = new Uint8Array(point).toBase64({ alphabet: "base64url", omitPadding: true });
  return { publicKey, privateKey: secret.d };
}

/** Whether anything can be encrypted for this device: its key must be a point on the curve. */
export async function hasUsableKey({ keys }: Device): Promise<boolean> {
  try {
    const point = Uint8Array.fromBase64(keys.p256dh, { alphabet: "base64url" });
    await crypto.subtle.importKey("raw", point, { name: "ECDH", namedCurve: "P-256" }, false, []);
    return true;
  } catch {
    return false;
  }
}
