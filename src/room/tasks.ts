import { logFault } from "../log.ts";
import { deliver } from "../notify/outbox/deliver.ts";
import { agendaOf, TASKS, type Task } from "./agenda.ts";
import type { Keeper } from "./keeper.ts";
import { answerAutomatically } from "./play/automatic.ts";
import { applyInput } from "./play/inputs.ts";
import type { Minds } from "./play/minds.ts";

const RETRY_MS = 10_000;

function run(task: Task, keeper: Keeper, minds: Minds): void | Promise<void> {
  switch (task) {
    case "answer":
      return keeper.change((change) => answerAutomatically(change, minds));
    case "deadline":
      return keeper.change((change) => applyInput(change, { type: "deadline" }));
    case "table":
      // Every change settles the motions and offers whose time has come.
      return keeper.change(() => {});
    case "outbox":
      return deliver(keeper);
    case "erase":
      return keeper.erase();
  }
}

/**
 * Does what is due. The agenda is read afresh for each task, so running twice or late is safe.
 * A task that fails holds up no other, and is tried again for as long as it takes: the runtime would give up after six tries.
 */
export async function runDueTasks(keeper: Keeper, minds: Minds): Promise<void> {
  let retryAt = 0;
  keeper.alarm.noteFired();
  for (const task of TASKS) {
    try {
      const due = keeper.exists ? agendaOf(keeper.room, keeper.env, keeper.leases)[task] : null;
      if (due !== null && due <= Date.now()) await run(task, keeper, minds);
    } catch (error) {
      logFault(task, error);
      retryAt = Date.now() + RETRY_MS;
    }
  }
  keeper.setAlarm(retryAt);
}
