// Waiting for what happens elsewhere. It may be on another device, so the page never goes out of sight and comes back.
import { useEffect } from "preact/hooks";
import { now } from "../api/clock.ts";

const MAIL_LOOKS_AFTER_MS = [2000, 6000, 12_000, 20_000, 60_000];
const LINK_LOOKS_EVERY_MS = 2000;

/** A mail fails, or goes out after all, a moment after it was asked for. Null is when none is awaited. */
export function useAwaitedMail(awaited: string | null, look: () => void): void {
  useEffect(() => {
    const timers = awaited === null ? [] : MAIL_LOOKS_AFTER_MS.map((delay) => setTimeout(look, delay));
    return () => {
      for (const timer of timers) clearTimeout(timer);
    };
  }, [awaited]);
}

export interface ShownLink {
  url: string;
  expires: number;
}

/** Looks for whoever opens a link, for as long as it is shown and works. */
export function useShownLink(link: ShownLink | null, look: () => void, hide: () => void): void {
  useEffect(() => {
    if (!link) return;
    const timer = setInterval(() => (now() > link.expires ? hide() : look()), LINK_LOOKS_EVERY_MS);
    return () => clearInterval(timer);
  }, [link]);
}
