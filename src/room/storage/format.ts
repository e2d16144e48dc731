import { Refusal } from "../../base/refusal.ts";
import { NO_OPTIONS } from "../../protocol/rules.ts";
import type { Room } from "../state.ts";
import { fromFormat1 } from "./from-format-1.ts";

/** Raise this with any change to what a room stores, and upgrade the older formats in `openSnapshot`. */
export const ROOM_FORMAT = 2;

export function openSnapshot(format: number, snapshot: string): Room {
  if (format > ROOM_FORMAT) {
    throw new Refusal(
      "newer-format",
      `This game was stored in format ${format}, and this server reads up to ${ROOM_FORMAT}: upgrade it`,
    );
  }
  const room: Room = format === 1 ? fromFormat1(JSON.parse(snapshot)) : JSON.parse(snapshot);
  // A table option that is newer than the game is off, so adding one needs no new format.
  for (const part of [room.settings, room.game]) if (part) part.rules = { ...NO_OPTIONS, ...part.rules };
  return room;
}
