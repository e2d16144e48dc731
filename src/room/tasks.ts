import { logFault } from "../base/log.ts";
import { agendaOf, TASKS, type Task } from "./agenda.ts";
import type { GameStore } from "./game-store.ts";
import { deliver } from "./outbox/deliver.ts";
import { answerAutomatically } from "./play/automatic.ts";
import type { BotCache } from "./play/bot-cache.ts";
import { passDeadline } from "./play/deadline.ts";

const RETRY_MS = 10_000;

function run(task: Task, store: GameStore, botCache: BotCache): void | Promise<void> {
  switch (task) {
    case "answer":
      return store.change((change) => answerAutomatically(change, botCache));
    case "deadline":
      return store.change(passDeadline);
    case "table":
      // Every change settles the motions and offers whose time has come.
      return store.change(() => {});
    case "outbox":
      return deliver(store);
    case "erase":
      return store.erase();
  }
}

/**
 * Does what is due. The agenda is read afresh for each task, so running twice or late is safe.
 * A task that fails holds up no other, and is tried again for as long as it takes: the runtime would give up after six tries.
 */
export async function runDueTasks(store: GameStore, botCache: BotCache): Promise<void> {
  let retryAt = 0;
  store.alarm.noteFired();
  for (const task of TASKS) {
    try {
      const due = store.exists ? agendaOf(store.room, store.env, store.leases)[task] : null;
      if (due !== null && due <= Date.now()) await run(task, store, botCache);
    } catch (error) {
      logFault(task, error);
      retryAt = Date.now() + RETRY_MS;
    }
  }
  store.setAlarm(retryAt);
}
