import { expect, test } from "vitest";
import { addDevice, newBrowser, useOutside } from "../support/mailbox.ts";
import { api, MINUTE, SECOND, useFakeClock, wait } from "../support/room.ts";

useFakeClock();
const outside = useOutside();

const IN_ONE_ROOM = { pickPace: "room", moderator: true };
const tryClock = (viewer, type, more) => viewer.send("POST", "/clock", { type, ...more });

test("picking it seats people as listed, opens confession and gives Dawn three minutes, and leaving it undoes that", async () => {
  const game = await api.lobby(4, { pickPace: "quick" });
  const [host] = game.seats;
  const pick = async (pickPace) => (await host.send("PATCH", "/settings", { pickPace })).body.settings;
  const inRoom = { seating: "listed", dawnSeconds: 180, quietHours: null, rules: { openConfession: true } };
  expect(await pick("room")).toMatchObject(inRoom);
  expect(await pick("live")).toMatchObject({ seating: "shuffle", dawnSeconds: 45, rules: { openConfession: true } });
  await pick("room");
  expect(await pick("daily")).toMatchObject({ seating: "shuffle", rules: { openConfession: false } });

  await pick("room");
  await host.put("/seating", { names: ["Dao", "Ann", "พลอย", "Ben"] });
  expect((await host.post("/start")).seats.map(({ name }) => name)).toEqual(["Dao", "Ann", "พลอย", "Ben"]);
  expect(await game.timeLeft()).toBe(3 * MINUTE);
  expect((await host.tryPropose({ type: "pace", pace: "room" })).status).toBe(400);
});

test("nobody is reminded until the table votes to go on over days, which leaves the seating as it was", async () => {
  const game = await api.stage({}, { pickPace: "room" });
  const browser = newBrowser();
  const endpoint = await addDevice(browser);
  await browser.open(game.seats[1]);
  const pushes = () => outside.requests.filter(({ url }) => url === endpoint).length;
  await game.seats[0].move({ type: "draw" });
  await wait(game, 80 * SECOND);
  expect(pushes()).toBe(0);

  for (const seat of game.seats.slice(0, 3)) await seat.propose({ type: "pace", pace: "none" });
  await wait(game, 2 * MINUTE);
  expect(pushes()).toBe(1);
  expect((await game.view()).settings).toMatchObject({ pace: "none", seating: "listed" });
});

test("the host adds a minute, once for each request and up to ten, and cannot move on", async () => {
  const game = await api.stage({}, { pickPace: "room" });
  const [host, guest] = game.seats;
  for (const _ of [1, 2]) await tryClock(host, "add-minute", { requestId: "once" });
  expect(await game.timeLeft()).toBe(150 * SECOND);
  expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "clock", change: "add-minute", by: "Ann" });
  expect((await tryClock(host, "move-on")).code).toBe("moderator-only");
  expect((await tryClock(guest, "add-minute")).code).toBe("host-only");
  await wait(game, 149 * SECOND);
  expect((await game.view()).turn).toBe(0);

  for (let minute = 0; minute < 10; minute++) await host.post("/clock", { type: "add-minute" });
  expect((await tryClock(host, "add-minute")).code).toBe("wrong-moment");
  await host.propose({ type: "pause" });
  expect((await tryClock(host, "add-minute")).code).toBe("paused");
});

test("a moderator moves on after fifteen seconds, which a second or a late tap does not change", async () => {
  const game = await api.stage({}, IN_ONE_ROOM);
  const { deadline } = await game.view();
  await game.moderator.post("/clock", { type: "move-on", deadline });
  await wait(game, 14 * SECOND);
  await game.moderator.post("/clock", { type: "move-on" });
  expect([(await game.view()).turn, await game.timeLeft()]).toEqual([0, SECOND]);
  await wait(game, SECOND);
  expect((await tryClock(game.moderator, "move-on", { deadline })).code).toBe("wrong-moment");
  expect([(await game.view()).turn, await game.timeLeft()]).toEqual([1, 90 * SECOND]);
  expect(await game.eventsOf("clock")).toHaveLength(1);
});

test.each([
  ["live", 200],
  ["daily", 409],
  ["none", 409],
])("at the pace %s nobody's time is cut, and adding a minute gets %i", async (pickPace, status) => {
  const { moderator } = await api.stage({}, { pickPace, moderator: true });
  expect((await tryClock(moderator, "move-on")).status).toBe(409);
  expect((await tryClock(moderator, "add-minute")).status).toBe(status);
});

test("a Night's clock changes alike whoever has answered", async () => {
  const seen = [];
  for (const answered of [[], [0, 1], [2, 3]]) {
    const game = await api.stage({ deck: ["night"] }, IN_ONE_ROOM);
    await game.seats[0].move({ type: "draw" });
    for (const seat of answered) await game.seats[seat].move({ type: "night", kill: 3, protect: (seat + 1) % 4 });
    const steps = [];
    for (const [type, seconds] of [
      ["add-minute", 100],
      ["move-on", 14],
    ]) {
      const { status } = await tryClock(game.moderator, type);
      await wait(game, seconds * SECOND);
      steps.push([status, (await game.view()).phase, await game.timeLeft()]);
    }
    await wait(game, SECOND);
    seen.push([...steps, (await game.view()).phase]);
  }
  const expected = [[200, "night", 50 * SECOND], [200, "night", SECOND], "confession"];
  expect(seen).toEqual([expected, expected, expected]);
});

test("a rematch seats people where they sat, in whatever order they come", async () => {
  const game = await api.stage({}, { pickPace: "room" });
  for (const seat of game.seats.slice(0, 3)) await seat.propose({ type: "end" });
  const places = [];
  for (const seat of [2, 0, 3, 1]) places.push(await game.seats[seat].post("/rematch"));
  const next = await api.viewer(places[0].id, places[0].token).view();
  expect(next.seats.map(({ name }) => name)).toEqual(["Ann", "Ben", "พลอย", "Dao"]);
  expect([next.settings.pace, next.you.host, places.at(-1).seat]).toEqual(["room", true, 1]);
});
