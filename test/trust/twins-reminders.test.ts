import { expect, test } from "vitest";
import { useOutside } from "../support/mailbox.ts";
import { useFakeClock } from "../support/room.ts";
import { firstDifference, playBoth, twinsFor } from "./twins/pairs.ts";

useFakeClock();
const outside = useOutside();

const WEBHOOK = "https://hooks.slack.com/services/T/B/twins";

const reminders = {
  sitDown: (p) => p.game.seats[0].send("PUT", "/webhook", { url: WEBHOOK }),
  async look(p) {
    for (const { url, body, at } of p.outside.requests) if (url === WEBHOOK) p.note("webhook", [at, body]);
    await p.send(p.me, "GET", "/reminders");
  },
  pry: (p) => p.send(p.game.spectator, "POST", "/seat-link", { seat: p.seat }),
};

test("a group's webhook, a seat's link and the panel give no twin away", async () => {
  const both = await playBoth(twinsFor("a townsperson", "reminders"), outside, [reminders]);
  expect(JSON.stringify(both[0])).toMatch(/webhook.*Darkness falls/);
  expect(JSON.stringify(both[0])).toContain("Here is the way back to your seat");
  const [one, other] = firstDifference(both);
  expect(one).toEqual(other);
});
