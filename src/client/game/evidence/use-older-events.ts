import { useEffect } from "preact/hooks";
import type { Game } from "../use-game.ts";

/** Reads the log backwards for as long as it is wanted. What fails is tried again when the connection is back. */
export function useOlderEvents({ events, readOlderEvents, offline }: Game, wanted: boolean): void {
  useEffect(() => {
    if (wanted && !offline) readOlderEvents?.().catch(() => {});
  }, [wanted, offline, events[0]?.n]);
}
