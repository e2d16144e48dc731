// What a Player object stores. A change to these shapes needs a new format: see store.ts.

import { newKey } from "../base/signing.ts";
import type { Mail } from "../channels/mail/send.ts";
import type { PushKeys } from "../channels/push/keys.ts";
import type { Language } from "../protocol/language.ts";
import type { Device } from "../protocol/person-routes.ts";

export interface ConfirmedAddress {
  address: string;
  /** The token of the address's unsubscribe link. */
  unsubscribe: string;
}

/** Whoever holds one browser's cookie, or one seat for which a program gave an address. */
export interface Person {
  /** Signs confirmation links. */
  secret: string;
  language: Language | null;
  email: ConfirmedAddress | null;
  pendingEmail: string | null;
  confirmationsAskedAt: number[];
  /** The address for which this browser has asked for a sign-in link. */
  signingIn: string | null;
  /** The address whose sign-in link this browser has opened. */
  signedIn: string | null;
  devices: Device[];
  pushKeys: PushKeys | null;
  /** Ids, oldest first. */
  games: string[];
}

/** A confirmation or sign-in mail that has not gone out yet. */
export interface Letter {
  id: string;
  mail: Mail;
  due: number;
  expires: number;
  failures: number;
}

/** All that is known of one address. It is named by a hash, and holds the address only while a letter waits. */
export interface Mailbox {
  /** Signs sign-in and unsubscribe links. */
  secret: string;
  /** Persons whose reminders come here. Anyone can become one by talking the address's owner into a click. */
  owners: string[];
  /** Persons who have shown that they read this mail, and so may have the owners' seats. */
  readers: string[];
  unansweredAt: number[];
  letters: Letter[];
}

export const newPerson = (): Person => ({
  secret: newKey(),
  language: null,
  email: null,
  pendingEmail: null,
  confirmationsAskedAt: [],
  signingIn: null,
  signedIn: null,
  devices: [],
  pushKeys: null,
  games: [],
});

export const newMailbox = (): Mailbox => ({ secret: newKey(), owners: [], readers: [], unansweredAt: [], letters: [] });
