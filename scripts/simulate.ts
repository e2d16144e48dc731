// Plays seeded games in the engine alone, and prints what they show. Exits with 2 if the flags are wrong.
import { type Part, type Run, readFlags, USAGE } from "./simulate/flags.ts";
import { paceReport } from "./simulate/pace.ts";
import { speedReport } from "./simulate/speed.ts";
import { strengthReport } from "./simulate/strength.ts";

const REPORTS: Record<Part, (run: Run) => string[]> = {
  strength: strengthReport,
  pace: paceReport,
  speed: speedReport,
};

function flagsOrExit(): Run | "help" {
  try {
    return readFlags(process.argv.slice(2));
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
    process.exit(2);
  }
}

const run = flagsOrExit();
if (run === "help") console.log(USAGE);
else for (const part of run.parts) console.log(`${REPORTS[part](run).join("\n")}\n`);
