// Answering any question by taps, for tests that play a whole game.
import { act, tapCard, tapTryal } from "./seat-page.ts";

/** The seat of the witch, as their own screen tells it. The town cheats by looking, which keeps the game short. */
async function findWitch(pages) {
  for (const page of pages) {
    if ((await page.locator(".secrets .witch").count()) > 0)
      return page.locator(".seat.is-you").getAttribute("data-seat");
  }
  return null;
}

async function tapTarget(page, witch) {
  await page.locator(".seat.is-target").first().waitFor();
  const suspect = page.locator(`.seat.is-target[data-seat="${witch}"]`);
  await ((await suspect.count()) > 0 ? suspect : page.locator(".seat.is-target").first()).click();
}

export async function answerByTaps(page, pages, kind) {
  const witch = await findWitch(pages);
  if (kind === "confession") return act(page, "pass");
  if (kind === "turn") {
    const red = page.locator(".pick:not(.is-idle):has(.card.red)").last();
    const isWitch = (await page.locator(".secrets .witch").count()) > 0;
    if (isWitch || (await red.count()) === 0)
      return act(page, (await page.locator('[data-action="draw"]').count()) > 0 ? "draw" : "end");
    if ((await red.getAttribute("aria-pressed")) === "false") await tapCard(page, await red.getAttribute("data-card"));
    await tapTarget(page, witch);
  } else if (kind === "reveal") {
    const row = await Promise.all(
      pages.map((each) =>
        each.locator(".secrets .card").evaluateAll((cards) => cards.findIndex((card) => card.matches(".witch"))),
      ),
    );
    await tapTryal(page, Math.min(Math.max(0, ...row), (await page.locator("[data-tryal]").count()) - 1));
  } else {
    for (let line = await page.locator("[data-line]").count(); line > 0; line--) await tapTarget(page, witch);
    if (kind === "night") await act(page, "confirm");
  }
  return act(page, "confirm");
}
