import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS, newProfile } from "../support/browser.ts";
import { button, heading, loseAnswers, openAs, textOf, viewerOf } from "../support/pages.ts";
import { act, eventually, openMenu, shows, sitAs } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("keeping a seat", () => {
  const server = useServer();
  const linkTo = ({ id }) => `${server.origin}/g/${id}`;
  const namesIn = async (game) => (await game.view()).seats.map(({ name }) => name);

  async function visit(url, layout) {
    const page = await newProfile(layout);
    await page.goto(url);
    return page;
  }

  async function sendName(page, name) {
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
  }

  test("a join whose answer is lost keeps its seat through a reload, though the game has started", async () => {
    const game = await server.api.lobby(3);
    const page = await visit(linkTo(game));
    const mend = await loseAnswers(page, "**/seats");
    await sendName(page, "Mali");
    await eventually(() => namesIn(game)).toContain("Mali");
    await page.goto("about:blank");
    await game.seats[0].post("/start");
    await mend();
    await page.goto(linkTo(game));
    await shows(page, ".seat.is-you", "Mali");
  });

  test("creating again after a lost answer and a reload sends the same request", async () => {
    const page = await visit(server.origin);
    const mend = await loseAnswers(page, "**/api/games");
    const sent = () => page.waitForRequest("**/api/games").then((request) => request.postDataJSON().requestId);
    const [first] = await Promise.all([sent(), sendName(page, "Mali")]);
    await page.reload();
    await mend();
    const [second] = await Promise.all([sent(), button(page, "Create the game").click()]);
    expect(first).toMatch(/^\w{32}$/);
    expect(second).toBe(first);
    await shows(page, ".lobby-seats .own", "Mali");
  });

  test("a tab that was opened before joining gets the seat, by a link that ends in a full stop", async () => {
    const game = await server.api.lobby(1);
    const early = await visit(`${linkTo(game)}.`);
    await button(early, "Take a seat").waitFor();
    const page = await early.context().newPage();
    await page.goto(linkTo(game));
    await sendName(page, "Mali");
    await shows(early, ".lobby-seats .own", "Mali");
  });

  test("a removed player is told, and an empty lobby waits for nobody", async () => {
    const game = await server.api.lobby(2);
    const page = await openAs(game.seats[1]);
    await shows(page, ".lobby-seats .own", "Ben");
    await game.seats[0].send("DELETE", "/seats/1");
    await page.getByText("The host removed you").waitFor();
    await game.seats[0].send("DELETE", "/seats/0");
    await page.getByText("Whoever joins first is the host").waitFor();
  });

  test("a moderator refuses a guest's bid to host, and takes the table back after agreeing to one", async () => {
    const body = { name: "Crier", settings: { moderator: true } };
    const { id, token } = (await server.api.send("POST", "/api/games", { body })).body;
    const guest = await visit(linkTo({ id }));
    await sendName(guest, "Mali");
    const moderator = await openAs(server.api.viewer(id, token));
    for (const vote of ["refuse", "agree"]) {
      await button(guest, "Host gone? Ask to take over").click();
      await act(moderator, vote);
      await moderator.locator(".motion").waitFor({ state: "detached" });
    }
    await button(moderator, "Host this table again").click();
    await guest.getByText("Waiting for Crier").waitFor();
  });

  test("an offer outlives a reload and a lost answer, and shows no form once it is used", async () => {
    const game = await server.api.stage();
    await game.seats[3].put("/presence", { presence: "left" });
    const { motions } = await game.seats[0].post("/motions", { proposal: { type: "offer", seat: 3 } });
    for (const seat of [1, 2, 3]) await game.seats[seat].post("/votes", { motion: motions[0].id, agree: true });
    const [{ url }] = (await game.seats[0].view()).you.offers;

    const page = await visit(url);
    await heading(page, "A seat is waiting for you").waitFor();
    expect(page.url()).not.toContain("#");
    await expectSound(page, "takeover");
    await page.reload();
    const mend = await loseAnswers(page, "**/takeover");
    await sendName(page, "Mali");
    await eventually(() => namesIn(game)).toContain("Mali");
    await page.goto("about:blank");
    await mend();
    await page.goto(linkTo(game));
    await button(page, "Not now").click();
    await shows(page, ".seat.is-you", "Mali");

    const late = await visit(url);
    await heading(late, "This offer is closed").waitFor();
    expect(await late.getByRole("textbox").count()).toBe(0);
  });

  test.each(LAYOUTS)("a new browser's code, typed into the old one, opens the seat: $name", async (layout) => {
    const game = await server.api.stage();
    const visitor = await visit(linkTo(game), layout);
    await visitor.locator('[data-action="my-seat"]').waitFor();
    await expectSound(visitor, "visitor");
    await act(visitor, "my-seat");
    await act(visitor, "show-code");
    const code = await visitor.locator(".seat-code").textContent();
    await expectSound(visitor, "my-seat");
    await visitor.reload();

    const owner = await sitAs(game.seats[2], layout);
    await openMenu(owner, "devices");
    await owner.locator("dialog input").fill(code.replace(/\d/g, (digit) => "๐๑๒๓๔๕๖๗๘๙"[digit]));
    await owner.keyboard.press("Enter");
    await shows(owner, "dialog [role=alert]", /Chrome/);
    await expectSound(owner, "enter-code");
    await act(owner, "let-in");
    await shows(visitor, ".seat.is-you", "พลอย");
  });

  test.each(LAYOUTS)(
    "a link that asks shows a code, says when that has ended, and is let in: $name",
    async (layout) => {
      const { arrival } = await textOf(layout.language, "visitor");
      const owner = (await server.api.stage()).seats[2];
      const newLink = async () => (await owner.post("/links", { asks: true })).url;
      const visitor = await visit(await newLink(), layout);
      await visitor.locator(".seat-code").waitFor();
      await expectSound(visitor, "ask");
      await owner.post("/close-others", {});
      await visitor.getByText(arrival.lapsed).waitFor();
      await expectSound(visitor, "ask-lapsed");

      await visitor.goto(await newLink());
      await owner.post("/codes/enter", { code: await visitor.locator(".seat-code").textContent() });
      await shows(visitor, ".seat.is-you", "พลอย");
      await expectSound(visitor, "ask-let-in");
    },
  );

  test.each(LAYOUTS)(
    "the table hands a seat to the browser that asked, unless its owner refuses: $name",
    async (layout) => {
      const { mySeat } = await textOf(layout.language, "visitor");
      const game = await server.api.stage();
      const [visitor, bystander] = [await visit(linkTo(game), layout), await visit(linkTo(game), layout)];
      const ask = async () => {
        await visitor.getByRole("radio", { name: "Dao" }).check();
        await act(visitor, "reclaim");
        await visitor.getByText(mySeat.asked("Dao")).waitFor();
      };
      await act(visitor, "my-seat");
      await visitor.getByRole("radio", { name: "Ann" }).check();
      await act(visitor, "reclaim");
      await visitor.getByText(mySeat.asked("Ann")).waitFor();
      await ask();
      await expectSound(visitor, "reclaim-asked");
      await act(visitor, "withdraw");
      await eventually(async () => (await game.view()).motions).toEqual([]);
      await ask();
      const owner = await sitAs(game.seats[3], layout);
      await owner.locator(".motion").waitFor();
      await expectSound(owner, "reclaim-vote");
      await act(owner, "refuse");
      await visitor.getByText(mySeat.refused).waitFor();

      await ask();
      const [{ id: motion }] = (await game.view()).motions;
      for (const seat of game.seats) await seat.post("/votes", { motion, agree: true });
      await shows(visitor, ".seat.is-you", "Dao");
      expect((await (await viewerOf(visitor, server.api)).view()).you.seat).toBe(3);
      expect(await bystander.context().cookies()).toEqual([]);
    },
  );
});
