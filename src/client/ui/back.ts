// Back closes what is open before it leaves the screen: each open sheet has an entry of its own in the history.
import { useLayoutEffect, useRef } from "preact/hooks";

const closers: (() => void)[] = [];
let rewinding = false;

/** How many of the history's entries, up to the current one, stand for something open. */
export const openEntries = (): number => history.state?.open ?? 0;

/** A sheet that has just closed takes its entry back a moment later, and would take any newer one with it. */
export function afterRewinding(change: () => void): void {
  if (rewinding) addEventListener("popstate", change, { once: true });
  else change();
}

function matchHistory(): void {
  if (rewinding) return;
  rewinding = openEntries() > closers.length;
  if (rewinding) history.go(closers.length - openEntries());
  for (let open = openEntries() + 1; open <= closers.length; open++) history.pushState({ open }, "");
}

addEventListener("popstate", () => {
  if (!rewinding) for (const close of closers.slice(openEntries()).reverse()) close();
  rewinding = false;
  setTimeout(matchHistory);
});
// A reload keeps the entries, but nothing that was open.
matchHistory();

/** For as long as it is rendered, Back calls `onBack` and stays on the screen. */
export function BackStop({ onBack }: { onBack(): void }): null {
  const newest = useRef(onBack);
  newest.current = onBack;
  useLayoutEffect(() => {
    const closer = (): void => newest.current();
    closers.push(closer);
    // After the whole render, so that a sheet which replaces another takes over its entry.
    queueMicrotask(matchHistory);
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      queueMicrotask(matchHistory);
    };
  }, []);
  return null;
}
