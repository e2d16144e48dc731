import { logFault } from "../../log.ts";
import type { Keeper } from "../../room/keeper.ts";
import { SEND_TIMEOUT_MS } from "../outcome.ts";
import { type Attempted, type Batch, dueBatches, FAILED, settle } from "./batches.ts";
import { sendBatch } from "./send-batch.ts";

const LEASE_MS = 3 * SEND_TIMEOUT_MS;

type Finished = [Batch, Attempted];

function record(keeper: Keeper, finished: Finished[]): void {
  try {
    keeper.change((change) => {
      for (const [batch, attempted] of finished) settle(change, batch, attempted);
      for (const [{ items }] of finished) for (const { id } of items) keeper.leases.delete(id);
    });
  } catch (error) {
    logFault("reminders", error);
  }
}

async function trySending(keeper: Keeper, batch: Batch): Promise<Finished> {
  try {
    return [batch, await sendBatch(keeper, batch)];
  } catch (error) {
    logFault("reminders", error);
    return [batch, FAILED];
  }
}

/** Waits for `work`, but no longer than the room can spare its alarm: no alarm fires while one is being handled. */
async function whileNothingElseIsDue(keeper: Keeper, work: Promise<unknown>): Promise<void> {
  const needed = Promise.withResolvers<void>();
  const spareMs = Math.min((keeper.nextDue() ?? Number.POSITIVE_INFINITY) - Date.now(), LEASE_MS);
  const timer = setTimeout(needed.resolve, Math.max(0, spareMs));
  await Promise.race([work, needed.promise, keeper.nextChange()]);
  clearTimeout(timer);
}

/**
 * Sends what is due. Usually all of it is done at once and recorded in one write; what takes longer records itself.
 * Until then the stored outbox still has it, so a crash repeats an attempt and loses none.
 */
export async function deliver(keeper: Keeper): Promise<void> {
  // Drops what time alone has made stale.
  keeper.change(() => {});
  const now = Date.now();
  const batches = dueBatches(keeper.room, keeper.leases, now);
  for (const { items } of batches) for (const { id } of items) keeper.leases.set(id, now + LEASE_MS);

  let early: Finished[] | null = [];
  const attempts = batches.map(async (batch) => {
    const finished = await trySending(keeper, batch);
    if (early) early.push(finished);
    else record(keeper, [finished]);
  });
  await whileNothingElseIsDue(keeper, Promise.all(attempts));
  record(keeper, early);
  early = null;
}
