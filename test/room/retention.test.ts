import { describe, expect, test } from "vitest";
import { timeFrom2 } from "../../src/room/clock/from-format-2.ts";
import { setVars, useOutside } from "../support/mailbox.ts";
import { api, DAY, HOUR, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();
const outside = useOutside({ RETENTION_DAYS: "4" });

const exists = async (game) => (await game.spectator.send("GET", "")).status === 200;
const warnings = (address) => outside.mailsTo(address).filter(({ text }) => text.includes("about to be deleted"));

async function expectGoneAfter(game, duration) {
  await wait(game, duration - SECOND);
  expect(await exists(game)).toBe(true);
  await wait(game, SECOND);
  expect(await exists(game)).toBe(false);
}

describe("an unfinished game is kept from when its clock stopped", () => {
  test.each([
    ["by a pause", [0], { type: "pause" }],
    ["by a vote for no deadlines", [0, 1, 2], { type: "pace", pace: "none" }],
  ])("%s", async (_, voters, proposal) => {
    const game = await api.stage({}, { turnSeconds: 14 * 86_400 });
    await wait(game, 10 * DAY);
    for (const seat of voters) await game.seats[seat].propose(proposal);
    await expectGoneAfter(game, 4 * DAY);
  });

  test("in format 2 too", () => {
    expect(timeFrom2({ movedAt: 1, pausedAt: 9, clock: { openedAt: 1 } })).toMatchObject({
      stirredAt: 9,
      erasesAt: null,
    });
  });
});

test("its people are warned once, though it is live, paused and muted, and a word in town keeps it", async () => {
  const game = await api.stage({}, { pace: "live" });
  const [ann, ben] = game.seats;
  const address = await outside.confirmAddress(ben);
  await ben.put("/mute", { muted: true });
  await ann.propose({ type: "pause" });
  await wait(game, 3 * DAY);
  expect(warnings(address)).toMatchObject([{ text: expect.stringContaining("You have 2 days") }]);
  expect((await ann.view()).erasesAt).toBe(Date.now() + DAY);

  await ben.say("town", "Next week?");
  expect((await ann.view()).erasesAt).toBeNull();
  await expectGoneAfter(game, 4 * DAY);
  expect(warnings(address)).toHaveLength(2);
});

test("the time of deletion tells nothing of who has answered the Night", async () => {
  const game = await api.stage({ deck: ["night", "accusation"] }, { turnSeconds: null });
  await game.seats[0].move({ type: "draw" });
  await wait(game, DAY);
  await game.seats[0].move({ type: "night", kill: 2, protect: 3 });
  await wait(game, DAY);
  expect((await game.view()).erasesAt).toBe(Date.now() + 2 * DAY);
});

test("a game that is overdue when the host sets a retention time is warned first, and spared if it is unset", async () => {
  const set = setVars({ RETENTION_DAYS: undefined });
  const game = await api.stage({}, { turnSeconds: null });
  const erasesAt = async () => {
    await game.view();
    await wait(game, HOUR);
    return (await game.view()).erasesAt;
  };
  await wait(game, 100 * DAY);
  set();
  const opened = Date.now();
  expect(await erasesAt()).toBe(opened + DAY);
  setVars({ RETENTION_DAYS: undefined });
  expect(await erasesAt()).toBeNull();
});

test("a finished game goes without a warning", async () => {
  const game = await api.stage();
  const address = await outside.confirmAddress(game.seats[3]);
  for (const seat of [0, 1, 2]) await game.seats[seat].propose({ type: "end" });
  await expectGoneAfter(game, 4 * DAY);
  expect(warnings(address)).toEqual([]);
});
