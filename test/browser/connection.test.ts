import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS, newProfile } from "../support/browser.ts";
import { openAs, refuseSockets, textOf, wake } from "../support/pages.ts";
import { act, asked, eventually, openTalk, pickSeat, shows, sitAs, tapCard, tapTryal } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("the connection", () => {
  const server = useServer();

  test("with no socket, the page polls with its ETag and plays on", async () => {
    const game = await server.api.stage();
    const page = await sitAs(game.seats[1], {}, refuseSockets);
    await page.waitForRequest((request) => "if-none-match" in request.headers());
    await game.seats[0].move({ type: "draw" });
    await act(page, "draw");
    await shows(page, ".news", "You drew 2 cards.");
  });

  test("a socket that died unnoticed is found out when the page wakes", async () => {
    const game = await server.api.stage();
    let cut = null;
    const page = await sitAs(game.seats[1], {}, (page) =>
      page.routeWebSocket(/socket/, (socket) => {
        let dead = false;
        socket.connectToServer().onMessage((frame) => {
          if (!dead) socket.send(frame);
          cut ??= () => (dead = true);
        });
      }),
    );
    await eventually(() => cut).not.toBeNull();
    cut();
    await game.seats[0].move({ type: "draw" });
    await wake(page);
    await asked(page, "turn");
  });

  test("a socket that is slow to start does not take the table back, nor a choice with it", async () => {
    const game = await server.api.stage({ seats: { 0: { hand: ["witness", "alibi"] } } });
    const [opened, released] = [Promise.withResolvers(), Promise.withResolvers()];
    const page = await sitAs(game.seats[0], {}, (page) =>
      page.routeWebSocket(/socket/, (socket) =>
        socket.connectToServer().onMessage((frame) => {
          opened.resolve();
          void released.promise.then(() => socket.send(frame));
        }),
      ),
    );
    await opened.promise;
    await tapCard(page, "witness");
    await pickSeat(page, 1);
    await act(page, "confirm");
    await tapTryal(page, 1);

    // From here on, only the socket can bring news.
    await page.route(`**/api/games/${game.id}`, () => {});
    await game.seats[2].say("town", "Go on");
    released.resolve();
    await page.locator('[data-unread="1"]').waitFor();
    expect(await page.locator('[data-tryal="1"]').getAttribute("aria-pressed")).toBe("true");
  });

  test("a change stays on the screen until its frame has come, so that the next builds on it", async () => {
    const { options } = await textOf("en", "options");
    const game = await server.api.lobby(5);
    let gate = Promise.resolve();
    const host = await openAs(game.seats[0], {}, (page) =>
      page.routeWebSocket(/socket/, (socket) =>
        socket.connectToServer().onMessage((frame) => void gate.then(() => socket.send(frame))),
      ),
    );
    await host.locator(".lobby-rules summary").click();
    // Once a line has come by the socket alone, the page follows it.
    await host.route(`**/api/games/${game.id}`, () => {});
    await game.seats[1].say("town", "Hello");
    await shows(host, ".log-said", "Hello");

    const released = Promise.withResolvers();
    gate = released.promise;
    for (const option of ["hiddenNight", "secretDead"]) {
      await Promise.all([host.waitForResponse("**/settings"), host.getByText(options.option[option].line).click()]);
    }
    released.resolve();
    expect((await game.view()).settings.rules).toMatchObject({ hiddenNight: true, secretDead: true });
  });

  test("a tab whose socket gave way to newer ones polls, until someone comes back to it", async () => {
    const game = await server.api.stage();
    let sockets = 0;
    // The end of the page's loading counts as coming back, so the socket gives way only after that.
    const loaded = Promise.withResolvers();
    const page = await sitAs(game.seats[1], {}, (page) =>
      page.routeWebSocket(/socket/, (socket) => {
        sockets++;
        socket.connectToServer().onMessage((frame) => {
          socket.send(frame);
          void loaded.promise.then(() => socket.close({ code: 4002 }));
        });
      }),
    );
    loaded.resolve();
    await eventually(() => sockets).toBe(1);
    await game.seats[0].move({ type: "draw" });
    await page.waitForRequest((request) => "if-none-match" in request.headers());
    await asked(page, "turn");
    expect(sockets).toBe(1);
    await wake(page);
    await eventually(() => sockets).toBe(2);
  });

  test("the countdown is right on a device whose clock is wrong, and names the reserve apart", async () => {
    const game = await server.api.stage({}, { turnSeconds: 7170, reserveSeconds: 3600 });
    const page = await sitAs(game.seats[0], {}, (page) => page.clock.install({ time: Date.now() - 86_400_000 }));
    await shows(page, ".countdown", /1 h 5\d min · .* \+ 1 h reserve/);
  });

  test("a move whose answer is lost is sent again, and acts once", async () => {
    const game = await server.api.stage();
    const page = await sitAs(game.seats[0], {}, refuseSockets);
    const sent = [];
    await page.route("**/moves", async (route) => {
      sent.push(route.request().postData());
      const response = await route.fetch();
      await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
    });
    await page.locator('[data-action="draw"]').dblclick();
    await eventually(() => sent.length).toBe(2);
    await shows(page, "h1", "Ben’s turn");
    expect(sent[1]).toBe(sent[0]);
    expect((await game.view()).seats[0].hand).toBe(2);
  });

  test.each(LAYOUTS)("a lost connection is shown until it is back: $name", async (layout) => {
    const { table } = await textOf(layout.language, "table");
    const game = await server.api.stage();
    const page = await sitAs(game.seats[1], layout);
    await page.locator('[data-action="order-draw"]').waitFor();
    await page.locator(".loading").first().waitFor({ state: "detached" });
    await page.context().setOffline(true);
    await shows(page, "[role=status]", table.offline);
    await expectSound(page, "offline");
    await game.seats[0].move({ type: "draw" });
    await page.context().setOffline(false);
    await asked(page, "turn");
    await page.locator(".table-offline").waitFor({ state: "hidden" });
  });

  test("a page left open across an update reloads, and keeps what was typed", async () => {
    const game = await server.api.stage();
    const page = await sitAs(game.seats[1]);
    await openTalk(page);
    await page.getByRole("textbox").fill("Half a thou");
    await page.route("**/version.txt", (route) => route.fulfill({ body: "newer" }));
    await Promise.all([page.waitForEvent("load"), wake(page)]);
    await openTalk(page);
    expect(await page.getByRole("textbox").inputValue()).toBe("Half a thou");
  });

  test("a tab that nobody touches does not count as having looked", async () => {
    const game = await server.api.stage();
    const ben = game.seats[1];
    const seen = async () => (await ben.view()).you.seen;
    const arrival = (await ben.view()).cursor;
    const page = await sitAs(ben, {}, (page) => page.clock.install());
    await eventually(seen).toBe(arrival);
    await page.clock.fastForward("05:00");
    await game.seats[0].move({ type: "draw" });
    await eventually(() => page.title()).toContain("Your turn");
    expect(await seen()).toBe(arrival);
    await act(page, "uncover");
    await eventually(seen).toBe((await ben.view()).cursor);
  });

  test("the language follows the browser, and can be switched for good", async () => {
    const game = await server.api.stage();
    const page = await sitAs(game.seats[0], { language: "th" });
    await shows(page, "h1", "ตาของคุณ");
    await act(page, "menu");
    await page.getByRole("button", { name: "English" }).click();
    await shows(page, "h1", "Your turn");
    expect(await page.locator("html").getAttribute("lang")).toBe("en");
  });

  test.each(LAYOUTS)("a mistyped link says so: $name", async (layout) => {
    const { errors } = await textOf(layout.language, "errors");
    const page = await newProfile(layout);
    await page.goto(`${server.origin}/g/nosuchgame`);
    await shows(page, "h1", errors["no-such-game"]);
    await expectSound(page, "no-such-game");
  });
});
