import type { GameEvent } from "../../protocol/game-events.ts";
import { type Change, tell } from "../change.ts";
import { livingPeople, memberAt } from "../members.ts";
import type { Member, Room } from "../state.ts";
import { syncClock } from "./clock.ts";

const IDLE_ROUNDS = 2;

export function noteActivity(room: Room): void {
  for (const member of room.members) member.time.idleTurns = 0;
}

/** Puts the game to sleep when a turn comes to a seat that has had two already since a person last moved. */
export function countIdleTurns(change: Change, events: GameEvent[]): void {
  const { room } = change;
  for (const event of events) {
    // Someone who has sat in the Stocks all that while has had no chance to move.
    if (event.type !== "turn") continue;
    const isAbandoned = memberAt(room, event.seat).time.idleTurns++ >= IDLE_ROUNDS;
    if (
      isAbandoned &&
      room.settings.turnSeconds !== null &&
      livingPeople(room).some(({ time }) => time.idleTurns > 0)
    ) {
      room.time.sleeping = true;
      tell(change, { type: "slept" });
    }
  }
}

export function wake(change: Change, by: Member): void {
  const { room } = change;
  if (!room.time.sleeping) return;
  room.time.sleeping = false;
  noteActivity(room);
  // The turn that is open is the first of the next two rounds.
  memberAt(room, room.game?.turn ?? 0).time.idleTurns = 1;
  tell(change, { type: "woke", by: by.name });
  syncClock(change);
}
