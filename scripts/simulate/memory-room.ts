// The room's own clocks, orders and absence rules, with its storage and its alarm left out.
import "temporal-polyfill/global";
import { hashOf } from "../../src/base/signing.ts";
import type { SettingsChange } from "../../src/protocol/settings.ts";
import { beginChange, type Change } from "../../src/room/change.ts";
import { runningDeadline } from "../../src/room/clock/clock.ts";
import { emptyRoom } from "../../src/room/lobby/create.ts";
import { join } from "../../src/room/lobby/seats.ts";
import { start } from "../../src/room/lobby/start.ts";
import { newRoomDeal } from "../../src/room/lobby/state.ts";
import { memberAt } from "../../src/room/members.ts";
import { answerAutomatically, automaticAnswers } from "../../src/room/play/automatic.ts";
import { BotCache } from "../../src/room/play/bot-cache.ts";
import { passDeadline } from "../../src/room/play/deadline.ts";
import type { Room } from "../../src/room/state.ts";
import type { LogEntry } from "../../src/room/storage/entries.ts";

export class MemoryRoom {
  room: Room;
  readonly entries: LogEntry[] = [];
  readonly #standIns = new BotCache();

  /** A game of people, started at `now`. */
  constructor(seed: string, players: number, settings: SettingsChange, now: number) {
    const empty = emptyRoom({ id: seed, origin: "", settings }, now);
    this.room = { ...empty, secret: hashOf(`${seed}/secret`), deal: newRoomDeal(hashOf(seed)) };
    this.change(now, (change) => {
      for (let seat = 0; seat < players; seat++) join(change, `Player ${seat}`, undefined);
    });
    this.change(now, (change) => start(change, memberAt(change.room, 0), {}));
  }

  change(now: number, edit: (change: Change) => void): void {
    const log = { after: (rows: number) => this.entries.slice(rows), withSecrets: () => [] };
    const change = beginChange(this.room, { log, now, limitsRates: false });
    edit(change);
    this.entries.push(...change.entries);
    change.room.log.rows = this.entries.length;
    this.room = change.room;
  }

  /** When the alarm would ring. */
  nextDue(): number {
    const answers = automaticAnswers(this.room).map(({ at }) => at);
    return Math.min(...answers, runningDeadline(this.room) ?? Number.POSITIVE_INFINITY);
  }

  /** Does the first thing that is due: an automatic answer comes before the deadline. */
  ring(now: number): "answer" | "deadline" {
    const hasAnswer = automaticAnswers(this.room).some(({ at }) => at <= now);
    this.change(now, (change) => (hasAnswer ? answerAutomatically(change, this.#standIns) : passDeadline(change)));
    return hasAnswer ? "answer" : "deadline";
  }
}
