// The bots of release 1.0.0, taken from git's history as a yardstick.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Action } from "../../src/protocol/actions.ts";
import type { Bots } from "./strategies.ts";

export const RELEASE = "36fbb65";
/** All that they import when they run. */
const PATHS = ["package.json", "src/bots", "src/protocol/cards.ts", "src/protocol/options.ts"];

interface ReleasedBots extends Omit<Bots<unknown>, "chooseAction"> {
  decide(...asked: Parameters<Bots<unknown>["chooseAction"]>): { action: Action };
}

const git = (...args: string[]): string =>
  execFileSync("git", args, { cwd: import.meta.dirname, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });

function releasedFiles(): string[] | null {
  try {
    return git("ls-tree", "-r", "--full-tree", "--name-only", RELEASE, ...PATHS)
      .trim()
      .split("\n");
  } catch {
    return null;
  }
}

/** Null without git, or in a copy that lacks the release's commit. */
export async function releasedBots(): Promise<Bots<unknown> | null> {
  const files = releasedFiles();
  if (!files) return null;
  const folder = mkdtempSync(join(tmpdir(), "witch-hunt-bots-"));
  try {
    for (const file of files) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), git("show", `${RELEASE}:${file}`));
    }
    const { newMind, observe, decide }: ReleasedBots = await import(
      pathToFileURL(join(folder, "src/bots/index.ts")).href
    );
    return { newMind, observe, chooseAction: (...asked) => decide(...asked).action };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
