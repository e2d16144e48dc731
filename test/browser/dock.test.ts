import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS } from "../support/browser.ts";
import { textOf } from "../support/pages.ts";
import { act, eventually, openMenu, pickSeat, shows, sitAs, tapCard } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("the dock and the menu", () => {
  const server = useServer();

  test("a card that is tapped in the very frame in which the turn comes stays picked up", async () => {
    const game = await server.api.stage({ seats: { 1: { hand: ["evidence"] } } });
    const page = await sitAs(game.seats[1]);
    await page.evaluate(() => {
      const watch = new MutationObserver(() => {
        const card = document.querySelector('[data-prompt="turn"] [data-card="evidence"]');
        if (!card) return;
        watch.disconnect();
        card.click();
      });
      watch.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await game.seats[0].move({ type: "draw" });
    await pickSeat(page, 2);
    await act(page, "confirm");
    await eventually(async () => (await game.view()).seats[2].points).toBe(3);
  });

  test.each(LAYOUTS)("a Curse's choice fits, and Arson on Sarah Good promises nothing: $name", async (layout) => {
    const { cards } = await textOf(layout.language, "cards");
    const front = ["asylum", "piety", "black-cat", "matchmaker"];
    const game = await server.api.stage({
      seats: { 0: { hand: ["curse", "arson"] }, 1: { front, hand: ["alibi"], character: "sarah-good" } },
    });
    const page = await sitAs(game.seats[0], layout);
    await tapCard(page, "arson");
    await pickSeat(page, 1);
    await shows(page, ".tray-guide", cards.twist.immune);
    expect(await page.locator(".tray-guide").textContent()).not.toContain(cards.card.arson);

    await tapCard(page, "curse");
    await pickSeat(page, 1);
    await expectSound(page, "curse");
    for (const card of front) {
      const { x, width } = await page.locator(`[data-card="${card}"]`).boundingBox();
      expect(x >= 0 && x + width <= layout.viewport.width, card).toBe(true);
    }
    await tapCard(page, "matchmaker");
    await act(page, "confirm");
    await eventually(async () => (await game.view()).seats[1].front).toEqual(front.slice(0, 3));
  });

  test("someone alone with bots sets their speed", async () => {
    const body = { name: "Ann", bots: 3, settings: { pace: "none" } };
    const { id, token } = (await server.api.send("POST", "/api/games", { body })).body;
    const player = server.api.viewer(id, token);
    await player.post("/start");
    const page = await sitAs(player);
    await openMenu(page, "sound");
    await page.getByText("Fast", { exact: true }).click();
    await eventually(async () => (await player.view()).botSpeed).toBe("fast");
    await expectSound(page, "bot-speed");
  });

  test("a dead player asks to resume a paused game", async () => {
    const game = await server.api.stage({ players: 5, seats: { 4: { tryals: [], revealed: ["not-witch"] } } });
    await game.seats[0].propose({ type: "pause" });
    const page = await sitAs(game.seats[4]);
    await act(page, "go-on");
    await page.locator(".motion summary").click();
    await page.getByText("unless someone refuses").waitFor();
    await expectSound(page, "dead-resume");
  });

  test("Tituba's unfinished order outlives a reload", async () => {
    const deck = ["alibi", "stocks", "evidence"];
    const game = await server.api.stage({ deck, seats: { 0: { character: "tituba" } } });
    await game.seats[0].move({ type: "scry" });
    const page = await sitAs(game.seats[0]);
    await act(page, "arrange");
    await page.locator('[data-place="3"]').click();
    await page.locator('[data-place="0"]').click();
    await eventually(async () => (await game.seats[0].view()).you.orders.draft?.order).toEqual(["night", ...deck]);
    await page.reload();
    await act(page, "arrange");
    await shows(page, '[data-place="0"]', "Night");
  });

  test("Back closes one sheet at a time, and leaves the game only when none is open", async () => {
    const game = await server.api.stage();
    const page = await sitAs(game.seats[0], {}, (page) => page.goto(`${server.origin}/credits`));
    await openMenu(page, "clock");
    await shows(page, "dialog h2", "Clock and pause");
    await page.goBack();
    await shows(page, "dialog h2", "Menu");
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(page.url()).toContain(game.id);

    await act(page, "menu");
    await page.getByRole("button", { name: "Close" }).click();
    await page.waitForFunction(() => history.state === null);
    await page.goBack();
    await page.waitForURL("**/credits");
  });

  test.each(LAYOUTS)("a nudge names the slow player, and in a secret phase nobody: $name", async (layout) => {
    const { holdups } = await textOf(layout.language, "holdups");
    const { time } = await textOf(layout.language, "time");
    const game = await server.api.stage({ deck: ["night"] }, { turnSeconds: 5.5 * 3600 });
    const page = await sitAs(game.seats[1], layout);
    const nudge = async () =>
      new URL(await page.locator('[data-part="nudge"] a').getAttribute("href")).searchParams.get("text");
    expect(await nudge()).toContain(holdups.turnOf("Ann", time.left(5 * 3600).replace(/ left$/, "")));
    expect(await nudge()).toContain(`/g/${game.id}?openExternalBrowser=1`);
    expect(await page.locator(".holdup").count()).toBe(0);
    await expectSound(page, "nudge");

    await game.seats[0].move({ type: "draw" });
    await game.seats[1].move({ type: "night", kill: 0, protect: 0 });
    await page.locator('[data-action="change"]').waitFor();
    expect(await nudge()).not.toMatch(/Ann|พลอย|Dao/);
  });

  test("the table lets the bot play for someone who has used half their time", async () => {
    const game = await server.api.stage({}, { turnSeconds: 20 });
    const page = await sitAs(game.seats[1]);
    await shows(page, ".holdup", "Ann has used half their time");
    await act(page, "go-on");
    await eventually(async () => (await game.view()).motions[0]?.proposal).toEqual({ type: "stand-in", seat: 0 });
    await page.locator(".motion").waitFor();
    expect(await page.locator(".holdup").count()).toBe(0);
  });

  test.each(LAYOUTS)(
    "a dead player asks for a named pace, and is offered no vote that would be refused: $name",
    async (layout) => {
      const { setup } = await textOf(layout.language, "setup");
      const dead = { tryals: [], revealed: ["not-witch"] };
      const game = await server.api.stage({ players: 5, seats: { 4: dead } }, { pace: "none" });
      const page = await sitAs(game.seats[4], layout);
      await act(page, "menu");
      await expectSound(page, "menu");
      await page.locator('[data-menu="clock"]').click();
      await page.getByText(setup.paces.quick, { exact: true }).click();
      expect(await page.locator('[data-action="pause"]').count()).toBe(0);
      await act(page, "pace");
      await eventually(async () => (await game.view()).motions[0]).toMatchObject({
        proposal: { type: "pace", pace: "quick" },
        onClose: "passed",
      });
    },
  );
});
