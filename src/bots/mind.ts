import type { AnyEvent } from "../protocol/events.ts";
import type { GameEvent } from "../protocol/game-events.ts";
import type { Table } from "../protocol/table.ts";
import { type Belief, beliefBefore, update } from "./belief/belief.ts";
import { STYLE, type Style } from "./style.ts";

/** One seat's memory of a game. It follows from that seat's events, so it need never be stored. */
export interface Mind {
  seat: number;
  style: Style;
  /** Events wait here until a decision, whose table tells how long the rows were at the start. */
  unread: GameEvent[];
  belief: Belief | null;
}

export function newMind(seat: number, style: Style = STYLE): Mind {
  return { seat, style, unread: [], belief: null };
}

/** Takes the seat's own events, in order. */
export function observe(mind: Mind, event: AnyEvent): void {
  switch (event.type) {
    case "dawn":
    case "cat-given":
    case "turn":
    case "turn-missed":
    case "played":
    case "scried":
    case "revealed":
    case "died":
    case "conspiracy":
    case "night-pick":
    case "morning":
    case "dealt":
    case "passed":
    case "witches-met":
      mind.unread.push(event);
  }
}

/** The mind's belief with every observed event taken in. `table` is where those events have led. */
export function currentBelief(mind: Mind, table: Table): Belief {
  mind.belief ??= beliefBefore(mind.unread, table);
  for (const event of mind.unread.splice(0)) update(mind.belief, event, mind.style);
  return mind.belief;
}
