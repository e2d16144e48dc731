import { expect, test } from "vitest";
import { useOutside } from "../support/mailbox.ts";
import { useFakeClock } from "../support/room.ts";
import { firstDifference, playBoth, twinsFor } from "./twins/pairs.ts";

useFakeClock();
const outside = useOutside();

const reminders = {
  look: (p) => p.send(p.me, "GET", "/reminders"),
  async pry(p) {
    const { status, body } = await p.game.spectator.send("POST", "/seat-link", { seat: p.seat });
    p.note("seat link", [status, body]);
  },
};

test("a seat's link and the panel give no twin away", async () => {
  const both = await playBoth(twinsFor("a townsperson", "reminders"), outside, [reminders]);
  expect(JSON.stringify(both[0])).toContain("Here is the way back to your seat");
  const [one, other] = firstDifference(both);
  expect(one).toEqual(other);
});
