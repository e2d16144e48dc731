import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUp } from "./process.js";

/**
 * Installs the lockfile in `folder` unless exactly that lockfile is installed already.
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env has the recent Node first on PATH: under an old one, npm skips native packages
 * @returns {void}
 */
export function ensureDependencies(folder, env) {
  const stamp = join(folder, "node_modules", ".lockfile-hash");
  const hash = createHash("sha256")
    .update(readFileSync(join(folder, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  console.error("Installing dependencies");
  if (!setUp(["npm", "ci", "--include=dev", "--ignore-scripts"], { cwd: folder, env })) {
    console.error("The dependencies could not be installed: see npm's message above.");
    process.exit(1);
  }
  writeFileSync(stamp, hash);
}
