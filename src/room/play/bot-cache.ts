import { logFault } from "../../base/log.ts";
import { chooseAction, type Mind, newMind, observe } from "../../bots/index.ts";
import { type GameState, promptFor, randomStream, secretsOf, tableOf } from "../../engine/index.ts";
import type { Action, Prompt } from "../../protocol/actions.ts";
import { actionsOf, isOffered } from "../../protocol/options.ts";
import type { Change } from "../change.ts";
import { type LogEntry, reaches } from "../storage/entries.ts";

function harmlessAction({ options }: Prompt): Action {
  const actions = options.flatMap(actionsOf);
  const action = actions.find(({ type }) => type === "draw" || type === "end" || type === "pass") ?? actions[0];
  if (!action) throw new RangeError("The prompt offers nothing");
  return action;
}

function readInto(minds: Mind[], entries: LogEntry[]): void {
  for (const { event, to } of entries.flatMap(({ noted }) => noted)) {
    for (const mind of minds) if (reaches(to, mind.seat)) observe(mind, event);
  }
}

/** What each bot remembers. It is never stored: it is rebuilt from the seat's own events, as a stand-in's must be. */
export class BotCache {
  #bySeat: Mind[] = [];
  /** Whom each seat last voted to kill. */
  readonly #votes = new Map<number, number>();
  #rowsRead = 0;

  /** A bot that fails makes a harmless move instead, so that it cannot freeze the game. */
  actionFor(change: Change, game: GameState, seat: number): Action {
    const prompt = promptFor(game, seat);
    if (!prompt) throw new RangeError("The seat is not asked");
    try {
      const { botTalk, members } = change.room;
      const mind = this.mindOf(change, seat);
      const named = botTalk.whispers?.question === game.question ? botTalk.whispers.pick : null;
      const sight = {
        table: tableOf(game),
        secrets: secretsOf(game, seat),
        prompt,
        pick: prompt.kind === "confession" ? this.#votes.get(seat) : (named ?? undefined),
        ownsSeat: members[seat]?.bot ?? false,
      };
      const action = chooseAction(mind, sight, randomStream(game.key, `bot/${prompt.id}/${seat}`));
      if (!isOffered(prompt.options, action)) throw new RangeError("The bot's action is not offered");
      return action;
    } catch (error) {
      logFault("bot", error);
      this.#rowsRead = 0;
      return harmlessAction(prompt);
    }
  }

  /** With all that the seat has been told, in this change too. */
  mindOf(change: Change, seat: number): Mind {
    this.#catchUp(change);
    const kept = this.#bySeat[seat];
    if (!kept) throw new RangeError("There is no such seat");
    if (change.entries.every(({ noted }) => noted.length === 0)) return kept;
    // A change can still be dropped, so what it tells goes into a copy.
    const mind = newMind(seat);
    for (const event of kept.events) observe(mind, event);
    readInto([mind], change.entries);
    return mind;
  }

  /** The log is read once for all the seats, or a Night of eleven bots in a room that has just woken would read it eleven times. */
  #catchUp({ before, log }: Change): void {
    if (this.#rowsRead === 0) this.#bySeat = before.members.map((_, place) => newMind(place));
    const entries = log.after(this.#rowsRead);
    readInto(this.#bySeat, entries);
    for (const input of entries.map(({ move }) => move?.input)) {
      if (input?.type === "move" && input.action.type === "night") this.#votes.set(input.seat, input.action.kill);
    }
    this.#rowsRead = before.log.rows;
  }
}
