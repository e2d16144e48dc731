import { afterEach, expect, test, vi } from "vitest";
import { STYLE } from "../../src/bots/style.ts";
import { Tables } from "../../src/room/storage/tables.ts";
import { alarmOf, api, DAY, HOUR, inRoom, listen, MINUTE, storedBy, useFakeClock, wait } from "../support/room.ts";

useFakeClock();
afterEach(() => vi.restoreAllMocks());

const missedTurns = (game) => game.eventsOf("turn-missed");

test.each([
  ["a look", (game) => game.view()],
  ["a refused request", (game) => game.seats[1].tryMove({ type: "draw" })],
  ["a message", (game) => game.seats[1].send("POST", "/messages", { requestId: "1", channel: "town", text: "Hello" })],
])("a lost alarm is set again by %s", async (_, request) => {
  const game = await api.stage();
  const { deadline } = await game.view();
  await inRoom(game, ({ storage }) => storage.deleteAlarm());
  await request(game);
  expect(await alarmOf(game)).toBe(deadline);
});

test("a bot that throws makes a harmless move, and the log holds nothing of the game", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  for (const part of Object.keys(STYLE)) {
    vi.spyOn(STYLE, part, "get").mockImplementation(() => {
      throw new TypeError("seat 0 holds the Witch card");
    });
  }
  const game = await api.stage({ seats: { 0: { bot: true, hand: ["witness"] } } });
  await wait(game, MINUTE);
  expect(await game.view()).toMatchObject({ turn: 1, seats: { 0: { hand: 3 } } });
  expect(JSON.parse(logged.mock.calls[0][0])).toMatchObject({ level: "error", during: "bot", error: "TypeError" });
  expect(JSON.stringify(logged.mock.calls)).not.toContain("Witch card");
});

test("a move that cannot be stored is not acknowledged, and its retry acts once", async () => {
  const game = await api.stage();
  const move = { requestId: "1", prompt: (await game.seats[0].view()).prompt.id, action: { type: "draw" } };
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(Tables.prototype, "save").mockImplementationOnce(() => {
    throw new Error("disk full");
  });
  expect(await game.seats[0].send("POST", "/moves", move)).toMatchObject({ status: 500, code: "internal" });
  expect((await game.view()).turn).toBe(0);
  expect(await game.seats[0].post("/moves", move)).toMatchObject({
    turn: 1,
    you: { hand: ["accusation", "accusation"] },
  });
});

test("a deadline that fails is tried ever more rarely, more often than the runtime would, until it passes", async () => {
  const game = await api.stage();
  vi.spyOn(console, "error").mockImplementation(() => {});
  const save = vi.spyOn(Tables.prototype, "save").mockImplementation(() => {
    throw new Error("disk full");
  });
  await wait(game, 2 * DAY);
  expect(save.mock.calls.length).toBeGreaterThan(7);
  expect(save.mock.calls.length).toBeLessThan(20);
  save.mockRestore();
  // The player could not have moved either, so the turn gets its time again.
  await wait(game, 6 * HOUR + DAY);
  expect(await missedTurns(game)).toHaveLength(1);
});

test("a socket whose send throws is closed, and holds up no other viewer's frame", async () => {
  const game = await api.stage();
  const sockets = [];
  for (const viewer of game.seats) sockets.push(await listen(viewer));
  vi.spyOn(console, "error").mockImplementation(() => {});
  const broken = await inRoom(game, (state) => {
    const [first] = state.getWebSockets();
    first.send = () => {
      throw new Error("broken pipe");
    };
    return Number(state.getTags(first)[0]) - 1;
  });
  await game.seats[0].move({ type: "draw" });
  expect(await sockets[broken].closed).toBe(1011);
  for (const { settled } of sockets.toSpliced(broken, 1))
    expect(await settled()).toMatchObject([{ changes: { fields: { turn: 1 } } }]);
});

test("no token is stored", async () => {
  const game = await api.lobby();
  await game.seats[0].post("/start");
  const stored = JSON.stringify(await storedBy(game));
  expect(game.seats.filter(({ token }) => stored.includes(token))).toEqual([]);
  expect(stored).toContain(game.id);
});
