// Runs a script or an installed tool after doing whatever set-up a fresh clone lacks.
// Plain JavaScript without dependencies, because it has to start on Node 20 before anything is installed.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensureDependencies } from "./launcher/dependencies.js";
import { ensureNode } from "./launcher/node.js";
import { environmentFor, handOver } from "./launcher/process.js";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const [target, ...flags] = process.argv.slice(2);
if (!target) throw new Error("Usage: node scripts/launch.js SCRIPT.ts|TOOL [FLAGS]");

const node = ensureNode(join(root, ".node"));
const env = environmentFor(node, root);
const entry = target.endsWith(".ts") ? join(root, target) : join(root, "node_modules", ".bin", target);
ensureDependencies(root, env);
handOver(target.endsWith(".ts") ? [node, entry, ...flags] : [entry, ...flags], env);
