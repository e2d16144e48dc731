// What a button in a private chat stands for. These are stored, and the button carries only a number.
import type { Secret } from "../../channels/chat/app.ts";
import type { Panel } from "../../channels/chat/panel.ts";
import type { Command, Term } from "../../commands/command.ts";
import type { Submission } from "../../commands/exchange.ts";
import type { Play } from "../../protocol/actions.ts";
import type { HistoryPage } from "../lookback.ts";

/** Each but the name is also the typed command that carries the words. */
export type Writing = "say" | "whisper" | "last words" | "name";

export type MenuName = "move" | "more" | "last-words";

export type Intent =
  | { type: "home"; game?: string }
  /** A step into one of the menus, by the keys of the choices so far. */
  | { type: "menu"; menu: MenuName; path: string[] }
  /** A step in planning the next turn, after the plays so far. */
  | { type: "plan"; plays: Play[]; path: string[] }
  | { type: "submit"; submission: Submission; game?: string }
  | { type: "write"; writing: Writing }
  | { type: "secret"; topic: "role" | "hunch" | "witches" }
  /** A step in making a hunch. */
  | { type: "hunch"; picked: number[] }
  /** What a term means. Stored buttons hold this name. */
  | { type: "lesson"; term: Term }
  | ({ type: "history" } & HistoryPage)
  | { type: "lobby"; command: string }
  /** Without a code, it shows the browsers that have come by the seat's link. */
  | { type: "let-in"; code?: string }
  | { type: "table" | "seat-link" | "games" | "help" | "language" | "new" | "rematch" | "leave" | "unlink" };

export const submitting = (...commands: Command[]): Intent => ({
  type: "submit",
  submission: { kind: "commands", commands },
});

/** These change nothing in a game and depend on no question, so their buttons never go out of date. */
export const isLasting = ({ type }: Intent): boolean =>
  [
    "home",
    "secret",
    "hunch",
    "lesson",
    "table",
    "history",
    "seat-link",
    "let-in",
    "games",
    "help",
    "language",
    "unlink",
  ].includes(type);

/** What a private chat shows next. */
export interface Screen {
  secret?: Secret;
  /** A message of the user's to take out of the chat, where that can be done. */
  erases?: string | null;
  panel: Panel<Intent> | null;
  game: string | null;
  /** The prompt that is open in that game. */
  question: string | null;
  /** The `n` up to which it tells that game's news. */
  tells?: number;
}
