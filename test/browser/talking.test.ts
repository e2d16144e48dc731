import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS, newProfile } from "../support/browser.ts";
import {
  act,
  busyTable,
  closeSheet,
  eventually,
  openMenu,
  openTalk,
  shows,
  sitAs,
  tapSeat,
} from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("talking and coming back", () => {
  const server = useServer();
  const said = async (viewer) =>
    (await viewer.events()).filter(({ type }) => type === "message").map(({ text }) => text);

  test.each(LAYOUTS)(
    "a returning player gets the story, the unread talk and a log to filter: $name",
    async (layout) => {
      const game = await server.api.stage(busyTable(12));
      const [ann, ben, ploy] = game.seats;
      await ann.move({ type: "play", card: "evidence", target: 4 });
      await ann.move({ type: "play", card: "accusation", target: 4 });
      await ann.move({ type: "reveal", index: 0 });
      await ann.move({ type: "play", card: "accusation", target: 1 });
      await ann.move({ type: "end" });
      await ploy.say("town", "@Ben ทำไมเงียบจัง เป็นแม่มดหรือเปล่า");
      await ann.say("town", "<img src=x onerror=alert(1)> is only text");

      const page = await sitAs(ben, layout);
      await shows(page, ".recap", "Bartholomew");
      if (layout.viewport.width < 1100) await page.locator('[data-unread="@2"]').waitFor();
      expect(await page.locator(".recap").textContent()).not.toContain("Lek");
      await expectSound(page, "recap-12");
      await eventually(async () => (await ben.view()).you.seen).toBe((await ben.view()).cursor);

      await openTalk(page);
      await shows(page, ".log-said.mentioned b", "@Ben");
      await shows(page, ".log-said", "<img src=x onerror=alert(1)>");
      await page.locator(".log-unread").waitFor();
      await page.getByRole("textbox").fill("Not me, @พ");
      await expectSound(page, "talk");
      await page.getByRole("button", { name: "@พลอย" }).click();
      await page.keyboard.press("Enter");
      await shows(page, ".log-said.own b", "@พลอย");

      await page.getByRole("combobox").selectOption("Bartholomew Fitzgerald");
      await eventually(() => page.locator(".log-said").count()).toBe(0);
      const lines = await page.locator(".log-event").allTextContents();
      expect(lines.length).toBeGreaterThan(2);
      expect(lines.filter((line) => !line.includes("Bartholomew"))).toEqual([]);
    },
  );

  test("Enter does not send while an input method is composing", async () => {
    const game = await server.api.stage();
    const page = await sitAs(game.seats[1]);
    await openTalk(page);
    await page.getByRole("textbox").focus();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.imeSetComposition", { text: "まじょ", selectionStart: 3, selectionEnd: 3 });
    await page.keyboard.press("Enter");
    await devtools.send("Input.insertText", { text: "魔女" });
    await page.keyboard.press("Enter");
    await shows(page, ".log-said.own", "魔女");
    expect(await said(game.spectator)).toEqual(["魔女"]);
  });

  test.each(LAYOUTS)("last words are counted, and open the graveyard: $name", async (layout) => {
    const game = await server.api.stage({ seats: { 0: { hand: ["witness"] }, 2: { tryals: ["not-witch"] } } });
    await game.seats[0].move({ type: "play", card: "witness", target: 2 });
    const page = await sitAs(game.seats[2], layout);
    const words = page.locator(".dock").getByRole("textbox");
    await words.fill("I swear it was Ann");
    await words.press("Enter");
    await shows(page, ".dock [role=alert]", "5");
    await expectSound(page, "last-words");
    await words.fill("Ann เป็นแม่มด");
    await words.press("Enter");
    await words.waitFor({ state: "hidden" });

    await openTalk(page);
    await page.locator('button[data-room="graveyard"]').click();
    await page.getByRole("textbox").fill("Cold down here");
    await page.keyboard.press("Enter");
    await shows(page, ".log-said", "Cold down here");
    await expectSound(page, "graveyard");
    expect(await said(game.spectator)).toEqual(["Ann เป็นแม่มด"]);
  });

  test.each(LAYOUTS)("notes and marks follow the seat to another device: $name", async (layout) => {
    const game = await server.api.stage();
    const page = await sitAs(game.seats[1], layout);
    await tapSeat(page, 0);
    await page.locator('[data-mark="suspect"]').click();
    await page.locator('[data-mark="suspect"][aria-pressed="true"]').waitFor();
    await closeSheet(page);
    await openMenu(page, "notes");
    await page.locator("textarea").fill("Ann drew too fast");
    await expectSound(page, "notes");
    await closeSheet(page);
    await expectSound(page, "menu");
    await page.locator('[data-menu="share"]').click();
    expect(await page.locator(".invite input").inputValue()).toBe(`${server.origin}/g/${game.id}`);
    await expectSound(page, "share");
    await eventually(async () => (await game.seats[1].get("/notes")).text).toBe("Ann drew too fast");

    const other = await sitAs(game.seats[1], layout);
    await act(other, "uncover");
    await other.locator('[data-seat="0"] .badge-raven').waitFor();
    await openMenu(other, "notes");
    expect(await other.locator("textarea").inputValue()).toBe("Ann drew too fast");
  });

  test("only the log's tail loads at first, and the rest on request", async () => {
    const game = await server.api.stage();
    for (let line = 1; line <= 90; line++) await game.seats[0].say("town", `Line ${line}.`);
    const page = await newProfile();
    await page.goto(`${server.origin}/g/${game.id}`);
    await openTalk(page);
    await shows(page, ".log-said", "Line 90.");
    expect(await page.locator(".log-said").count()).toBe(60);
    await act(page, "older");
    await shows(page, ".log-said", "Line 1.");
    expect(await page.locator(".log-said").count()).toBe(90);
  });
});
