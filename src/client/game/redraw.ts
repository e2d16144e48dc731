import { useEffect, useReducer } from "preact/hooks";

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
