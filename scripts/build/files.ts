import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { BuildOptions, OutputFile } from "esbuild";

export const ROOT = join(import.meta.dirname, "../..");
export const CLIENT = join(ROOT, "src/client");
const PUBLIC = join(ROOT, "public");
const ASSETS = join(PUBLIC, "assets");

/** A built file, and the path at which it is served. */
export interface Asset {
  url: string;
  contents: string | Uint8Array;
}

export const BUNDLING = {
  absWorkingDir: ROOT,
  outdir: ASSETS,
  bundle: true,
  minify: true,
  charset: "utf8",
  write: false,
  target: ["chrome111", "safari16.4", "firefox121"],
  logLevel: "warning",
} satisfies BuildOptions;

const shortHashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Named after its contents, so that browsers can keep it for good. */
export function assetOf(name: string, extension: string, contents: string): Asset {
  return { url: `/assets/${name}-${shortHashOf(contents)}.${extension}`, contents };
}

/** Changes whenever one of these does. */
export const versionOf = (assets: Asset[]): string => shortHashOf(assets.map(({ url }) => url).join());

export const urlOf = (path: string): string => `/assets/${basename(path)}`;
export const assetFrom = ({ path, contents }: OutputFile): Asset => ({ url: urlOf(path), contents });

/** Leaves an unchanged file alone, so that a running server sees no change. */
export async function publish({ url, contents }: Asset): Promise<void> {
  const path = join(PUBLIC, url);
  const existing = await readFile(path).catch(() => null);
  if (existing?.equals(Buffer.from(contents))) return;
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  await writeFile(draft, contents);
  await rename(draft, path);
}

export async function removeAssetsBut(assets: Asset[]): Promise<void> {
  const wanted = new Set(assets.map(({ url }) => basename(url)));
  const stale = (await readdir(ASSETS)).filter((name) => !wanted.has(name) && !name.endsWith(".tmp"));
  await Promise.all(stale.map((name) => rm(join(ASSETS, name), { force: true })));
}
