import type { LoggedEvent } from "../../../protocol/events.ts";
import { isPublic } from "../../../text/narrate.ts";

export const isNews = (event: LoggedEvent): boolean => isPublic(event) && !event.late;

export type Spoken = Extract<LoggedEvent, { type: "message" | "claim" | "remark" }>;

export const isSpoken = (event: LoggedEvent): event is Spoken => ["message", "claim", "remark"].includes(event.type);

export const speakerOf = (event: Spoken, names: readonly string[]): string =>
  event.type === "message" ? event.name : (names[event.seat] ?? "");
