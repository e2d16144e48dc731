import { readFile } from "node:fs/promises";
import { EMBLEMS } from "../../src/client/ui/emblems.ts";
import { type Asset, assetOf } from "./files.ts";

const ICON_SET = new URL(import.meta.resolve("@iconify-json/game-icons/icons.json"));

const stroked = (path: string, width: number): string =>
  `<path fill="none" stroke="currentColor" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" d="${path}"/>`;

/** For controls whose woodcut in the set cannot be made out at the size of a button. */
const OWN_ICONS: Record<string, string> = {
  "plain-cross": stroked("m112 112 288 288m0-288-288 288", 64),
  "plain-envelope": stroked("M40 104h432v304H40zl216 184 216-184", 44),
  "plain-sheets": stroked("M176 160h256v312H176zM80 360V48h256", 44),
};

/** One SVG file with a symbol for each emblem: a picture, so it never holds up the script. */
export async function buildSprite(): Promise<Asset> {
  const { icons }: { icons: Record<string, { body: string }> } = JSON.parse(await readFile(ICON_SET, "utf8"));
  const symbols = Object.entries(EMBLEMS).map(([name, icon]) => {
    const body = OWN_ICONS[icon] ?? icons[icon]?.body;
    if (!body) throw new Error(`The emblem "${name}" names the icon "${icon}", which game-icons does not have`);
    return `<symbol id="${name}" viewBox="0 0 512 512">${body}</symbol>`;
  });
  const credit = "<!-- Icons from game-icons.net, CC BY 3.0 -->";
  return assetOf("emblems", "svg", `<svg xmlns="http://www.w3.org/2000/svg">${credit}${symbols.join("")}</svg>`);
}
