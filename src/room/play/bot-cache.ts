import { logFault } from "../../base/log.ts";
import { type Decision, decide, type Mind, newMind, observe } from "../../bots/index.ts";
import { type GameState, promptFor, randomStream, secretsOf, tableOf } from "../../engine/index.ts";
import type { Action, Prompt } from "../../protocol/actions.ts";
import { actionsOf, isOffered } from "../../protocol/options.ts";
import type { Change } from "../change.ts";
import { reaches } from "../storage/entries.ts";

function harmlessAction({ options }: Prompt): Action {
  const actions = options.flatMap(actionsOf);
  const action = actions.find(({ type }) => type === "draw" || type === "end" || type === "pass") ?? actions[0];
  if (!action) throw new RangeError("The prompt offers nothing");
  return action;
}

/** What each bot remembers. It is never stored: it is rebuilt from the seat's own events, as a stand-in's must be. */
export class BotCache {
  #bySeat: Mind[] = [];
  #rowsRead = 0;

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
      this.#rowsRead = 0;
      return { action: harmlessAction(prompt) };
    }
  }

  /** The log is read once for all the seats, or a Night of eleven bots in a room that has just woken would read it eleven times. */
  #caughtUp({ before, log }: Change, seat: number): Mind {
    if (this.#rowsRead === 0) this.#bySeat = before.members.map((_, place) => newMind(place));
    for (const { event, to } of log.after(this.#rowsRead).flatMap(({ noted }) => noted)) {
      for (const mind of this.#bySeat) if (reaches(to, mind.seat)) observe(mind, event);
    }
    this.#rowsRead = before.log.rows;
    const mind = this.#bySeat[seat];
    if (!mind) throw new RangeError("There is no such seat");
    return mind;
  }
}
