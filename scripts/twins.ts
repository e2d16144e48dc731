// Plays pairs of games that differ only in what one viewer may not know, and fails if that viewer can tell them apart.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { flagsOrExit, wholeNumber } from "./cli/flags.ts";
import { progressBar } from "./cli/progress.ts";
import { checkTwinsOf, PAIRS_PER_GAME } from "./soak/twins.ts";

const USAGE = `Usage: npm run twins [-- FLAGS]

  --engine N   pairs in the engine alone (default: 100000)
  --routes N   pairs through the routes, sockets and reminders (default: 45)
  --seed TEXT  the same seed gives the same pairs (default: 1)`;

/** A worker keeps what its games have stored, so a long run goes in parts. */
const ROUTE_PAIRS_AT_ONCE = 45;

const { engine, routes, seed } = flagsOrExit(USAGE, (args) => {
  const { values } = parseArgs({
    args,
    options: {
      engine: { type: "string", default: "100000" },
      routes: { type: "string", default: "45" },
      seed: { type: "string", default: "1" },
    },
  });
  return {
    engine: wholeNumber("--engine", values.engine, 0, 100_000_000),
    routes: wholeNumber("--routes", values.routes, 0, 100_000),
    seed: values.seed,
  };
});

const games = Math.ceil(engine / PAIRS_PER_GAME);
if (games > 0) {
  const advance = progressBar("engine", games);
  let moments = 0;
  for (let game = 0; game < games; game++) {
    moments += checkTwinsOf(`${seed} ${game}`);
    advance();
  }
  console.log(`No difference in ${games * PAIRS_PER_GAME} pairs in the engine, compared at ${moments} moments.`);
}

for (let done = 0; done < routes; done += ROUTE_PAIRS_AT_ONCE) {
  const pairs = Math.min(ROUTE_PAIRS_AT_ONCE, routes - done);
  const { status } = spawnSync(
    process.execPath,
    ["node_modules/vitest/vitest.mjs", "run", "test/trust/twins.test.ts", "--reporter=dot", "-t", "look the same"],
    { stdio: "inherit", env: { ...process.env, VITE_TWINS_PAIRS: `${pairs}`, VITE_TWINS_SEED: `${seed} ${done}` } },
  );
  if (status !== 0) process.exit(1);
  console.log(`No difference in ${done + pairs} of ${routes} pairs through the routes.`);
}
