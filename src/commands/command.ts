// What a player can ask of a game from outside the page, by typed words or by a button. Plain data, so it can be stored.
import type { Action, Confession, Play } from "../protocol/actions.ts";
import type { Card, Character, Colour, Tryal } from "../protocol/cards.ts";
import type { Claim } from "../protocol/claims.ts";
import type { Circle } from "../protocol/events.ts";
import type { ProposalRequest } from "../protocol/motions.ts";
import type { TurnOrder } from "../protocol/orders.ts";
import type { TableOption } from "../protocol/rules.ts";
import type { ProseId } from "../text/en/rules.ts";
import type { ConceptId } from "../text/en/teaching.ts";

/** Each names the prompt that it answers, and is refused once that has closed. */
export type MoveCommand =
  /** One action, as on the page. A turn stays open after a play. */
  | { type: "move"; prompt: string; action: Action; confession?: Confession }
  /** A whole turn: the cards in order, any forced Tryal at random, then the turn's end. */
  | { type: "plays"; prompt: string; plays: Play[] }
  /** A whole turn of Parris's. */
  | { type: "salvage"; prompt: string; cards: Card[] };

/** `role`, `hunch` and `witches` (the allies' picks and whispers) are answered in a receipt's `secret` part. */
export type Topic = "role" | "hunch" | "witches" | "hand" | "status" | "help";

/** What can be explained. `rules` is the primer, and `cards` and `characters` list them all. */
export type Term =
  "rules" | "cards" | "characters" | ProseId | Card | Tryal | Character | Colour | TableOption | ConceptId;

export type Show = { type: "show"; topic: Topic } | { type: "show"; topic: "rules"; term: Term };

export type Command =
  | MoveCommand
  /** Null takes the standing order back. */
  | { type: "order"; order: TurnOrder | null }
  /** Empty last words waive them. */
  | { type: "say"; channel: Exclude<Circle, "witches">; text: string }
  /** Open to every living player at Dawn and Night, with one receipt for all. Only a witch's reaches anyone. */
  | { type: "whisper"; text: string }
  | { type: "claim"; claim: Claim }
  /** It takes the place of any earlier one. */
  | { type: "hunch"; seats: number[] }
  /** Whether a dead player is told of the big moments. */
  | { type: "moments"; wanted: boolean }
  | { type: "vote"; motion: number; agree: boolean }
  | { type: "propose"; proposal: ProposalRequest }
  | { type: "presence"; presence: "here" | "away" }
  | { type: "wake" }
  | Show;

/** It shows what is no secret and changes nothing, so a wrong guess at it costs nothing. */
export const isHarmless = (command: Command): boolean =>
  command.type === "show" && !["role", "hunch", "witches"].includes(command.topic);

export const isMove = (command: Command): command is MoveCommand => "prompt" in command;
