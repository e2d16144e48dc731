import { clashIn, type Rules } from "../../protocol/rules.ts";
import type { View } from "../../protocol/view.ts";

/** The options as the game would start now. Ghosts, which a rematch inherits, leave when the table has filled up. */
export function rulesNow({ settings: { rules }, seats }: View): Rules {
  return clashIn(rules, seats.length) === "ghosts-players" ? { ...rules, ghosts: false } : rules;
}
