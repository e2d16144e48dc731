// What a component needs of the window and of time passing.
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

/** What shows that a person, and not just an open tab, is at the page. */
export const ACTIVITY = ["pointerdown", "keydown", "input", "wheel"];

/** Listens on the window, always with the newest handler. */
export function useListener<Type extends keyof WindowEventMap>(
  types: Type[],
  handler: (event: WindowEventMap[Type]) => void,
): void;
export function useListener(types: string[], handler: () => void): void;
export function useListener(types: string[], handler: (event: Event) => void): void {
  const newest = useRef(handler);
  newest.current = handler;
  useEffect(() => {
    const listening = new AbortController();
    for (const type of types) addEventListener(type, (event) => newest.current(event), { signal: listening.signal });
    return () => listening.abort();
  }, [types.join()]);
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches;
}

/** For state that lives outside the component. The count of redraws can serve as a key. */
export const useRedraw = (): [count: number, redraw: () => void] => useReducer<number, void>((count) => count + 1, 0);

/** For something that must change as time passes, though the game does not. */
export function useTicking(everyMs = 1000): void {
  const [, redraw] = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** Fetches a script once the component has been painted. An effect alone does not wait for a frame that is slow to come. */
export function usePrefetch(load: () => unknown): void {
  useLayoutEffect(() => void requestAnimationFrame(() => setTimeout(load)), []);
}
