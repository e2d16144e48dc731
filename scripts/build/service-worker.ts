import { build } from "esbuild";
import { type Asset, BUNDLING } from "./files.ts";

/** Its name never changes, and its place at the root lets it open any game. */
export async function buildServiceWorker(): Promise<Asset> {
  const { outputFiles } = await build({ ...BUNDLING, entryPoints: ["src/service-worker/main.ts"], format: "iife" });
  return { url: "/sw.js", contents: outputFiles.map(({ text }) => text).join("") };
}
