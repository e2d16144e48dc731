// Those who play the simulated games.
import * as current from "../../src/bots/index.ts";
import type { Random } from "../../src/engine/index.ts";
import type { Action } from "../../src/protocol/actions.ts";
import type { AnyEvent } from "../../src/protocol/events.ts";
import { baselineAction } from "./baseline.ts";
import type { Strategy } from "./match.ts";

export interface Bots<Mind> {
  newMind(seat: number): Mind;
  observe(mind: Mind, event: AnyEvent): void;
  chooseAction(mind: Mind, sight: current.Sight, dice: Random): Action;
}

/** Keeps a mind for each seat, and reminds it of its own vote as the room does. */
export function strategyOf<Mind>({ newMind, observe, chooseAction }: Bots<Mind>): Strategy {
  return (match) => {
    const seats = new Map<number, { mind: Mind; cursor: number; vote?: number }>();
    return (sight) => {
      const { seat } = sight.secrets;
      const kept = seats.get(seat) ?? { mind: newMind(seat), cursor: 0 };
      seats.set(seat, kept);
      for (const event of match.eventsOf(seat, kept.cursor)) observe(kept.mind, event);
      kept.cursor = match.told.length;
      const pick = sight.prompt.kind === "confession" ? kept.vote : undefined;
      const action = chooseAction(kept.mind, { ...sight, pick, ownsSeat: true }, match.dice);
      if (action.type === "night") kept.vote = action.kill;
      return action;
    };
  };
}

export const bots = strategyOf(current);

export const baseline: Strategy = (match) => (sight) => baselineAction(sight, match.dice);

const CONDUCT = new Set<AnyEvent["type"]>(["turn", "played", "cat-given", "night-pick", "scried"]);

/** Bots that go by the cards turned up and ignore what anyone does, so that no bluff can work on them. */
export const unfoolable = strategyOf({
  ...current,
  observe: (mind, event) => CONDUCT.has(event.type) || current.observe(mind, event),
});
