import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/**
 * Copies the installed package to `folder`, with links to its dependencies. It cannot run where it is: Node refuses
 * TypeScript under node_modules, and the page's build needs a folder that it may write to.
 * @param {string} installed
 * @param {string} folder
 * @returns {void}
 */
export function layOutProgram(installed, folder) {
  const manifest = join(installed, "package.json");
  /** @type {{ files: string[], dependencies: Record<string, string> }} */
  const { files, dependencies } = JSON.parse(readFileSync(manifest, "utf8"));
  rmSync(folder, { recursive: true, force: true });
  for (const path of ["package.json", ...files.filter((file) => !file.startsWith("!"))]) {
    cpSync(join(installed, path), join(folder, path), { recursive: true });
  }
  for (const name of Object.keys(dependencies)) {
    const places = createRequire(manifest).resolve.paths(name) ?? [];
    const found = places.map((place) => join(place, name)).find(existsSync);
    if (!found) throw new Error(`The dependency ${name} is not installed: install witch-hunt again`);
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(found, link, "junction");
  }
}
