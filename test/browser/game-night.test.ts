import { expect, test } from "vitest";
import { describeInBrowser, expectSound, newProfile } from "../support/browser.ts";
import { button, heading, textOf } from "../support/pages.ts";
import { act, eventually, shows, sitAs } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

const TV = { width: 1920, height: 1080 };
/** As long as a name can be. */
const LONG_NAMES = [..."ABCDEFGHIJKL"].map((letter, seat) =>
  seat % 2 ? `${letter} Wolfeschlegel-Woodward` : `${letter} ประภัสสรวรรณ ศรีสุวรรณวงศ์`,
);

/** Whatever reaches past the window, or is cut off by what holds it. */
const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main, main *:not(svg *)")]
      .filter((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const isCut = getComputedStyle(element).overflowY === "auto" && element.scrollHeight > element.clientHeight;
        return isCut || top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
      })
      .map((element) => `${element.tagName}.${element.className}`),
  );

describeInBrowser("game night", () => {
  const server = useServer();

  test.each(["en", "th"])("a code brings a lobby of twelve to the television: %s", async (language) => {
    const { setup } = await textOf(language, "setup");
    const { home } = await textOf(language, "home");
    const phone = await newProfile({ language });
    await phone.goto(server.origin);
    await phone.getByLabel(setup.name).fill(LONG_NAMES[0]);
    await phone.getByLabel(setup.paces.room).check();
    await expectSound(phone, "one-room-form");
    await button(phone, home.create).click();
    await phone.locator('.lobby-seats[data-seating="listed"]').waitFor();
    const lobby = server.api.viewer(phone.url().split("/").at(-1));
    for (const name of LONG_NAMES.slice(1)) await lobby.post("/seats", { name });
    await shows(phone, ".lobby-seats", LONG_NAMES[11]);
    expect(await phone.locator(".lobby-reach, .lobby-ask, .lobby-reminders").count()).toBe(0);
    await act(phone, "tv");
    const code = await phone.locator('.tv-code [role="status"] b').textContent();
    await expectSound(phone, "tv-code");

    const tv = await newProfile({ language, viewport: TV });
    await tv.goto(`${server.origin}/tv`);
    await tv.getByRole("textbox").fill("nope");
    await tv.keyboard.press("Enter");
    await tv.getByRole("alert").waitFor();
    await expectSound(tv, `tv-form-${language}`);
    await tv.getByRole("textbox").fill(code.toLowerCase());
    await tv.keyboard.press("Enter");
    await shows(tv, ".screen-names", LONG_NAMES[11]);
    await tv.locator(".qr").waitFor();
    await expectSound(tv, "tv-lobby");
    for (const scale of [1, 2 / 3, 1 / 2]) {
      await tv.setViewportSize({ width: TV.width * scale, height: TV.height * scale });
      expect(await overflowing(tv)).toEqual([]);
    }
  });

  test("the host adds a minute, the moderator moves on, and nobody nudges", async () => {
    const { holdups } = await textOf("en", "holdups");
    const hosted = await server.api.stage({ turn: 1 }, { pickPace: "room" });
    const host = await sitAs(hosted.seats[0]);
    await act(host, "menu");
    await host.locator('[data-part="clock-controls"]').waitFor();
    await expectSound(host, "host-menu");
    expect(await host.locator('[data-action="move-on"]').count()).toBe(0);
    await act(host, "add-minute");
    await shows(host, ".news", "Ann added a minute");
    expect(await host.getByText(holdups.nudge).count()).toBe(0);

    const game = await server.api.stage({}, { pickPace: "room", moderator: true });
    const [moderator, ann] = [await sitAs(game.moderator), await sitAs(game.seats[0])];
    await moderator.locator('[data-part="clock-controls"]').waitFor();
    await expectSound(moderator, "moderator");
    await act(moderator, "move-on");
    await shows(ann, ".news", "moves the game on in 15 seconds");
    await expectSound(ann, "moving-on");
    await eventually(async () => (await game.view()).turn).toBe(1);
    await act(moderator, "pause-now");
    await shows(ann, "h1", "Paused");
  });

  /** Seat 1's only Tryal, the Witch card, passes to seat 0. Everyone lies and has a hunch. Resolves to the last move. */
  async function almostOver() {
    const rows = [["not-witch"], ["witch"]];
    const seats = LONG_NAMES.map((name, seat) => ({ name, tryals: rows[seat] ?? ["not-witch", "not-witch"] }));
    seats[2].hand = ["witness"];
    const game = await server.api.stage({ players: 12, seats, turn: 1, deck: ["conspiracy", "night"] });
    for (const [seat, player] of game.seats.entries()) {
      await player.put("/hunch", { seats: [1, 2, 3].map((step) => (seat + step) % 12) });
      await player.post("/messages", { requestId: "lie", channel: "town", claim: { type: "constable" } });
    }
    await game.seats[1].move({ type: "draw" });
    await game.answerAll(() => ({ type: "night", kill: 3 }));
    await game.answerAll();
    return { game, end: () => game.seats[2].move({ type: "play", card: "witness", target: 0 }) };
  }

  test.each(["en", "th"])("the ending is played as a finale, and every screen of it fits: %s", async (language) => {
    const { ending } = await textOf(language, "ending");
    const { finale, screen } = await textOf(language, "screen");
    const { game, end } = await almostOver();
    const tv = await newProfile({ language, viewport: TV, moments: true });
    await tv.goto(`${server.origin}/g/${game.id}/screen`);
    await tv.locator(".flights").waitFor({ state: "attached" });
    await end();
    await heading(tv, ending.picture.witches).waitFor();
    await tv.clock.install();
    await tv.locator('.finale [data-shown="true"]').first().waitFor();

    const acts = [];
    const total = Number((await tv.locator(".finale-controls > span").textContent()).split("/")[1]);
    for (let place = 1; place < total; place++) {
      await tv.clock.pauseAt((await tv.evaluate(() => Date.now())) + 200);
      const at = async () => Number((await tv.locator(".finale-controls > span").textContent()).split("/")[0]) - 1;
      while ((await at()) > place) await tv.keyboard.press("ArrowLeft");
      while ((await at()) < place || (await tv.locator('[data-shown="false"]').count()) > 0) {
        await tv.keyboard.press("ArrowRight");
      }
      const kind = await tv.locator(".finale").getAttribute("data-act");
      acts.push([kind, await tv.locator(".finale-lines b").allTextContents()]);
      expect(await overflowing(tv), kind).toEqual([]);
      const folder = process.env.SCREENSHOTS;
      if (folder) await tv.screenshot({ path: `${folder}/finale-${place}-${language}.png`, animations: "disabled" });
      await tv.setViewportSize({ width: 1280, height: 720 });
      await eventually(() => overflowing(tv)).toEqual([]);
      await tv.setViewportSize(TV);
    }
    expect(acts.map(([kind]) => kind)).toEqual(["witches", "path", "lies", "lies", "hunches", "hunches", "awards"]);
    expect(acts[0][1]).toEqual([1, 0].map((seat) => expect.stringContaining(LONG_NAMES[seat])));
    // Seat 11 named both witches.
    expect(acts[5][1].slice(-2).join()).toContain(LONG_NAMES[11]);

    // A rematch waits for the finale.
    const next = await game.seats[0].post("/rematch");
    await tv.clock.resume();
    await heading(tv, screen.wins.town).waitFor();
    await button(tv, finale.again).click();
    await heading(tv, ending.headline.town).waitFor();
    await expectSound(tv, "finale");
    await tv.clock.runFor(20_000);
    expect(tv.url()).toContain(game.id);
    await button(tv, finale.skip).click();
    await tv.waitForURL(`**/g/${next.id}/screen`);
  });
});
