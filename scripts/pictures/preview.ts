import type { Browser } from "playwright-core";
import { names as english } from "../../src/text/en/names.ts";
import { names as thai } from "../../src/text/th/names.ts";

/** Some chat apps show only a square from the middle, so the moon and the title stay there. */
const STYLE = `
  body { height: 630px; overflow: hidden; background: radial-gradient(at 50% 35%, #5a3a18, #17110d 75%) }
  .skyline { position: absolute; top: 16px; left: 90px; width: 1020px }
  h1 {
    position: absolute; inset: 436px 0 0; padding-top: 4px; background: #0b0705; box-shadow: 0 0 12px 4px #0b0705;
    color: var(--candle); font-size: 104px; line-height: 1; text-align: center;
  }
  h1 span { display: block; color: var(--paper); font-size: 48px; line-height: 1.45 }
  .card { --card-width: 144px; position: absolute; bottom: 34px }
  .card:nth-of-type(1) { left: 26px; bottom: 74px; rotate: -9deg }
  .card:nth-of-type(2) { left: 176px; rotate: 6deg }
  .card:nth-of-type(3) { right: 26px; bottom: 74px; rotate: 9deg }
  .card:nth-of-type(4) { right: 176px; rotate: -6deg }
`;
const CARDS = [english.card.accusation, english.card["black-cat"], english.card.night, english.tryal.witch];

/** What a chat app shows for a link, put together from the page's own skyline and cards. */
export async function drawPreview(browser: Browser, origin: string, path: string): Promise<void> {
  const viewport = { width: 1200, height: 630 };
  const page = await browser.newPage({ viewport, locale: "en", reducedMotion: "reduce", bypassCSP: true });
  await page.goto(origin);
  const parts = [await page.locator(".skyline").evaluate(({ outerHTML }) => outerHTML)];
  parts.push(`<h1>${english.game}<span lang="th">${thai.game}</span></h1>`);
  await page.goto(`${origin}/rules`);
  for (const name of CARDS) {
    const card = page.locator(".card", { has: page.getByText(name, { exact: true }) });
    parts.push(await card.evaluate(({ outerHTML }) => outerHTML));
  }
  await page.evaluate(
    (html) => {
      document.body.innerHTML = html;
    },
    `<style>${STYLE}</style>${parts.join("")}`,
  );
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path, quality: 85 });
}
