// What a channel hands to a room, and what it gets back. Both cross RPC, so they are plain data.
import type { Language } from "../protocol/language.ts";
import type { View } from "../protocol/view.ts";
import type { Command } from "./command.ts";

/** A member by id, or whichever member this person follows. */
export type Sender = number | { person: string };

export interface Typed {
  kind: "text";
  text: string;
  /** The prompt that the sender was looking at, or null if there was none. Left out, it is the one that is open. */
  prompt?: string | null;
  /** The guess that the sender was looking at, or null if there was none. Left out, it is their latest. */
  guess?: number | null;
  /** The newest motion that the sender knew of, or null if none was open. Left out, they know of all. */
  motion?: number | null;
  /** It helps to recognise a signature, and proves nothing. */
  senderName?: string;
}

export type Submission =
  | Typed
  /** From a button. All of them are carried out, or none. */
  | { kind: "commands"; commands: Command[] }
  /** From the buttons under a guess. */
  | { kind: "confirm"; guess: number; yes: boolean };

export type Lines = Record<Language, string[]>;

export interface Receipt {
  /** `guess`: nothing is done until the sender confirms. `repeat`: this delivery has come before, and has no lines. */
  status: "done" | "guess" | "refused" | "repeat";
  /** What to confirm, if the status is `guess`. */
  guess: number | null;
  /** What was carried out, or is guessed. */
  commands: Command[];
  /** The public events that a public move set off. */
  story: Lines;
  /** Plain text that names no role, so it may rest in a notification. */
  lines: Lines;
  /** What the sender asked to be shown, and nobody else may see. */
  secret: Lines;
  /** The sender's view afterwards. */
  view: View;
}
