// What single moves cost a room: rows, stored size and CPU time.
import { DAY_MS } from "../../../src/base/durations.ts";
import { playSteps } from "../contenders/contender.ts";
import { oursWithContacts, stage } from "../contenders/ours.ts";
import type { MeteredServer } from "../metered-server.ts";
import { dealtPosition, type Script } from "../script.ts";
import { mean, sum } from "../statistics.ts";

const LARGEST_TABLE = 12;

/** The same work was timed in each try. Its best time is taken, so that a pause of the machine is not laid to it. */
const slowestOf = ([first = [], ...others]: number[][]): number =>
  Math.max(...first.map((ms, place) => Math.min(ms, ...others.map((other) => other[place] ?? ms))));

export interface MoveCosts {
  rowsPerMove: number;
  /** Of the room's snapshot, halfway through a game. */
  stateBytes: number;
  slowestMoveMs: number;
  /** In an isolate that has never run a move. */
  firstMoveMs: number;
}

export async function moveCosts(server: MeteredServer, scripts: Script[], repeats: number): Promise<MoveCosts> {
  const tries: number[][] = [];
  const stateBytes: number[] = [];
  let rows = 0;
  while (tries.length < repeats) {
    const moveMs: number[] = [];
    for (const script of scripts) {
      const table = await oursWithContacts(server).open(script);
      await server.read();
      const halfway = Math.floor(script.steps.length / 2) + 1;
      await playSteps(table, script.steps.slice(0, halfway));
      stateBytes.push((await server.inspect(table.id)).snapshotBytes);
      await playSteps(table, script.steps.slice(halfway));
      const readings = await server.read();
      rows += readings.rowsWritten;
      moveMs.push(...readings.moveMs);
      table.sockets.close();
    }
    tries.push(moveMs);
  }
  return {
    rowsPerMove: rows / sum(tries.map(({ length }) => length)),
    stateBytes: Math.round(mean(stateBytes)),
    slowestMoveMs: slowestOf(tries),
    firstMoveMs: tries[0]?.[0] ?? Number.NaN,
  };
}

/** The slowest alarm in whole games of twelve bots, each in a room that has just woken and must read its log. */
export async function slowestBotMs(server: MeteredServer, games: number, repeats: number): Promise<number> {
  const tries: number[][] = [];
  while (tries.length < repeats) {
    await server.read();
    for (let game = 0; game < games; game++) {
      const position = dealtPosition(`bots ${game}`, LARGEST_TABLE);
      const bots = { ...position, seats: position.seats.map((seat) => ({ ...seat, bot: true })) };
      const table = await stage(server.origin, bots, 1);
      await server.pass(table.id, DAY_MS, true);
      table.sockets.close();
    }
    tries.push((await server.read()).alarmMs);
  }
  return slowestOf(tries);
}
