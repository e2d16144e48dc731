import { type Decision, decide, type Mind, newMind, observe } from "../../bots/index.ts";
import { type GameState, promptFor, randomStream, secretsOf, tableOf } from "../../engine/index.ts";
import { logFault } from "../../log.ts";
import type { Action, Prompt } from "../../protocol/actions.ts";
import { actionsOf, isOffered } from "../../protocol/options.ts";
import type { Change } from "../change.ts";

function harmlessAction({ options }: Prompt): Action {
  const actions = options.flatMap(actionsOf);
  const action = actions.find(({ type }) => type === "draw" || type === "end" || type === "pass") ?? actions[0];
  if (!action) throw new RangeError("The prompt offers nothing");
  return action;
}

/** What each bot remembers. It is never stored: it is rebuilt from the seat's own events, as a stand-in's must be. */
export class Minds {
  readonly #bySeat = new Map<number, { mind: Mind; cursor: number }>();

  /** A bot that fails makes a harmless move instead, so that it cannot freeze the game. */
  decide(change: Change, game: GameState, seat: number): Decision {
    const prompt = promptFor(game, seat);
    if (!prompt) throw new RangeError("The seat is not asked");
    try {
      const sight = { table: tableOf(game), secrets: secretsOf(game, seat), prompt };
      const decision = decide(this.#caughtUp(change, seat), sight, randomStream(game.key, `bot/${prompt.id}/${seat}`));
      if (!isOffered(prompt.options, decision.action)) throw new RangeError("The bot's action is not offered");
      return decision;
    } catch (error) {
      logFault("bot", error);
      this.#bySeat.delete(seat);
      return { action: harmlessAction(prompt) };
    }
  }

  #caughtUp({ before, log }: Change, seat: number): Mind {
    const { mind, cursor: after } = this.#bySeat.get(seat) ?? { mind: newMind(seat), cursor: 0 };
    const { events, cursor } = log.page(before, seat, after, Number.POSITIVE_INFINITY);
    for (const event of events) observe(mind, event);
    this.#bySeat.set(seat, { mind, cursor });
    return mind;
  }
}
