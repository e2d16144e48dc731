import { readdir } from "node:fs/promises";
import { build } from "esbuild";
import { type Asset, assetFrom, BUNDLING, CLIENT } from "./files.ts";

const LAYERS = "@layer base, ui;";

/** Every stylesheet under src/client as one file. The layers let a screen's rules win over the shared ones. */
export async function buildStyles(): Promise<{ sheet: Asset; fonts: Asset[] }> {
  const paths = (await readdir(CLIENT, { recursive: true })).filter((path) => path.endsWith(".css")).sort();
  const imports = paths.map((path) => `@import "./${path.replaceAll("\\", "/")}";`);
  const { outputFiles } = await build({
    ...BUNDLING,
    stdin: { contents: [LAYERS, ...imports].join("\n"), loader: "css", resolveDir: CLIENT },
    entryNames: "page-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "file" },
  });
  const assets = outputFiles.map(assetFrom);
  const sheet = assets.find(({ url }) => url.endsWith(".css"));
  if (!sheet) throw new Error("esbuild wrote no stylesheet");
  return { sheet, fonts: assets.filter((asset) => asset !== sheet) };
}
