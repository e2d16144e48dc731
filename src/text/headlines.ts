// The big moments of a game, as the Town Crier calls them out. All of it is made from public facts. The page has its own
// way to show them, and loads none of this.
import type { Tryal } from "../protocol/cards.ts";
import type { AnyEvent } from "../protocol/events.ts";
import { type Cast, nameAt } from "./cast.ts";

export type Occasion =
  "nightfall" | "conspiracy" | "murder" | "spared" | "wounded" | "witch-found" | "last-tryal" | "matchmaker";

export interface CriesText {
  /** The wordings, which are used in turn. `name` is whom it befell. */
  headlines: Record<Occasion, (name: string) => string[]>;
  /** The rule behind it, for someone who does not know the rules. */
  why: Partial<Record<Occasion, (name: string) => string>>;
  /** The Witch and Constable cards that a death turned up. */
  alsoHeld(name: string, tryals: Tryal[]): string;
  lastWords(name: string): string;
}

const DEATHS = {
  "witch-card": "witch-found",
  "last-tryal": "last-tryal",
  night: "murder",
  matchmaker: "matchmaker",
} as const;

export function occasionOf(event: AnyEvent): Occasion | null {
  if (event.type === "died") return DEATHS[event.cause];
  if (event.type === "conspiracy") return "conspiracy";
  if (event.type === "drew-black") return event.card === "night" ? "nightfall" : null;
  if (event.type !== "night-pick" || event.outcome === "killed" || event.outcome === "already-dead") return null;
  return event.outcome === "wounded" ? "wounded" : "spared";
}

export interface Headline {
  occasion: Occasion;
  title: string;
  /** Why it happened, and what else it brought to light. */
  notes: string[];
}

/** Null unless it is a big moment. `wording` goes up by one with each of a game's like occasions. */
export function headlineOf(text: CriesText, event: AnyEvent, cast: Cast, wording: number): Headline | null {
  const occasion = occasionOf(event);
  if (!occasion) return null;
  const name = "seat" in event && event.seat !== null ? nameAt(cast, event.seat) : "";
  const wordings = text.headlines[occasion](name);
  const held = event.type === "died" ? event.tryals.filter((tryal) => tryal !== "not-witch") : [];
  return {
    occasion,
    title: wordings[wording % wordings.length] ?? "",
    notes: [text.why[occasion]?.(name) ?? [], held.length > 0 ? text.alsoHeld(name, held) : []].flat(),
  };
}

/** Where a game starts among the wordings, so that a group's next game does not sound like its last. */
export const firstWording = (game: string): number => [...game].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
