// What a room must have another object do. It is stored with its cause and tried until it succeeds, so it must be safe to repeat.
import type { AnyEvent } from "../../protocol/events.ts";
import type { Change } from "../change.ts";
import type { GameStore } from "../game-store.ts";

export const ERRANDS: Record<string, (store: GameStore) => Promise<void>> = {};

/** Runs in every change, with what everyone is told in it. */
export function errandsFor(_change: Change, _events: AnyEvent[]): void {}
