import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { recordFrom } from "../../scripts/verify/read.ts";
import { checkRecord } from "../../src/record/check.ts";
import { NAMES } from "../support/api.ts";
import { DESKTOP, describeInBrowser, expectSound, LAYOUTS, newProfile } from "../support/browser.ts";
import { button, heading, openAs, playOut, textOf, viewerOf } from "../support/pages.ts";
import { eventually, openTalk, shows, sitAs } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("the ending", () => {
  const server = useServer();

  /** Ben's only Tryal, the Witch card, passes to Ann. They kill Dao, and พลอย then finds the card. */
  async function shortGame() {
    const [lone, spare] = [["not-witch"], ["not-witch", "not-witch"]];
    const seats = {
      0: { tryals: lone },
      1: { tryals: ["witch"] },
      2: { tryals: spare, hand: ["witness"] },
      3: { tryals: spare },
    };
    const game = await server.api.stage({ seats, turn: 1, deck: ["conspiracy", "night"] });
    await game.seats[1].move({ type: "draw" });
    for (const seat of [0, 3]) {
      const claim = { type: "got", tryal: "not-witch" };
      await game.seats[seat].post("/messages", { requestId: "claim", channel: "town", claim });
    }
    await game.seats[0].say("witches", "Dao knows <too much>");
    await game.answerAll((_, seat) => ({ type: "night", kill: seat < 2 ? 3 : 1 }));
    await game.answerAll();
    await game.seats[2].move({ type: "play", card: "witness", target: 0 });
    return game;
  }

  test.each(LAYOUTS)("tells the whole story, and replays it, at $name", async (layout) => {
    const { ending, replay } = await textOf(layout.language, "ending");
    const game = await shortGame();
    const page = await openAs(game.seats[2], layout);
    await heading(page, ending.rolesTitle).waitFor();
    await expectSound(page, "ending-4");
    const texts = (selector) => page.locator(selector).allTextContents();

    expect((await texts(".ending-verdict"))[0]).toContain(ending.headline.town + ending.why.town + ending.youWon);
    expect(await texts(".was-witch")).toEqual([
      `Ben${ending.fromStart}${ending.survived}`,
      `Ann${ending.since(1)}${ending.died["witch-card"]}`,
    ]);
    expect(await texts(".ending-paths li")).toEqual([
      `Ben ${ending.dealt}`,
      `Ann ${ending.conspiracy(1)}`,
      ending.turnedUp.accusation("พลอย"),
    ]);
    expect(await texts(".ending-nights summary small")).toEqual([ending.outcome.killed("Dao")]);
    expect(await texts(".ending-nights td")).toEqual([
      `Dao (${ending.counted})`,
      `Dao (${ending.counted})`,
      "Ben",
      "Ben",
    ]);
    expect(await texts(".ending-whispers p")).toEqual(["Ann Dao knows <too much>"]);

    const { awards } = await textOf(layout.language, "awards");
    const { names } = await textOf(layout.language, "names");
    expect(await texts(".ending-awards b")).toEqual(["พลอย", "พลอย", expect.stringMatching(/พลอย.*Dao/), "Ben", "Ann"]);
    expect((await texts(".ending-awards li"))[1]).toContain(awards.accuser.reason({ count: 7, of: 7 }));
    expect(await texts(".ending-lies small")).toEqual([
      `${ending.conspiracy(1)} · ${ending.lies.really(names.tryal.witch)}`,
    ]);
    await page.locator(".ending-awards").scrollIntoViewIfNeeded();
    await expectSound(page, "ending-awards");

    await button(page, ending.replay).click();
    const witchCard = (seat) => page.locator(`.replay [data-seat="${seat}"] .mini-tryal.witch`);
    await witchCard(1).waitFor();
    await button(page, replay.nextMoment).click();
    await witchCard(0).waitFor();
    await expectSound(page, "replay-4");
    const hidden = await page.locator(".replay-caption").evaluate((box) => box.scrollHeight - box.clientHeight);
    expect([(await texts(".replay-caption p")).length > 4, hidden]).toEqual([true, 0]);
    for (const _ of ["claim", "claim", "whisper"]) await page.keyboard.press("ArrowRight");
    await page.locator(".replay-caption").getByText("Dao knows").waitFor();
    await button(page, replay.play).click();
    await page.locator(".replay .board[data-phase=over]").waitFor();
  });

  test("checks a dealt game of twelve against what each browser saw, and starts a rematch", async () => {
    const host = await newProfile();
    await host.goto(server.origin);
    await host.getByLabel("Your name").fill("Host");
    await button(host, "Create the game").click();
    await host.waitForURL(/\/g\//);
    const guest = await newProfile({ language: "th", viewport: DESKTOP });
    await guest.goto(host.url());
    await guest.getByLabel("ชื่อของคุณ").fill("น้ำผึ้งป่าผู้ยิ่งใหญ่แห่งเซเลม");
    await button(guest, "เข้าร่วมวง").click();
    await heading(guest, "ชวนเพื่อน").waitFor();
    const viewers = [await viewerOf(host, server.api), await viewerOf(guest, server.api)];
    const { id } = viewers[0];
    for (const name of NAMES.slice(0, 10))
      viewers.push(server.api.viewer(id, (await server.api.viewer(id).post("/seats", { name })).token));
    await host.getByText("12 / 12").waitFor();
    // The start takes effect, and its answer never arrives.
    await host.route("**/start", (route) => route.fetch());
    await button(host, "Start the game").click();
    await host.locator(".dock").waitFor();
    await Promise.all([host, guest].map((page) => page.goto("about:blank")));
    await playOut(viewers);

    for (const [page, language, topics] of [
      [host, "en", ["commitment", "randomness", "start", "log"]],
      [guest, "th", ["commitment", "randomness", "log"]],
    ]) {
      const { deal } = await textOf(language, "deal");
      const { ending, replay } = await textOf(language, "ending");
      await page.goto(`${server.origin}/g/${id}`);
      await button(page, deal.check).click();
      await page.getByText(deal.fits).waitFor();
      const [, ...seen] = await page.locator(".deal-result li").allTextContents();
      expect(seen).toEqual(topics.map((topic) => deal.agreement[topic].yes));
      await expectSound(page, "ending-12");
      await button(page, ending.replay).click();
      for (let moment = 0; moment < 6; moment++) await button(page, replay.nextMoment).click();
      await expectSound(page, "replay-12");
      await page.keyboard.press("Escape");
    }

    const [download] = await Promise.all([
      host.waitForEvent("download"),
      host.getByText("Download the record").click(),
    ]);
    expect(checkRecord(recordFrom(await readFile(await download.path())))).toHaveProperty("confirmed");

    await button(host, "Play again").click();
    await button(guest, "เล่นรอบใหม่ด้วย").click();
    await host.getByText("2 / 12").waitFor();
    await guest.waitForURL(host.url());
    expect(host.url()).not.toContain(id);
  }, 300_000);

  test.each(LAYOUTS)("shares a picture of the result, or downloads it, at $name", async (layout) => {
    const { ending } = await textOf(layout.language, "ending");
    const game = await shortGame();
    const page = await openAs(game.seats[2], layout, (blank) =>
      blank.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.written = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
          window.written.push(text);
          fillText.call(this, text, ...place);
        };
      }),
    );
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, ending.picture.share).click()]);
    const picture = await readFile(await download.path());
    expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
    if (process.env.SCREENSHOTS) await download.saveAs(`${process.env.SCREENSHOTS}/result-${layout.language}.png`);
    const written = (await page.evaluate(() => window.written)).join("\n");
    expect(written).toContain(ending.headline.town);
    expect(written).toMatch(new RegExp(`${ending.picture.winners}\nพลอย.*Dao\n${ending.picture.witches}\nAnn.*Ben\n`));
    expect(written).toContain(`/g/${game.id}`);

    await page.evaluate(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => void Object.assign(window, { sharedSize: files[0].size });
    });
    await button(page, ending.picture.share).click();
    await eventually(() => page.evaluate(() => window.sharedSize)).toBe(picture.length);
  });

  test("tells the last convert of a game with ghosts that they lost", async () => {
    const seats = {
      0: { tryals: ["not-witch"] },
      1: { tryals: ["witch"], ghost: true },
      2: { witch: true },
      3: { ghost: true },
    };
    const game = await server.api.stage({ seats, deck: ["conspiracy"] });
    await game.seats[0].move({ type: "peek", target: 1 });
    const page = await openAs(game.seats[0]);
    await page.getByText("Turned last, and lost").waitFor();
    expect(await page.locator(".ending-verdict").textContent()).toContain("the last to turn loses.You lost");
    await expectSound(page, "ending-ghosts");
    await button(page, "Check the deal").click();
    await page.getByText("Everything fits").waitFor();
    await button(page, "Watch the replay").click();
    await button(page, "Next step").click();
    await page.locator(".replay-caption").getByText("You saw Witch among Ben’s Tryals.").waitFor();
    await expectSound(page, "replay-ghosts");
  });

  test("does not list a ghost among those who gave no answer", async () => {
    const seats = {
      0: { tryals: ["not-witch", "not-witch"] },
      1: { tryals: ["witch"], ghost: true },
      3: { ghost: true },
    };
    const game = await server.api.stage({ seats, deck: ["night", "accusation"] });
    const people = [game.seats[0], game.seats[2]];
    await people[0].move({ type: "draw" });
    for (const person of people) await person.move({ type: "night", kill: 2 });
    for (const person of people) await person.tryPropose({ type: "end" });
    const page = await openAs(people[0]);
    await shows(page, ".ending-nights tr", /Ben.*a ghost is not asked/);
  });

  test("sends someone who is too late for the rematch to watch it", async () => {
    const game = await server.api.lobby(4);
    await game.seats[0].post("/start");
    await playOut(game.seats);
    const page = await newProfile();
    await page.context().addCookies([
      {
        name: "seat",
        value: game.seats[1].token,
        domain: new URL(server.origin).hostname,
        path: `/api/games/${game.id}`,
      },
    ]);
    await page.goto(`${server.origin}/g/${game.id}`);
    const { id, token } = await game.seats[0].post("/rematch");
    const next = server.api.viewer(id, token);
    for (let bots = 0; bots < 3; bots++) await next.post("/bots");
    await next.post("/start");
    await button(page, "Join the rematch").click();
    await page.waitForURL(`${server.origin}/g/${id}`);
    await page.locator(".toast").waitFor();
  });

  test("lets the dead talk in town again", async () => {
    const game = await shortGame();
    const page = await sitAs(game.seats[3]);
    await openTalk(page);
    await page.getByRole("textbox").fill("I told you so");
    await page.keyboard.press("Enter");
    await shows(page, ".log-said.own", "I told you so");
    expect((await game.spectator.events()).at(-1)).toMatchObject({ channel: "town", name: "Dao" });
  });

  test("says where a tampered record stops fitting", async () => {
    const game = await shortGame();
    const record = await game.spectator.get("/record");
    record.steps[0].events.find(({ type }) => type === "passed").got = "constable";
    const page = await newProfile();
    await page.route("**/record", (route) => route.fulfill({ json: record }));
    await page.goto(`${server.origin}/g/${game.id}`);
    await button(page, "Check the deal").click();
    await page.getByText("Something does not fit").waitFor();
    expect(await page.locator(".deal-result li").textContent()).toContain("At step 1,");
    await expectSound(page, "ending-mismatch");
  });
});
