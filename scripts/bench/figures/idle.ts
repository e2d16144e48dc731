// Games that wait with their sockets open: what they cost meanwhile, and how long their next move takes.
import { setTimeout as sleep } from "node:timers/promises";
import { HOUR_MS } from "../../../src/base/durations.ts";
import { playSteps, timeMove } from "../contenders/contender.ts";
import { ours } from "../contenders/ours.ts";
import type { MeteredServer } from "../metered-server.ts";
import type { Script } from "../script.ts";
import { median, sum, times } from "../statistics.ts";

const GAMES = 5;
const MOVES_BEFORE = 30;
const PING_MS = 1000;
/** The runtime puts a room to sleep after ten quiet seconds. */
const LEAST_WAIT_MS = 12_000;

export interface Idle {
  idleCost: number;
  wakeMs: number;
}

/** Starts the wait, and returns what ends it. Nothing else may use the server in between. */
export async function beginWaiting(server: MeteredServer, script: Script): Promise<() => Promise<Idle>> {
  const place = script.steps.findIndex((step, index) => index >= MOVES_BEFORE && step.action.type === "draw");
  const next = script.steps[place];
  if (!next) throw new Error("The game is too short");
  const tables = await Promise.all(times(GAMES, () => ours(server.origin).open(script)));
  await Promise.all(tables.map((table) => playSteps(table, script.steps.slice(0, place))));
  // An alarm that was left early rings once and finds nothing due. That is a cost of the last move, and counted there.
  for (const { id } of tables) await server.pass(id, HOUR_MS);
  await server.read();
  const waited = sleep(LEAST_WAIT_MS);
  const pinging = setInterval(() => {
    for (const { sockets } of tables) sockets.sendAll("ping");
  }, PING_MS).unref();

  return async () => {
    await waited;
    clearInterval(pinging);
    const asleep = await server.read();
    const wakes: number[] = [];
    for (const table of tables) wakes.push(await timeMove(table, next));
    if ((await server.read()).roomsWoken !== GAMES) throw new Error("The rooms had not gone to sleep");
    // No alarm fires by itself under the meter's clock, so any that a waiting room has set is brought forward here.
    for (const { id } of tables) await server.pass(id, HOUR_MS);
    const costs = [asleep, await server.read()].map(
      (read) => read.workerRequests + read.objectRequests + read.rowsWritten,
    );
    for (const { sockets } of tables) sockets.close();
    return { idleCost: sum(costs), wakeMs: median(wakes) };
  };
}
