#!/usr/bin/env node
// The command of the installed package: starts the game, and keeps its data in the current folder.
// Plain JavaScript without dependencies, because it has to start on Node 20.
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ensureNode } from "./launcher/node.js";
import { environmentFor, handOver } from "./launcher/process.js";
import { layOutProgram } from "./launcher/program.js";

const PERSIST_TO = "--persist-to";
const USAGE = `Usage: witch-hunt [--port N] [--ip ADDRESS] [${PERSIST_TO} DIR] [--var NAME:VALUE]...

Starts Witch Hunt, and keeps the games in ./witch-hunt-data/games. The flags go to \`wrangler dev\`.`;

const flags = process.argv.slice(2).flatMap((flag) => flag.match(/^(--persist-to)=(.*)$/)?.slice(1) ?? flag);
if (flags.includes("--help") || flags.includes("-h")) {
  console.log(USAGE);
  process.exit(0);
}

const data = resolve("witch-hunt-data");
const program = join(data, "program");
const given = flags.includes(PERSIST_TO) ? flags.splice(flags.indexOf(PERSIST_TO), 2)[1] : join(data, "games");
if (!given) {
  console.error(`${PERSIST_TO} needs a folder.\n\n${USAGE}`);
  process.exit(2);
}
const games = resolve(given);

layOutProgram(dirname(dirname(fileURLToPath(import.meta.url))), program);
const node = ensureNode(join(data, "node"));
console.error(`The games are kept in ${games}`);
process.chdir(program);
handOver([node, join("scripts", "start.ts"), PERSIST_TO, games, ...flags], environmentFor(node, program));
