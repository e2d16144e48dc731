import type { Play } from "../../protocol/actions.ts";
import type { Card, Character, Tryal } from "../../protocol/cards.ts";
import type { Caution } from "../../protocol/orders.ts";

export type SimpleType =
  | "draw"
  | "end"
  | "pass"
  | "confess-free"
  | "scry"
  | "role"
  | "back"
  | "wake"
  | "veto"
  | "silence"
  | "cancel-order"
  | "next-turn";

/** A card of a face-down row: by its place from 1, by its kind, or the only one left. Null when the reply names none. */
export type RowCard = number | Tryal | "last" | null;

/** One command as it was written, before anyone asks whether it is legal. */
export type Phrase =
  | { type: SimpleType }
  | Play
  | { type: "salvage"; card: Card }
  | { type: "character"; character: Character }
  | { type: "kill" | "protect"; seat: number }
  | { type: "reveal" | "confess"; card: RowCard }
  | { type: "caution"; caution: Caution }
  | { type: "say" | "last-words"; text: string };

const SEAT_COMMANDS = new Set(["role", "back", "wake", "veto", "silence", "cancel-order", "say", "last-words"]);

/** Whether it is part of a move or of a standing order. */
export const isAboutMove = ({ type }: Phrase): boolean => !SEAT_COMMANDS.has(type);
