import { useEffect, useRef } from "preact/hooks";

/** What shows that a person, and not just an open tab, is at the page. */
export const ACTIVITY = ["pointerdown", "keydown", "input", "wheel"];

/** Listens on the window, always with the newest handler. */
export function useListener(types: string[], handler: () => void): void {
  const newest = useRef(handler);
  newest.current = handler;
  useEffect(() => {
    const listening = new AbortController();
    for (const type of types) addEventListener(type, () => newest.current(), { signal: listening.signal });
    return () => listening.abort();
  }, [types.join()]);
}
