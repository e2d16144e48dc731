// Latency, bytes and throughput. The contenders take turns, so that a slow spell of the machine falls on all alike.
import { randomStream, stagedKey } from "../../../src/engine/index.ts";
import { type Contender, playSteps, type Table, timeMove } from "../contenders/contender.ts";
import { type Script, SEATS, type Step } from "../script.ts";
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

/** Gives each contender in turn the places of its next few moves, until there have been `moves`. */
function* turnsOf<Player>(players: Player[], moves: number, seed: string): Generator<[Player, number, number]> {
  const order = randomStream(stagedKey(seed), "turns");
  for (let first = 0; first < moves; first += MOVES_IN_A_TURN) {
    // In a fixed order, one contender would always follow the file store, whose writes are still going to disk.
    for (const player of order.shuffled(players)) yield [player, first, Math.min(first + MOVES_IN_A_TURN, moves)];
  }
}

/** Plays one whole game at each contender. Only moves that reach all the seats are timed, but all count for bytes. */
export async function sampleLatency(runners: Runner[], script: Script): Promise<void> {
  const tables = new Map<Runner, Table>();
  for (const runner of runners) tables.set(runner, await runner.contender.open(script));
  for (const { sockets } of tables.values()) sockets.bytes = 0;
  for (const [[runner, table], from, to] of turnsOf([...tables], script.steps.length, script.position.seed ?? "")) {
    for (const step of script.steps.slice(from, to)) {
      const elapsed = await timeMove(table, step);
      if (step.seatsUpdated === SEATS) runner.latencies.push(elapsed);
    }
  }
  for (const [runner, { sockets }] of tables) {
    runner.bytes += sockets.bytes;
    runner.moves += script.steps.length;
    sockets.close();
  }
}

/** Plays the first `moves` of 25 games at once at each contender. A turn gives one rate, but for the first, which warms up. */
export async function sampleThroughput(runners: Runner[], scripts: Script[], moves: number): Promise<void> {
  const played = times(GAMES_AT_ONCE, (game) => scripts[game % scripts.length] ?? []).flat();
  const games = new Map<Runner, { table: Table; steps: Step[] }[]>();
  for (const runner of runners) {
    const opening = played.map(async (script) => ({ table: await runner.contender.open(script), steps: script.steps }));
    games.set(runner, await Promise.all(opening));
  }
  for (const [[runner, own], from, to] of turnsOf([...games], moves, "throughput")) {
    const elapsed = await millisecondsFor(() =>
      Promise.all(own.map(({ table, steps }) => playSteps(table, steps.slice(from, to)))),
    );
    if (from > 0) runner.rates.push(sum(own.map(({ steps }) => steps.slice(from, to).length)) / (elapsed / 1000));
  }
  for (const { table } of [...games.values()].flat()) table.sockets.close();
}
