import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS, newProfile } from "../support/browser.ts";
import { button, heading, openAs, textOf } from "../support/pages.ts";
import { useServer } from "../support/server.ts";

const LONG_NAMES = ["Wolfeschlegelsteinhausen", "น้ำผึ้งป่าผู้ยิ่งใหญ่แห่งเซเลม", "<img src=x> 🐈‍⬛", "שרה"];

describeInBrowser("the lobby", () => {
  const server = useServer();
  const linkTo = ({ id }) => `${server.origin}/g/${id}`;
  const sharedLink = (game) => `${linkTo(game)}?openExternalBrowser=1`;

  test.each(LAYOUTS)(
    "lets a visitor join by name, be asked once for reminders, talk and leave at $name",
    async (layout) => {
      const { lobby } = await textOf(layout.language, "lobby");
      const { setup } = await textOf(layout.language, "setup");
      const { person } = await textOf(layout.language, "person");
      const game = await server.api.lobby(3);
      const page = await newProfile(layout);
      await page.goto(`${linkTo(game)}?fbclid=123`);
      await heading(page, lobby.invitedBy("Ann")).waitFor();
      await expectSound(page, "join");

      await page.getByLabel(setup.name).fill("ANN");
      await button(page, lobby.join).click();
      await page.getByRole("alert").getByText("“Ann”").waitFor();
      await page.getByLabel(setup.name).fill("แดง");
      await page.keyboard.press("Enter");
      await page.locator(".lobby-seats .own").getByText(lobby.unreachable).waitFor();
      await page.getByText(lobby.waitingFor("Ann")).waitFor();
      expect((await game.view()).deal.randomness).toHaveLength(1);

      await button(page, person.ask.notNow).waitFor();
      await expectSound(page, "lobby-ask");
      await button(page, person.ask.notNow).click();
      await page.reload();
      await page.locator(".lobby-reminders").waitFor();

      await game.seats[0].say("town", "Welcome, @แดง");
      await page.locator(".talk input").fill("สวัสดี");
      await page.keyboard.press("Enter");
      await expect.poll(async () => (await game.spectator.events()).at(-1).text, { timeout: 30_000 }).toBe("สวัสดี");
      await page.getByText("Welcome,").waitFor();
      await expectSound(page, "lobby-4");

      await button(page, lobby.leave).click();
      await expectSound(page, "lobby-leave");
      await button(page.getByRole("dialog"), lobby.leave).click();
      await button(page, lobby.join).waitFor();
      expect(await game.names()).toEqual(["Ann", "Ben", "พลอย"]);
    },
  );

  test.each(LAYOUTS)("lets the host fill, trim, set and start the table at $name", async (layout) => {
    const { lobby } = await textOf(layout.language, "lobby");
    const { setup } = await textOf(layout.language, "setup");
    const { invite } = await textOf(layout.language, "invite");
    const game = await server.api.lobby(1);
    const page = await openAs(game.seats[0], layout);
    await page.getByText(lobby.needMore).waitFor();
    expect(await button(page, lobby.start).isDisabled()).toBe(true);
    await expectSound(page, "lobby-1");

    for (const name of [...LONG_NAMES, "Ben", "Dao", "Eve", "Fah", "Gus", "Pest"])
      await game.spectator.post("/seats", { name });
    await button(page, lobby.addBot).click();
    await page.getByText("12 / 12").waitFor();
    expect(await button(page, lobby.addBot).isDisabled()).toBe(true);
    await button(page, invite.qr).click();
    await page.getByText(lobby.fairDeal).click();
    const hash = await page.locator(".lobby-hash").textContent();
    expect(hash.replaceAll(" ", "")).toBe((await game.view()).deal.commitment);
    await expectSound(page, "lobby-12");

    await button(page, lobby.remove("Pest")).click();
    await button(page.getByRole("dialog"), lobby.remove("Pest")).click();
    await page.getByText("11 / 12").waitFor();
    await button(page, lobby.change).click();
    await page.getByText(setup.characterModes.none.hint).click();
    await page.getByRole("checkbox", { name: setup.quiet }).check();
    await expectSound(page, "lobby-settings");
    await button(page, lobby.save).click();
    await page.getByText("23:00–07:00 Bangkok").waitFor();

    await button(page, lobby.start).click();
    await page.locator(".dock[data-prompt=dawn]").waitFor();
    expect((await game.view()).settings.characters).toBe("none");
    expect(await game.names()).not.toContain("Pest");
  });

  test("elects a new host", async () => {
    const game = await server.api.lobby(3);
    const [asker, voter] = [await openAs(game.seats[1]), await openAs(game.seats[2])];
    await button(asker, "Host gone? Ask to take over").click();
    await voter.locator("[data-action=agree]").waitFor();
    await expectSound(voter, "lobby-vote");
    await voter.locator("[data-action=agree]").click();
    await button(asker, "Start the game").waitFor();
    expect((await game.view()).host).toBe(1);
  });

  test("invites by clipboard, share sheet and LINE, with no secret in the link", async () => {
    const game = await server.api.lobby(1);
    const page = await openAs(game.seats[0], { permissions: ["clipboard-read", "clipboard-write"] });
    await page.addInitScript(() => {
      navigator.share = async (data) => void Object.assign(window, { shared: data });
    });
    await button(page, "Copy link").click();
    await page.getByText("Link copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(sharedLink(game));
    await page.reload();
    await button(page, "Share").click();
    expect(await page.evaluate(() => window.shared.url)).toBe(sharedLink(game));
    const line = new URL(await page.getByRole("link", { name: "LINE" }).getAttribute("href"));
    expect(line.searchParams.get("text")).toContain(sharedLink(game));
  });

  test("copies the link where there is no clipboard interface, as on plain HTTP", async () => {
    const game = await server.api.lobby(2);
    const page = await openAs(game.seats[1]);
    await button(page, "Copy link").waitFor();
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await button(page, "Copy link").click();
    await page.getByText("Link copied").waitFor();
    await page.locator(".talk input").focus();
    await page.keyboard.press("ControlOrMeta+V");
    expect(await page.locator(".talk input").inputValue()).toBe(sharedLink(game));
  });

  test("says that the host removed a player, but not one who left", async () => {
    const { lobby } = await textOf("en", "lobby");
    const { onlooker } = await textOf("en", "visitor");
    const game = await server.api.lobby(3);
    const page = await openAs(game.seats[2]);
    await button(page, lobby.leave).click();
    await button(page.getByRole("dialog"), lobby.leave).click();
    await button(page, lobby.join).waitFor();
    expect(await page.getByText(onlooker.unseated.removed).count()).toBe(0);

    await page.getByLabel((await textOf("en", "setup")).setup.name).fill("Cho");
    await button(page, lobby.join).click();
    await button(page, lobby.leave).waitFor();
    await game.seats[0].send("DELETE", "/seats/2");
    await page.getByText(onlooker.unseated.removed).waitFor();
  });

  test("says so too when there is no socket, and another request of the page is refused first", async () => {
    const { onlooker } = await textOf("en", "visitor");
    const game = await server.api.lobby(3);
    const [asked, removed, refused] = Array.from({ length: 3 }, () => Promise.withResolvers());
    const page = await openAs(game.seats[2], {}, async (page) => {
      await page.routeWebSocket(/socket/, (socket) => socket.close());
      await page.route(`**/api/games/${game.id}`, (route) => refused.promise.then(() => route.continue()));
      await page.route("**/reminders", (route) => {
        asked.resolve();
        return removed.promise.then(() => route.continue());
      });
    });
    await asked.promise;
    await game.seats[0].send("DELETE", "/seats/2");
    const refusal = page.waitForResponse("**/reminders");
    removed.resolve();
    expect((await refusal).status()).toBe(401);
    refused.resolve();
    await page.getByText(onlooker.unseated.removed).waitFor();
  });
});
