// The server's host may be playing, so their page is one more thing that reaches a viewer.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { APPS, useChatApp } from "../support/chat/apps.ts";
import { forgetLedger, HOST_KEY, hostStatus } from "../support/host.ts";
import { addDevice, newBrowser, setVars, useOutside } from "../support/mailbox.ts";
import { HOUR, MINUTE, useFakeClock, wait } from "../support/room.ts";
import { firstDifference, playBoth, twinsFor } from "./twins/pairs.ts";

useFakeClock("2100-01-04T01:00:00Z");
beforeEach(() => {
  setVars({ HOST_KEY });
});

describe("whole games", () => {
  const outside = useOutside();

  test("look the same on the host's page", async () => {
    const host = { sitDown: forgetLedger, look: async (performance) => performance.note("host", await hostStatus()) };
    const both = await playBoth(twinsFor("a townsperson", "host"), outside, [host]);
    expect(JSON.stringify(both[0])).toContain("gamesStarted");
    const [one, other] = firstDifference(both);
    expect(one).toEqual(other);
  });
});

describe.each(APPS)("with %s, mail and push", (name) => {
  const app = useChatApp(name);

  test("the host's page does not tell whether a last warning went out", async () => {
    const start = Date.now();
    async function nightWhere(hasAnswered) {
      vi.setSystemTime(start);
      app.service.pushes = 0;
      const { game, users } = await app.stage({ deck: ["night"] }, { turnSeconds: 8 * 3600 });
      const browser = newBrowser();
      await app.outside.confirmAddress(game.seats[1]);
      const endpoint = await addDevice(browser);
      await browser.open(game.seats[2]);
      await game.seats[0].move({ type: "draw" });
      await wait(game, 2 * MINUTE);
      // As on a day on which nothing has gone out yet.
      await forgetLedger();
      const shown = [await hostStatus()];
      for (const seat of hasAnswered ? game.seats.slice(0, 3) : [])
        await seat.move({ type: "night", kill: 3, protect: 3 });
      const { outside } = app;
      const sent = () => [users[0].messages, outside.mails, outside.requests.filter(({ url }) => url === endpoint)];
      const before = sent().map(({ length }) => length);
      await wait(game, 7.9 * HOUR);
      shown.push(await hostStatus(), await game.seats[3].get("/chat-links"));
      return { shown, warnings: sent().map(({ length }, place) => length > before[place]) };
    }
    const [answered, silent] = [await nightWhere(true), await nightWhere(false)];
    expect([answered.warnings, silent.warnings]).toEqual([Array(3).fill(false), Array(3).fill(true)]);
    expect(silent.shown).toEqual(answered.shown);
  });
});
