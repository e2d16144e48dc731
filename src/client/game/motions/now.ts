import { useEffect, useReducer } from "preact/hooks";
import type { Game } from "../use-game.ts";

const TICK_MS = 1000;

/** The server's time, for something that must change as it passes though the game does not. */
export function useNow({ now }: Game): number {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now();
}
