// Those who are outside a game and still hear from it: its club's open page, and whoever has lost a seat.
import { expect, test } from "vitest";
import { phaseOf } from "../../src/engine/index.ts";
import { readPush, useOutside } from "../support/mailbox.ts";
import { listenAt, MINUTE, useFakeClock, wait } from "../support/room.ts";
import { firstDifference, playBoth, twinsFor } from "./twins/pairs.ts";
import { perform } from "./twins/perform.ts";
import { statesOf } from "./twins/script.ts";

useFakeClock();
const outside = useOutside();

test("a club's socket gives no twin away", async () => {
  let watcher = null;
  const clubPage = {
    async sitDown({ me }) {
      watcher?.socket.close();
      watcher = await listenAt(`/api/clubs/${(await me.view()).club}/socket`);
    },
    look: async (performance) => performance.note("club frames", await watcher.settled()),
  };
  const both = await playBoth(twinsFor("a townsperson", "club"), outside, [clubPage]);
  watcher.socket.close();
  expect(both[0].findLast(([what]) => what === "club frames")[1].length).toBeGreaterThan(1);
  const [one, other] = firstDifference(both);
  expect(one).toEqual(other);
});

/** Plays up to the Night, and hands the viewer's seat to a newcomer. Gives what its old owner is sent from then on. */
async function farewellIn(script, viewer, name) {
  const night = statesOf(script).findIndex((state) => phaseOf(state) === "night");
  let played = null;
  const extra = { sitDown: (performance) => (played = performance) };
  await perform({ ...script, beats: script.beats.slice(0, night) }, viewer, outside, name, [extra]);
  const { game, me, person } = played;
  const { seats } = await me.put("/presence", { presence: "away" });
  const [by, ...others] = game.seats.filter((_, seat) => seat !== viewer && seats[seat].alive && !seats[seat].ghost);
  const { motions } = await by.propose({ type: "offer", seat: viewer });
  for (const voter of [me, ...others]) await voter.tryVote(motions[0].id, true);
  const [, offer] = (await by.view()).you.offers[0].url.split("#offer=");
  Object.assign(outside, { mails: [], requests: [] });
  await game.spectator.post("/takeover", { offer, name: "Nok" });
  await wait(game, MINUTE);
  return {
    mails: outside.mailsTo(person.address),
    pushes: outside.requests.filter(({ url }) => url === person.endpoint).map(readPush),
    refusal: (await me.send("GET", "")).body,
  };
}

test("nor does the notice to a seat's old owner", async () => {
  const { script, twin, viewer } = twinsFor("a townsperson", "handover");
  const one = await farewellIn(script, viewer, "one");
  const told = [expect.stringContaining("Your seat has been handed over")];
  expect([one.mails, one.pushes].map((all) => all.map((each) => JSON.stringify(each)))).toEqual([told, told]);
  expect(await farewellIn(twin, viewer, "other")).toEqual(one);
});
