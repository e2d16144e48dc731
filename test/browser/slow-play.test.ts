import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS, newProfile, PHONE_LAYOUTS } from "../support/browser.ts";
import { loseAnswers, textOf } from "../support/pages.ts";
import {
  act,
  asked,
  busyTable,
  closeSheet,
  eventually,
  openMenu,
  pickSeat,
  play,
  shows,
  sitAs,
  tapCard,
} from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("a slow game", () => {
  const server = useServer();

  test.each(LAYOUTS)("the next turn is offered right after this one, and can be planned: $name", async (layout) => {
    const game = await server.api.stage(busyTable(4));
    const order = async () => (await game.seats[0].view()).you.orders.turn;
    const page = await sitAs(game.seats[0], layout);
    await act(page, "draw");
    await page.locator('[data-action="order-draw"]').waitFor();
    await expectSound(page, "waiting-4");
    await act(page, "order-draw");
    await eventually(order).toEqual({ plays: [], caution: "normal" });
    await act(page, "review-order");
    await act(page, "cancel-order");

    await act(page, "plan");
    await play(page, "evidence", 1);
    await page.reload();
    await act(page, "plan");
    await play(page, "stocks", 2);
    // The second Accusation stays picked up, and must not hide the way out.
    await play(page, "accusation", 2);
    await eventually(() => page.locator('[data-action="confirm"]').count()).toBe(0);
    await pickSeat(page, 1);
    await act(page, "confirm");
    await act(page, "finish-plan");
    await page.locator('[data-action="remove-play"]').nth(2).click();
    await eventually(() => page.locator(".order-plays li").count()).toBe(3);
    await page.getByRole("radio").nth(1).check();
    await expectSound(page, "order");
    await act(page, "save-order");
    await eventually(order).toEqual({
      plays: [
        { type: "play", card: "evidence", target: 1 },
        { type: "play", card: "stocks", target: 2 },
        { type: "play", card: "accusation", target: 1 },
      ],
      caution: "careful",
    });
  });

  test.each(LAYOUTS)("an order can lose a card at Night, and be cancelled in a pause: $name", async (layout) => {
    const seats = { 1: { hand: ["stocks", "evidence"] } };
    const game = await server.api.stage({ seats, deck: ["night", "accusation"] }, { pace: "quick" });
    const [ann, ben] = game.seats;
    const order = async () => (await ben.view()).you.orders.turn;
    const plays = seats[1].hand.map((card) => ({ type: "play", card, target: 2 }));
    await ben.put("/order", { plays });
    await ann.move({ type: "draw" });
    const page = await sitAs(ben, layout);
    await page.locator('[data-part="waiting-order"]').waitFor();
    await expectSound(page, "order-at-night");
    await act(page, "review-order");
    await page.locator('[data-action="remove-play"]').first().click();
    await eventually(order).toEqual({ plays: plays.slice(1), caution: "normal" });

    for (const proposal of [{ type: "pause" }, { type: "pace", pace: "live" }]) await ann.propose(proposal);
    await act(page, "cancel-order");
    await eventually(order).toBeNull();
    const { votes } = await textOf(layout.language, "votes");
    await shows(page, ".motion", votes.noQuietHours);
    await shows(page, ".countdown-left", /[78]/);
    await expectSound(page, "paused-with-a-pace-vote");
  });

  test.each(LAYOUTS)("only a turn's first card says that the rest has ten minutes a step: $name", async (layout) => {
    const tenMinutes = /each step of your turn has 10 minutes|ครั้งละ 10 นาที/;
    const game = await server.api.stage({ seats: { 0: { hand: ["stocks", "evidence", "alibi"] } } });
    const page = await sitAs(game.seats[0], layout);
    await tapCard(page, "stocks");
    await pickSeat(page, 2);
    await shows(page, ".tray-guide", tenMinutes);
    await expectSound(page, "first-card");
    await act(page, "confirm");
    await page.locator('[data-action="end"]').waitFor();
    await tapCard(page, "evidence");
    await pickSeat(page, 2);
    await shows(page, ".tray-guide", "0 → 3");
    expect(await page.locator(".tray-guide").textContent()).not.toMatch(tenMinutes);
  });

  test("a card that is picked up before the plan's options have come is not called unplayable", async () => {
    const game = await server.api.stage({ seats: { 1: { hand: ["accusation"] } } });
    const page = await sitAs(game.seats[1]);
    const released = Promise.withResolvers();
    await page.route("**/outlook", (route) => released.promise.then(() => route.continue()));
    await Promise.all([page.waitForRequest("**/outlook"), act(page, "plan")]);
    await tapCard(page, "accusation");
    expect(await page.locator(".tray-guide b").textContent()).toBe("Loading");
    released.resolve();
    await pickSeat(page, 2);
    await act(page, "confirm");
    await page.locator('[data-action="finish-plan"]').waitFor();
  });

  test("an order whose answer is lost is not set again by its retry, once it has been withdrawn", async () => {
    const game = await server.api.stage();
    const order = async () => (await game.seats[1].view()).you.orders.turn;
    const page = await sitAs(game.seats[1]);
    const mend = await loseAnswers(page, "**/order");
    await act(page, "order-draw");
    await eventually(order).not.toBeNull();
    await game.seats[1].send("DELETE", "/order");
    const [retry] = await Promise.all([page.waitForResponse("**/order"), mend()]);
    expect(retry.status()).toBe(204);
    expect(await order()).toBeNull();
  });

  test("a dropped order says why", async () => {
    const game = await server.api.stage({ seats: { 0: { hand: ["accusation"] }, 1: { hand: ["alibi"] } } });
    const page = await sitAs(game.seats[1]);
    await act(page, "order-draw");
    await page.locator('[data-action="review-order"]').waitFor();
    await game.seats[0].move({ type: "play", card: "accusation", target: 1 });
    await asked(page, "turn");
    await shows(page, ".tray-guide", "a card was played on you");
  });

  test.each(LAYOUTS)("the table votes for a pause, and the host resumes: $name", async (layout) => {
    const quietHours = { from: "23:00", to: "07:00", timeZone: "Asia/Bangkok" };
    const game = await server.api.stage(busyTable(4), { quietHours, reserveSeconds: 86_400 });
    const page = await sitAs(game.seats[1], layout);
    await openMenu(page, "clock");
    await shows(page, "dialog", "23:00");
    await expectSound(page, "clock");
    await act(page, "pause");
    await page.locator(".motion").waitFor();

    const host = await sitAs(game.seats[0], layout);
    await host.locator(".motion").waitFor();
    await expectSound(host, "vote");
    await shows(host, ".motion", /It closes at|ปิดโหวตตอน/);
    await act(host, "agree");
    await host.locator('[data-action="agree"]').waitFor({ state: "hidden" });
    await game.seats[2].vote((await game.view()).motions[0].id, true);
    await host.locator(".holdup").waitFor();
    await expectSound(host, "paused");
    await act(host, "go-on");
    await eventually(async () => (await game.view()).paused).toBe(false);
  });

  test.each(LAYOUTS)("a seat is left to the bot, given up, offered, and kept by a veto: $name", async (layout) => {
    const game = await server.api.stage();
    const absence = async () => (await game.view()).seats[3].absent;
    const owner = await sitAs(game.seats[3], layout);
    await openMenu(owner, "seats");
    await act(owner, "away");
    await eventually(absence).toBe("away");
    await act(owner, "go-on");
    await eventually(absence).toBe(null);
    await openMenu(owner, "seats");
    await act(owner, "leave");
    await act(owner, "confirm");
    await eventually(absence).toBe("left");

    const other = await sitAs(game.seats[1], layout);
    await openMenu(other, "seats");
    await act(other, "offer");
    await shows(other, "dialog [role=alert]", /cheat|โกง/);
    await expectSound(other, "offer");
    await act(other, "confirm");
    await other.locator(".motion").waitFor();
    await act(owner, "refuse");
    await other.locator(".motion").waitFor({ state: "hidden" });
    expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "decided", outcome: "vetoed" });
  });

  test("a newcomer takes an offered seat by its link, and the old owner becomes a spectator", async () => {
    const game = await server.api.stage();
    const owner = await sitAs(game.seats[3]);
    await game.seats[3].put("/presence", { presence: "away" });
    const host = await sitAs(game.seats[0]);
    await openMenu(host, "seats");
    await act(host, "offer");
    await act(host, "confirm");
    await act(owner, "agree");
    const [{ id: motion }] = (await game.view()).motions;
    for (const seat of [1, 2]) await game.seats[seat].vote(motion, true);
    await act(host, "offer-link");

    const newcomer = await newProfile();
    await newcomer.goto(await host.locator('[data-part="offer"] input').inputValue());
    await newcomer.getByRole("textbox").fill("Mali");
    expect(newcomer.url()).not.toContain("#");
    await newcomer.keyboard.press("Enter");
    await newcomer.getByRole("button", { name: "Not now" }).click();
    await shows(newcomer, ".seat.is-you", "Mali");
    await shows(owner, ".onlooker", "You are watching");
  });

  test("a sleeping game is woken by a tap", async () => {
    const game = await server.api.stage(
      { seats: { 1: { tryals: [], revealed: ["not-witch"] }, 2: { tryals: [], revealed: ["not-witch"] } } },
      { turnSeconds: 2 },
    );
    const page = await sitAs(game.seats[1]);
    await shows(page, "h1", "Asleep");
    await expectSound(page, "asleep");
    await act(page, "go-on");
    await eventually(async () => (await game.spectator.events()).filter(({ type }) => type === "woke").length).toBe(1);
  });

  test.each(LAYOUTS)("a latecomer watches, and the moderator runs the table: $name", async ({ name, ...profile }) => {
    const body = { name: "Crier", bots: 11, settings: { moderator: true } };
    const { id, token, url } = (await server.api.send("POST", "/api/games", { body })).body;
    const crier = server.api.viewer(id, token);
    await server.api.viewer(id).post("/seats", { name: "Ann" });
    await crier.post("/start");

    const visitor = await newProfile(profile);
    await visitor.goto(url);
    await visitor.locator(".onlooker").waitFor();
    await expectSound(visitor, "spectator-12");
    const moderator = await sitAs(crier, profile);
    await openMenu(moderator, "rules");
    await expectSound(moderator, "rules-sheet");
    await closeSheet(moderator);
    await moderator.locator('[data-menu="clock"]').click();
    await act(moderator, "pause");
    await shows(visitor, "h1", /Paused|พักเกม/);
    for (const page of [visitor, moderator])
      expect(await page.locator('[data-action="uncover"], .hand').count()).toBe(0);
  });
});

describeInBrowser("a game that lies still", () => {
  const server = useServer({ vars: { RETENTION_DAYS: String(30 / 86_400) } });

  test.each(PHONE_LAYOUTS)("says when it will be deleted, until someone speaks in town: $name", async (layout) => {
    const game = await server.api.stage({}, { turnSeconds: null });
    const page = await sitAs(game.seats[1], layout);
    const warning = page.locator(".holdup[role=alert]");
    await shows(page, ".holdup[role=alert]", /(deleted at|ถูกลบ).*\d:\d\d/);
    await expectSound(page, "erasing");
    await game.seats[2].say("town", "Still here");
    await warning.waitFor({ state: "detached" });
  });
});
