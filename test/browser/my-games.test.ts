import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS, newProfile } from "../support/browser.ts";
import { button, openAs, textOf, wake } from "../support/pages.ts";
import { asked, eventually, shows } from "../support/seat-page.ts";
import { newAddress, useServerAndOutside } from "./outside.ts";

describeInBrowser("my games", () => {
  const { server, linkMailedTo } = useServerAndOutside();
  const standings = (page) => page.locator(".my-game-marks > :first-child").allTextContents();

  test.each(LAYOUTS)("the home page lists them, those that wait first: $name", async (layout) => {
    const { games } = (await textOf(layout.language, "person")).person;
    const [mine, theirs] = [await server.api.stage({ players: 12 }), await server.api.stage()];
    const lobby = await server.api.lobby(2);
    const page = await newProfile(layout);
    for (const seat of [mine.seats[0], theirs.seats[1], lobby.seats[1]]) {
      await page.goto((await seat.post("/links")).url);
      await page.locator("h1").waitFor();
    }
    await page.goto(server.origin);
    await eventually(() => standings(page)).toEqual([games.waitsForYou, games.lobby, games.waitsFor("Ann")]);
    await expectSound(page, "my-games");
    const { y, height } = await page.locator(".my-game").first().boundingBox();
    expect(y + height).toBeLessThan(layout.viewport.height / 2);

    await mine.seats[0].move({ type: "draw" });
    await theirs.seats[0].move({ type: "draw" });
    await wake(page);
    await eventually(() => standings(page)).toEqual([games.waitsForYou, games.lobby, games.waitsFor("Ben")]);
    await page.locator(".my-game").first().click();
    await asked(page, "turn");
    expect(page.url()).toBe(`${server.origin}/g/${theirs.id}`);
  });

  test("the time left is the server's on a device whose clock is wrong, and runs", async () => {
    const game = await server.api.stage({}, { turnSeconds: 7170, reserveSeconds: 0 });
    const page = await openAs(game.seats[0], {}, (page) => page.clock.install({ time: Date.now() + 8 * 3_600_000 }));
    await asked(page, "turn");
    await page.goto(server.origin);
    await shows(page, ".my-game small", /^1 h 5\d min$/);
    await page.clock.fastForward("30:00");
    await shows(page, ".my-game small", /^1 h 2\d min$/);
  });

  test.each(LAYOUTS)("a sign-in mail brings them to another browser: $name", async (layout) => {
    const { person } = await textOf(layout.language, "person");
    const address = newAddress();
    const game = await server.api.stage();
    await game.seats[0].put("/email", { email: address });
    await fetch(await linkMailedTo(address, "/confirm"), { method: "POST" });

    const page = await newProfile(layout);
    await page.goto(server.origin);
    await button(page, person.signIn.open).click();
    await page.getByLabel(person.mail.label).fill(address);
    await button(page, person.signIn.ask).click();
    await page.getByText(person.signIn.sent).waitFor();
    await expectSound(page, "find-games");

    const tab = await page.context().newPage();
    await tab.goto(await linkMailedTo(address, "#sign-in="));
    await tab.getByText(person.signIn.question(address)).waitFor();
    expect(tab.url()).toBe(`${server.origin}/`);
    expect(await standings(tab)).toEqual([]);
    await expectSound(tab, "sign-in");
    await button(tab, person.signIn.confirm).click();
    await shows(tab, ".toast", person.signIn.done);
    await tab.locator(".my-game").click();
    await shows(tab, ".seat.is-you", "Ann");
  });

  test.each(LAYOUTS)("the browser that gave the address signs in for the other's games: $name", async (layout) => {
    const { person } = await textOf(layout.language, "person");
    const { pages } = (await textOf(layout.language, "reminders")).reminders;
    const address = newAddress();
    async function signIn(page) {
      await button(page, person.signIn.ask).click();
      await page.goto(await linkMailedTo(address, "#sign-in="));
      await button(page, person.signIn.confirm).click();
      await shows(page, ".toast", person.signIn.done);
    }
    const phone = await openAs((await server.api.stage()).seats[0], layout);
    await asked(phone, "turn");
    await phone.goto(server.origin);
    await button(phone, person.games.reminders).click();
    await phone.getByLabel(person.mail.label).fill(address);
    await button(phone, person.mail.ask).click();
    const confirmation = await linkMailedTo(address, "/confirm");
    async function confirm(page) {
      await page.goto(confirmation);
      await button(page, pages.confirmPage.button).click();
      await page.getByRole("link", { name: pages.home }).click();
    }
    await confirm(phone);
    await phone.locator(".my-game").waitFor();
    expect(await phone.locator("dialog[open]").count()).toBe(0);

    const laptop = await openAs((await server.api.stage()).seats[0], layout);
    await asked(laptop, "turn");
    await confirm(laptop);
    await laptop.getByText(person.signIn.offer(address)).waitFor();
    await expectSound(laptop, "confirmed-elsewhere");
    await signIn(laptop);
    await eventually(() => standings(laptop)).toHaveLength(2);

    await phone.reload();
    await button(phone, person.signIn.open).click();
    await eventually(() => phone.getByLabel(person.mail.label).inputValue()).toBe(address);
    await expectSound(phone, "find-own-games");
    await signIn(phone);
    await eventually(() => standings(phone)).toHaveLength(2);
    await expectSound(phone, "found-own-games");
    expect((await phone.locator(".my-game").first().boundingBox()).y).toBeGreaterThan(0);
  });

  test.each(LAYOUTS)("a person sees on the home page what opens their seats, and ends it: $name", async (layout) => {
    const { person } = await textOf(layout.language, "person");
    const [game, address] = [await server.api.stage(), newAddress()];
    const phone = await newProfile({
      ...layout,
      userAgent: "Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Line/15.1.0",
    });
    await phone.goto((await game.seats[0].post("/links")).url);
    await asked(phone, "turn");
    await phone.request.put(`${server.origin}/api/me/email`, { data: { email: address } });
    await fetch(await linkMailedTo(address, "/confirm"), { method: "POST" });

    const laptop = await newProfile(layout);
    await laptop.request.post(`${server.origin}/api/me/sign-in-mail`, { data: { email: address } });
    await laptop.goto(await linkMailedTo(address, "#sign-in="));
    await button(laptop, person.signIn.confirm).click();
    const { devices } = await textOf(layout.language, "devices");
    const { onlooker } = await textOf(layout.language, "visitor");
    await button(laptop, person.devices).click();
    const row = laptop.locator(".person-device", { hasText: "LINE · Android" });
    await button(row, devices.end).click();
    await expectSound(laptop, "devices-home");
    await button(row, devices.sure).click();
    await row.waitFor({ state: "hidden" });
    await phone.getByText(onlooker.unseated["signed-out"]).waitFor();
  });

  test.each(LAYOUTS)("a vote and the reserve are marked: $name", async (layout) => {
    const { games } = (await textOf(layout.language, "person")).person;
    const [voting, onTurn] = [await server.api.stage(), await server.api.stage({}, { reserveSeconds: 172_800 })];
    await voting.seats[2].post("/motions", { proposal: { type: "end" } });
    const page = await newProfile(layout);
    for (const seat of [onTurn.seats[0], voting.seats[1]]) {
      await page.goto((await seat.post("/links")).url);
      await page.locator(".table-screen").waitFor();
    }
    await page.goto(server.origin);
    await eventually(() => standings(page)).toEqual([games.waitsForYou, games.waitsForVote]);
    expect(await page.locator(".my-game small").first().textContent()).toMatch(/^23 /);
    await shows(page, ".my-game small", games.plusReserve);
    await expectSound(page, "my-games-marks");
  });

  test("a first-time visitor is led to a game with friends, and shown only Find my games", async () => {
    const page = await newProfile(LAYOUTS[0]);
    await page.goto(server.origin);
    const [create, bots] = [
      await page.locator("#create").boundingBox(),
      await page.locator(".home-ways").boundingBox(),
    ];
    expect(create.y).toBeLessThan(Math.min(bots.y, LAYOUTS[0].viewport.height));
    await expectSound(page, "first-visit");
    expect(await page.locator(".person-links button").count()).toBe(1);
  });

  test("a sign-in link that is not this browser's leads to one that is", async () => {
    const [game, address] = [await server.api.stage(), newAddress()];
    await game.seats[0].put("/email", { email: address });
    await fetch(await linkMailedTo(address, "/confirm"), { method: "POST" });
    await server.api.send("POST", "/api/me/sign-in-mail", {
      body: { email: address },
      headers: { Origin: server.origin },
    });
    const page = await newProfile();
    await page.goto(await linkMailedTo(address, "#sign-in="));
    await page.getByText("asked for in another browser").waitFor();
    await button(page, "Mail me a link").click();
    await page.goto(await linkMailedTo(address, "#sign-in="));
    await button(page, "Bring my games").click();
    await page.locator(".my-game").waitFor();
  });

  test("a seat outlives the browser's storage, and the address bar never holds it", async () => {
    const game = await server.api.stage();
    const page = await openAs(game.seats[0]);
    await asked(page, "turn");
    const lasting = (await page.context().cookies()).filter(({ expires }) => expires > Date.now() / 1000 + 86_400);
    const reopened = await newProfile({ storageState: { cookies: lasting, origins: [] } });
    await reopened.goto(page.url());
    await asked(reopened, "turn");

    const friend = await newProfile();
    await friend.goto(page.url());
    await shows(friend, ".onlooker", "You are watching");
  });
});
