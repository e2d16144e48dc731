// How large the worker is, and how much memory the local runtime needs for many games.
import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServer } from "../../local-server.ts";
import { playSteps } from "../contenders/contender.ts";
import { type OurTable, stage } from "../contenders/ours.ts";
import type { Script } from "../script.ts";
import { sum, times } from "../statistics.ts";

export const SOCKETS_A_GAME = 4;
const OPENED_AT_ONCE = 10;

/** As wrangler reports them for the bundle that it would deploy. */
export async function workerFootprint(scratch: string): Promise<{ workerKb: number; startupMs: number }> {
  const flags = ["check", "startup", "--outfile", join(scratch, "startup.cpuprofile")];
  const { stdout } = await promisify(execFile)("wrangler", flags);
  const [kibibytes, startupMs] = [/gzip: ([\d.]+) KiB/, /Active: ([\d.]+) ms/].map((figure) =>
    Number(figure.exec(stdout)?.[1]),
  );
  if (!kibibytes || !startupMs) throw new Error(`wrangler reported no figures:\n${stdout}`);
  return { workerKb: kibibytes * 1.024, startupMs };
}

/** The resident kibibytes of each runtime that this process has started, by process id. */
function runtimes(): Map<number, number> {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss=,comm="], { encoding: "utf8" }).split("\n");
  const rows = lines.filter((line) => line.includes("workerd")).map((line) => line.trim().split(/\s+/).map(Number));
  return new Map(rows.flatMap(([pid = 0, parent, resident = 0]) => (parent === process.pid ? [[pid, resident]] : [])));
}

/** The most that a fresh server holds while it is filled with games that have each had a move. */
export async function memoryMb(games: number, { position, steps }: Script): Promise<number> {
  const others = runtimes();
  const server = await startServer({ apiOnly: true });
  const resident = (): number => sum([...runtimes()].flatMap(([pid, size]) => (others.has(pid) ? [] : [size])));
  const first = steps.slice(0, 1).map((step) => ({ ...step, seatsUpdated: SOCKETS_A_GAME }));
  const tables: OurTable[] = [];
  let most = 0;
  try {
    while (tables.length < games) {
      const opened = await Promise.all(times(OPENED_AT_ONCE, () => stage(server.origin, position, SOCKETS_A_GAME)));
      await Promise.all(opened.map((table) => playSteps(table, first)));
      tables.push(...opened);
      most = Math.max(most, resident());
    }
    return (most * 1024) / 1e6;
  } finally {
    for (const { sockets } of tables) sockets.close();
    await server.stop();
  }
}
