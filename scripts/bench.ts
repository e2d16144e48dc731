// Measures the game beside its floor and a peer, on loopback. docs/performance.md has the method.
import { parseArgs } from "node:util";
import { asJson, asTable, figuresOf } from "./bench/report.ts";
import { EFFORTS, measure } from "./bench/run.ts";
import { buildPage } from "./build.ts";
import { chromePath, NO_CHROMIUM } from "./chromium.ts";
import { flagsOrExit } from "./cli/flags.ts";

const USAGE = `Usage: npm run bench [-- FLAGS]

  --quick  fewer samples, and memory with fewer games
  --json   one line of JSON instead of the table`;

const { quick, json } = flagsOrExit(USAGE, (args) => {
  const { values } = parseArgs({ args, options: { quick: { type: "boolean" }, json: { type: "boolean" } } });
  if (!chromePath) throw new Error(`${NO_CHROMIUM}: the page cannot be measured.`);
  return values;
});

await buildPage();
const effort = quick ? EFFORTS.quick : EFFORTS.full;
const figures = figuresOf(await measure(effort), effort);
console.log(json ? asJson(figures) : asTable(figures));
