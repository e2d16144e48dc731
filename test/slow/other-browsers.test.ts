import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { actionsOf } from "../../src/protocol/options.ts";
import { quietAction } from "../support/api.ts";
import { OTHER_BROWSERS } from "../support/other-browsers.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

const POINTS = { accusation: 1, evidence: 3, witness: 7 };
const accusationsOf = ({ options }, target) =>
  options.flatMap(actionsOf).filter((action) => action.card in POINTS && action.target === target);

/** The friends leave the last point, and so the reveal, to the browser. */
async function answerAsFriend(friend, target) {
  const { prompt, seats } = await friend.view();
  if (!prompt || prompt.answer) return;
  const { points, limit } = seats[target];
  const accusation = accusationsOf(prompt, target).find(({ card }) => points + POINTS[card] < limit);
  await friend.move(accusation ?? quietAction(prompt));
}

async function answerInPage(page, { prompt }, target) {
  const press = (action) => page.click(`[data-action="${action}"]:not([aria-busy="true"]):not(:disabled)`);
  await page.waitFor(`.dock[data-asking="${prompt.id}"] .tray`);
  if (prompt.kind === "confession") return press("pass");
  if (prompt.kind === "turn") {
    const [accusation] = accusationsOf(prompt, target);
    if (!accusation) return press(quietAction(prompt).type);
    // The piles overlap, so that a card's middle may lie under its neighbour.
    await page.evaluate(`document.querySelector('[data-card="${accusation.card}"][aria-pressed="false"]')?.click()`);
    await page.click(`.seat.is-target[data-seat="${target}"]`);
  } else if (prompt.kind === "reveal") await page.click("[data-tryal]");
  else {
    const lines = await page.evaluate(`document.querySelectorAll("[data-line]").length`);
    for (let line = 0; line < lines; line++) await page.click(".seat.is-target:not(.is-you)");
    if (prompt.kind === "night") await press("confirm");
  }
  return press("confirm");
}

for (const { name, program, open } of OTHER_BROWSERS) {
  const skip = !program && process.env.CI !== "true";
  test(`${name} plays from the invitation to a reveal`, { skip, timeout: 300_000 }, async () => {
    const page = await open(program);
    onTestFinished(() => page.close());
    const game = await server.api.lobby(3, { pace: "none", characters: "none" });
    const [host] = game.seats;
    const viewInPage = () => page.evaluate(`fetch("/api/games/${game.id}").then((answer) => answer.json())`);

    await page.goto(`${server.origin}/g/${game.id}`);
    await page.type("form input", "น้ำฝน");
    await page.click('form [type="submit"]');
    await expect.poll(async () => (await viewInPage()).you?.name, { timeout: 45_000 }).toBe("น้ำฝน");
    const target = (await host.post("/start")).you.seat;

    let view = await viewInPage();
    // Whatever the deal, the first Tryal to turn ends the play: the Black Cat may get there before the accusations.
    while (view.seats.every(({ revealed }) => revealed.length === 0)) {
      if (view.prompt && !view.prompt.answer) {
        await answerInPage(page, view, target);
        await expect.poll(async () => (await viewInPage()).prompt, { timeout: 45_000 }).not.toEqual(view.prompt);
      } else for (const friend of game.seats) await answerAsFriend(friend, target);
      view = await viewInPage();
    }

    // The seat shows the card once its moment has played. If that was the Witch card, the ending takes its place.
    await page.waitFor(".seat .mini-tryal.up, .ending");
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      writeFileSync(join(process.env.SCREENSHOTS, `reveal-${name}.png`), await page.screenshot());
    }
    expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
  });
}
