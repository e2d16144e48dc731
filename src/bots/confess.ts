// Turning up one's own Tryals: by confession, or for one's own Black Cat.
import type { Action } from "../protocol/actions.ts";
import type { Tryal } from "../protocol/cards.ts";
import type { Secrets } from "../protocol/table.ts";
import { happens } from "./choose.ts";
import { riskTonight } from "./night.ts";
import type { Stance } from "./stance.ts";

/** The place of the Tryal that is cheapest to show. A witch is glad to be rid of the Constable. */
export function cheapestTryal({ team, tryals }: Secrets): number {
  const order: Tryal[] = team === "witches" ? ["constable", "not-witch"] : ["not-witch", "constable"];
  return order.map((tryal) => tryals.indexOf(tryal)).find((index) => index >= 0) ?? 0;
}

/** Whether a townsperson in this seat would pay a Tryal to be safe tonight. */
function isWorthATryal(stance: Stance, risk: number): boolean {
  const { town } = stance.style;
  return risk >= (stance.me.hidden === 2 ? town.confessNearlyOut : town.confessFrom);
}

export function confessionAction(stance: Stance, offered: Action[]): Action {
  const { me, table, secrets, style, dice } = stance;
  if (table.gavel === me.seat || me.front.includes("asylum")) return { type: "pass" };
  const free = offered.find((action) => action.type === "confess-free");
  if (free) return free;

  const index = cheapestTryal(secrets);
  const isFatal = secrets.tryals.length === 1 || secrets.tryals[index] === "witch";
  if (isFatal || !isWorthATryal(stance, riskTonight(stance))) return { type: "pass" };
  if (secrets.team === "town") return { type: "confess", index };
  // A witch is in no danger, and confesses only so as not to stand out.
  const { holderConfesses, formerHolderConfesses } = style.witches;
  const chance = secrets.tryals.includes("witch") ? holderConfesses : formerHolderConfesses;
  return happens(dice, chance) ? { type: "confess", index } : { type: "pass" };
}
