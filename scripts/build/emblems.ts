import { readFile } from "node:fs/promises";
import { EMBLEMS } from "../../src/client/ui/emblems.ts";
import { type Asset, assetOf } from "./files.ts";

const ICON_SET = new URL(import.meta.resolve("@iconify-json/game-icons/icons.json"));

/** One SVG file with a symbol for each emblem: a picture, so it never holds up the script. */
export async function buildSprite(): Promise<Asset> {
  const { icons }: { icons: Record<string, { body: string }> } = JSON.parse(await readFile(ICON_SET, "utf8"));
  const symbols = Object.entries(EMBLEMS).map(([name, icon]) => {
    const body = icons[icon]?.body;
    if (!body) throw new Error(`The emblem "${name}" names the icon "${icon}", which game-icons does not have`);
    return `<symbol id="${name}" viewBox="0 0 512 512">${body}</symbol>`;
  });
  const credit = "<!-- Icons from game-icons.net, CC BY 3.0 -->";
  return assetOf("emblems", "svg", `<svg xmlns="http://www.w3.org/2000/svg">${credit}${symbols.join("")}</svg>`);
}
