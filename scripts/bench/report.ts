// From the measurements to the figures that are printed, each with its key in the JSON.
import { SOCKETS_A_GAME } from "./figures/footprint.ts";
import type { GameCosts } from "./figures/slow-game.ts";
import type { Effort, Measured } from "./run.ts";
import { mean } from "./statistics.ts";

export interface Figure {
  key: string;
  value: number;
  what: string;
  target?: { atMost: number } | { atLeast: number };
}

const CPU_LIMIT = { atMost: 10 };

function figure(key: string, value: number, what: string, target?: Figure["target"]): Figure {
  return { key, value, what, target };
}

const rounded = (value: number): number => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

function targeted(measured: Measured): Figure[] {
  const { speeds, slowGames, growth } = measured;
  const { ours, floor, peer } = speeds;
  const rows = mean(slowGames.map(({ rowsWritten }) => rowsWritten));
  return [
    figure("latencyVsFloor", ours.medianMs / floor.medianMs, "a move to 8 seats updated, over the floor", {
      atMost: 1.3,
    }),
    figure("throughputVsFloor", ours.movesPerSecond / floor.movesPerSecond, "25 games at once, over the floor", {
      atLeast: 0.8,
    }),
    figure("bytesVsPeer", ours.bytesPerViewer / peer.bytesPerViewer, "bytes to a viewer for a move, over the peer", {
      atMost: 0.3,
    }),
    figure("rowsPerMove", measured.rowsPerMove, "rows written for a move, with its alarm", { atMost: 2.5 }),
    figure("rowsPerGame", rows, "rows written by a whole slow game", { atMost: 1200 }),
    figure("idleCost", measured.idleCost, "requests and rows while games wait", { atMost: 0 }),
    figure("growthAt10x", Math.max(...Object.values(growth)), "the worst of the three growths below", { atMost: 1.2 }),
    figure("scriptKb", measured.scriptKb, "script that shows the table, gzipped", { atMost: 33.6 }),
    figure("coldLoadMs", measured.coldLoadMs, "from the link to a playable table", { atMost: 1500 }),
    figure("linePushesPerGame", measured.linePushesPerGame, "in the median slow game with standing orders", {
      atMost: 55,
    }),
    figure("slowestMoveMs", measured.slowestMoveMs, "a room's work for the slowest move", CPU_LIMIT),
    figure("slowestBotMs", measured.slowestBotMs, "a room's work for the slowest bot decision", CPU_LIMIT),
  ];
}

function compared({ speeds }: Measured): Figure[] {
  const { ours, leanFloor, peer, durablePeer } = speeds;
  return [
    figure("latencyVsLeanFloor", ours.medianMs / leanFloor.medianMs, "over a floor that sets no alarm"),
    figure("throughputVsLeanFloor", ours.movesPerSecond / leanFloor.movesPerSecond, "over a floor that sets no alarm"),
    figure("latencyVsPeer", ours.medianMs / peer.medianMs, "over the peer, which stores nothing"),
    figure("throughputVsPeer", ours.movesPerSecond / peer.movesPerSecond, "over the peer, which stores nothing"),
    figure("latencyVsDurablePeer", ours.medianMs / durablePeer.medianMs, "over the peer with its file store", {
      atMost: 1,
    }),
    figure(
      "throughputVsDurablePeer",
      ours.movesPerSecond / durablePeer.movesPerSecond,
      "over the peer with its file store",
    ),
    ...Object.entries(speeds).flatMap(([name, speed]) => [
      figure(`${name}MedianMs`, speed.medianMs, "a move to 8 seats updated"),
      figure(`${name}P99Ms`, speed.p99Ms, "its 99th percentile"),
      figure(`${name}MovesPerSecond`, speed.movesPerSecond, "with 25 games at once"),
      figure(`${name}BytesPerViewer`, speed.bytesPerViewer, "for a move"),
    ]),
  ];
}

function reported(measured: Measured, { heldGames }: Effort): Figure[] {
  const { growth, slowGames } = measured;
  const perGame = (count: keyof GameCosts): number => mean(slowGames.map((game) => game[count]));
  return [
    figure("moveGrowth", growth.move, "a move, with 10 times the log and chat"),
    figure("firstReadGrowth", growth.firstRead, "the view and the log's last page, likewise"),
    figure("coldLoadGrowth", growth.coldLoad, "the cold load, likewise"),
    figure("wakeMs", measured.wakeMs, "a move that wakes its room, to 8 seats updated"),
    figure("firstMoveMs", measured.firstMoveMs, "a room's work for the first move in a fresh isolate"),
    figure("workerKb", measured.workerKb, "the worker, gzipped"),
    figure("startupMs", measured.startupMs, "its start-up, under the profiler"),
    figure(
      "memoryMb",
      measured.memoryMb,
      `the runtime, with ${heldGames} games and ${heldGames * SOCKETS_A_GAME} sockets`,
    ),
    figure("stateBytes", measured.stateBytes, "a room's snapshot, and so the floor's state"),
    figure("storedBytesPerGame", perGame("storedBytes"), "a finished slow game's database"),
    figure(
      "mostRowsPerGame",
      Math.max(...slowGames.map(({ rowsWritten }) => rowsWritten)),
      `in the costliest of ${slowGames.length} slow games`,
    ),
    figure("rowsReadPerGame", perGame("rowsRead"), "of a slow game"),
    figure("workerRequestsPerGame", perGame("workerRequests"), "of a slow game"),
    figure("objectRequestsPerGame", perGame("objectRequests"), "of a slow game, alarms among them"),
    figure("movesPerGame", perGame("moves"), "of a slow game"),
    figure("mailsPerGame", perGame("mails"), "of a slow game"),
    figure("pushesPerGame", perGame("pushes"), "of a slow game"),
    ...Object.entries(measured.extras).flatMap(([name, { objectRequests, rowsWritten }]) => [
      figure(`${name}Requests`, objectRequests, "to objects"),
      figure(`${name}Rows`, rowsWritten, "written"),
    ]),
  ];
}

export const figuresOf = (measured: Measured, effort: Effort): Figure[] => [
  ...targeted(measured),
  ...compared(measured),
  ...reported(measured, effort),
];

function verdictOf({ value, target }: Figure): string {
  if (!target) return "";
  if ("atMost" in target) return `${value <= target.atMost ? "met" : "MISSED"}: at most ${target.atMost}`;
  return `${value >= target.atLeast ? "met" : "MISSED"}: at least ${target.atLeast}`;
}

export const asTable = (figures: Figure[]): string =>
  figures
    .map(
      (each) =>
        `${each.key.padEnd(26)}${`${rounded(each.value)}`.padStart(8)}  ${verdictOf(each).padEnd(22)}${each.what}`,
    )
    .join("\n");

export const asJson = (figures: Figure[]): string =>
  JSON.stringify(Object.fromEntries(figures.map(({ key, value }) => [key, rounded(value)])));
