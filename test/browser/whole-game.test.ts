import { expect, test } from "vitest";
import { DESKTOP, describeInBrowser, newProfile, PHONE, PLAIN_HOST } from "../support/browser.ts";
import { act, shows, tapCard, tapTryal } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

const PLAYERS = [
  { name: "Ann", language: "en", viewport: PHONE },
  { name: "พลอย", language: "th", viewport: PHONE },
  { name: "Ben", language: "en", viewport: DESKTOP },
  { name: "ดาว", language: "th", viewport: DESKTOP },
];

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

async function answer(page, pages, kind) {
  const witch = await findWitch(pages);
  if (kind === "confession") return act(page, "pass");
  if (kind === "turn") {
    const red = page.locator(".pick:not(.is-idle):has(.card.red)").last();
    const isWitch = (await page.locator(".secrets .witch").count()) > 0;
    if (isWitch || (await red.count()) === 0) return page.locator('[data-action="draw"], [data-action="end"]').click();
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

describeInBrowser("a whole game", () => {
  const server = useServer();

  test("four separate browsers play from the shared link to a win, on plain HTTP", { timeout: 600_000 }, async () => {
    const pages = await Promise.all(PLAYERS.map(({ name, ...profile }) => newProfile(profile)));
    const [host] = pages;
    await host.goto(server.origin.replace("127.0.0.1", PLAIN_HOST));
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    for (const [seat, page] of pages.entries()) {
      if (page !== host) await page.goto(host.url());
      const name = page.locator("form").getByRole("textbox").first();
      await name.fill(PLAYERS[seat].name);
      await name.press("Enter");
      await host.waitForURL("**/g/*");
      await shows(host, "main li", PLAYERS[seat].name);
    }
    await host.getByRole("button", { name: "Start the game" }).click();
    const id = host.url().split("/").at(-1);
    const viewOf = (page) => page.evaluate((id) => fetch(`/api/games/${id}`).then((answer) => answer.json()), id);
    for (const page of pages) await act(page, "uncover");

    let view = await viewOf(host);
    while (view.phase !== "over") {
      for (const page of pages) {
        view = await viewOf(page);
        if (!view.prompt || view.prompt.answer) continue;
        await page.locator(`.dock[data-asking="${view.prompt.id}"] .tray`).waitFor();
        await Promise.all([page.waitForResponse("**/moves"), answer(page, pages, view.prompt.kind)]);
      }
    }

    expect(["town", "witches"]).toContain(view.winner);
    for (const page of pages) await page.locator(".ending").waitFor();
  });
});
