import type { Change } from "../change.ts";
import { wake } from "../clock/sleep.ts";
import type { Member } from "../state.ts";
import { takeSeatBack } from "./presence.ts";

/** Whoever wakes a game has come back to it. Waking one that is awake does nothing, so two people can both tap. */
export function wakeGame(change: Change, by: Member): void {
  if (!change.room.time.sleeping) return;
  if (by.presence.absent === "missed") takeSeatBack(change, by);
  wake(change, by);
}
