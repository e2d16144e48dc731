import type { Language } from "./language.ts";

/** What the service worker finds inside a push. */
export interface PushMessage {
  title: string;
  body: string;
  language: Language;
  /** A tap opens this game, and a newer push of the same game replaces the older. */
  game: string;
}
