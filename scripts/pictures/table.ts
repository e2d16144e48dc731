import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { stageScene } from "./scene.ts";

const FRAME = `
  body { display: flex; gap: 36px; align-items: center; justify-content: center; height: 100vh; margin: 0 }
  body { background: radial-gradient(at 50% 0, #5a3a18, #0b0705) }
  img { border: 8px solid #000; border-radius: 18px; box-shadow: 0 0 0 1px #8a6f4a, 0 12px 36px #000 }
  img + img { border-radius: 32px }
`;

async function open(browser: Browser, link: string, options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ reducedMotion: "reduce", timezoneId: "Asia/Bangkok", ...options });
  await page.goto(link);
  await page.locator(".recap button").click();
  return page;
}

async function asImage(page: Page): Promise<string> {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** One game as two of its players see it: in English on a desktop, and in Thai on a phone. */
export async function drawTable(browser: Browser, origin: string, path: string): Promise<void> {
  const { accuser, neighbour, suspect } = await stageScene(origin);
  const desktop = await open(browser, accuser, { viewport: { width: 1280, height: 800 }, locale: "en-GB" });
  await desktop.locator('[data-card="evidence"]').click();
  await desktop.locator(`[data-seat="${suspect}"]:has(.seat-forecast)`).click();
  const phone = await open(browser, neighbour, { viewport: { width: 360, height: 740 }, locale: "th-TH" });

  const frame = await browser.newPage({ viewport: { width: 1780, height: 888 } });
  await frame.setContent(`<style>${FRAME}</style>${await asImage(desktop)}${await asImage(phone)}`);
  await frame.screenshot({ path, quality: 85 });
}
