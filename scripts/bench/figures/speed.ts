// Latency, bytes and throughput. The contenders take turns, so that a slow spell of the machine falls on all alike.
import { randomStream, stagedKey } from "../../../src/engine/index.ts";
import { type Contender, playSteps, type Table, timeMove } from "../contenders/contender.ts";
import { type Script, SEATS } from "../script.ts";
import { median, millisecondsFor, quantile, sum, times } from "../statistics.ts";

const GAMES_AT_ONCE = 25;
const MOVES_IN_A_TURN = 10;

export interface Speed {
  medianMs: number;
  p99Ms: number;
  movesPerSecond: number;
  bytesPerViewer: number;
}

/** One contender's samples. */
export class Runner {
  readonly contender: Contender;
  readonly latencies: number[] = [];
  readonly rates: number[] = [];
  bytes = 0;
  moves = 0;

  constructor(contender: Contender) {
    this.contender = contender;
  }

  get speed(): Speed {
    return {
      medianMs: median(this.latencies),
      p99Ms: quantile(this.latencies, 0.99),
      movesPerSecond: median(this.rates),
      bytesPerViewer: this.bytes / this.moves / SEATS,
    };
  }
}

/** Plays one whole game at each contender. Only moves that reach all the seats are timed, but all count for bytes. */
export async function sampleLatency(runners: Runner[], script: Script): Promise<void> {
  const order = randomStream(stagedKey(script.position.seed ?? ""), "turns");
  const tables = new Map<Runner, Table>();
  for (const runner of runners) tables.set(runner, await runner.contender.open(script));
  for (const { sockets } of tables.values()) sockets.bytes = 0;
  for (let first = 0; first < script.steps.length; first += MOVES_IN_A_TURN) {
    // In a fixed order, one contender would always follow the file store, whose writes are still going to disk.
    for (const [runner, table] of order.shuffled([...tables])) {
      for (const step of script.steps.slice(first, first + MOVES_IN_A_TURN)) {
        const elapsed = await timeMove(table, step);
        if (step.seatsUpdated === SEATS) runner.latencies.push(elapsed);
      }
    }
  }
  for (const [runner, { sockets }] of tables) {
    runner.bytes += sockets.bytes;
    runner.moves += script.steps.length;
    sockets.close();
  }
}

/** Moves a second, while each of 25 games makes `burst` moves as fast as it can. Its first `warmUp` moves are not timed. */
export async function throughputOf(
  contender: Contender,
  scripts: Script[],
  warmUp: number,
  burst: number,
): Promise<number> {
  const played = times(GAMES_AT_ONCE, (game) => scripts[game % scripts.length] ?? []).flat();
  const games = await Promise.all(played.map(async (script) => ({ table: await contender.open(script), script })));
  const play = (from: number, to: number): Promise<unknown> =>
    Promise.all(games.map(({ table, script }) => playSteps(table, script.steps.slice(from, to))));
  await play(0, warmUp);
  const elapsed = await millisecondsFor(() => play(warmUp, warmUp + burst));
  for (const { table } of games) table.sockets.close();
  return sum(games.map(({ script }) => script.steps.slice(warmUp, warmUp + burst).length)) / (elapsed / 1000);
}
