import { expect, test } from "vitest";
import { api, HOUR, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const refusal = { status: 403, code: "silenced" };

async function agree(game, ...seats) {
  const [{ id }] = (await game.view()).motions;
  for (const seat of seats) await game.seats[seat].vote(id, true);
}

test("the host silences a seat in public, and it can still claim and move", async () => {
  const game = await api.stage({ turn: 1 });
  const [host, ben, ploy] = game.seats;
  expect((await ploy.tryPropose({ type: "silence", seat: 1 })).status).toBe(403);
  expect((await host.tryPropose({ type: "silence", seat: 0 })).status).toBe(403);
  expect((await host.tryPropose({ type: "silence", seat: 9 })).code).toBe("no-such-seat");
  await host.tryPropose({ type: "silence", seat: 1 });
  expect((await host.tryPropose({ type: "silence", seat: 1 })).code).toBe("wrong-moment");
  expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "silence", seat: 1, silenced: true, by: "Ann" });
  expect((await game.view()).seats.map(({ silenced }) => silenced)).toEqual([undefined, true, undefined, undefined]);
  expect(await ben.trySay("town", "Hello")).toMatchObject(refusal);
  await ben.post("/messages", { requestId: "claim", channel: "town", claim: { type: "constable" } });
  await ben.move({ type: "draw" });

  await host.tryPropose({ type: "unsilence", seat: 1 });
  await ben.say("town", "Thank you");
});

test("the table can overrule the host, with the seat's own vote, and a second silence needs a vote", async () => {
  const game = await api.stage();
  const [host, ben] = game.seats;
  await host.tryPropose({ type: "silence", seat: 1 });
  await ben.tryPropose({ type: "unsilence", seat: 1 });
  await agree(game, 2);
  expect(await ben.trySay("town", "Hello")).toMatchObject(refusal);
  await agree(game, 3);
  await ben.say("town", "Hello");

  await host.tryPropose({ type: "silence", seat: 1 });
  await ben.say("town", "Still here");
  await agree(game, 2, 3);
  expect(await ben.trySay("town", "Hello")).toMatchObject(refusal);
});

test("becoming the host lifts no silence, and the game's end does", async () => {
  const game = await api.stage();
  const [host, ben] = game.seats;
  await host.tryPropose({ type: "silence", seat: 1 });
  await ben.tryPropose({ type: "host" });
  await agree(game, 2, 3);
  expect((await ben.view()).canSilence).toContainEqual({ type: "unsilence", seat: 1 });
  await ben.tryPropose({ type: "end" });
  await agree(game, 2, 3);
  await ben.say("town", "Good game");
});

test("a vote to silence someone does not fall on a newcomer to their seat", async () => {
  const game = await api.stage({ turn: 1 }, { turnSeconds: 3600, missesBeforeBot: 1 });
  const [host, ben] = game.seats;
  await host.tryPropose({ type: "silence", seat: 1 });
  await ben.tryPropose({ type: "unsilence", seat: 1 });
  await agree(game, 2, 3);
  await wait(game, HOUR);
  await host.tryPropose({ type: "pause" });
  for (const seat of [0, 2, 3]) await game.seats[seat].tryPropose({ type: "offer", seat: 1 });
  await wait(game, 2 * HOUR);
  await host.tryPropose({ type: "silence", seat: 1 });
  expect((await game.view()).motions).toHaveLength(1);

  const [{ url }] = (await host.view()).you.offers;
  await game.spectator.post("/takeover", { offer: url.split("#offer=")[1], name: "Newcomer" });
  expect((await game.view()).motions).toEqual([]);
});
