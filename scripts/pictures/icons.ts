import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { ROOT } from "../build/files.ts";

// A launcher may cut an icon to a circle four fifths as wide. Android takes only a badge's outline.
const FRAMED = "body { background: #17110d } svg { width: 76% }";
const OUTLINE = "circle { display: none } path { fill: #fff }";
const ICONS = [
  { name: "192", size: 192, style: FRAMED },
  { name: "512", size: 512, style: FRAMED },
  { name: "apple-touch-icon", size: 180, style: FRAMED },
  { name: "badge", size: 96, style: OUTLINE },
];

/** The installed page's icons, from public/favicon.svg. */
export async function drawIcons(browser: Browser, folder: string): Promise<void> {
  const emblem = await readFile(join(ROOT, "public/favicon.svg"), "utf8");
  for (const { name, size, style } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(
      `<style>body { margin: 0; height: 100vh; display: grid; place-items: center } ${style}</style>${emblem}`,
    );
    await page.screenshot({ path: join(folder, `${name}.png`), omitBackground: true });
    await page.close();
  }
}
