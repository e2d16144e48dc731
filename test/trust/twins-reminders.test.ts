import { expect, test } from "vitest";
import { newBrowser, useOutside } from "../support/mailbox.ts";
import { api, useFakeClock } from "../support/room.ts";
import { firstDifference, playBoth, twinsFor } from "./twins/pairs.ts";

useFakeClock();
const outside = useOutside();

const reminders = {
  look: (performance) => performance.send(performance.me, "GET", "/reminders"),
};

test("a row of My games, and so the icon's count, is the same for a witch who is whispered to as for a townsperson", async () => {
  async function rowsOf(tryals) {
    const seats = { 1: { tryals }, 2: { tryals: ["not-witch", "witch"] }, 5: { tryals: ["not-witch"] } };
    const [browser, game] = [newBrowser(), await api.stage({ players: 6, deck: ["night"], seats })];
    const rows = [];
    const note = async () => rows.push({ ...(await browser.get("/api/me/games")).games[0], id: null });
    await browser.open(game.seats[1]);
    await game.seats[0].move({ type: "draw" });
    for (const channel of ["witches", "town", "witches"]) {
      await game.seats[2].say(channel, "@Ben hello");
      await note();
    }
    await game.seats[1].move({ type: "night", kill: 0, protect: 0 });
    await note();
    return rows;
  }
  const asWitch = await rowsOf(["not-witch", "witch"]);
  expect(asWitch.map(({ unread, waitsForYou }) => `${unread} ${waitsForYou}`)).toEqual([
    "0 true",
    "1 true",
    "1 true",
    "1 false",
  ]);
  expect(await rowsOf(["not-witch", "not-witch"])).toEqual(asWitch);
});

test("the panel of reminders gives no twin away", async () => {
  const both = await playBoth(twinsFor("a townsperson", "reminders"), outside, [reminders]);
  const [one, other] = firstDifference(both);
  expect(one).toEqual(other);
});
