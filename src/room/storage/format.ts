import { Refusal } from "../../base/refusal.ts";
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
  return format === 1 ? fromFormat1(JSON.parse(snapshot)) : JSON.parse(snapshot);
}
