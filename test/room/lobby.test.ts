import { expect, test } from "vitest";
import { commitmentOf } from "../../src/engine/index.ts";
import { NAMES, positionOf } from "../support/api.ts";
import { api, DAY, listen, ORIGIN, storedBy, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const create = (body) => api.send("POST", "/api/games", { body });
const namesAt = async (game) => (await game.view()).seats.map(({ name }) => name);

test("a new game has a link without secrets, a day for each turn, and its creator as host", async () => {
  const { status, body } = await create({ name: "  Ann " });
  expect(status).toBe(201);
  expect(body).toMatchObject({ seat: 0, url: `${ORIGIN}/g/${body.id}` });
  expect(await api.viewer(body.id, body.token).view()).toMatchObject({
    phase: "lobby",
    staged: false,
    deadline: null,
    prompt: null,
    settings: { turnSeconds: 86_400, confessSeconds: 86_400, characters: "deal", quietHours: null, reserveSeconds: 0 },
    you: { seat: 0, name: "Ann", host: true },
  });
  expect(JSON.stringify(await storedBy(body))).not.toContain(body.token);
});

test.each([
  [{}, 400, "either a name or a position"],
  [{ name: "Ann", settings: { turnSeconds: 1 } }, 400, "settings.turnSeconds"],
  [{ name: "Ann", settings: { turnSecond: 90 } }, 400, "turnSecond"],
  [{ name: "Ann", settings: { quietHours: { from: "23:00", to: "07:00", timeZone: "Salem" } } }, 400, "time zone"],
  [{ name: "Ann", settings: { quietHours: { from: "23:00", to: "23:00", timeZone: "UTC" } } }, 400, "16 hours"],
  [{ name: "\u200b \u3164" }, 400, "visible"],
  [{ name: "a".repeat(25) }, 400, "at most 24"],
  [{ position: positionOf({ deck: ["witness", "witness"] }) }, 422, "2 copies of witness"],
])("creating with %j is refused with its cause", async (body, status, cause) => {
  expect(await create(body)).toMatchObject({ status, body: { error: { message: expect.stringContaining(cause) } } });
});

test.each([
  ["Ann", "aNN"],
  ["Ann", "A\u200bn\u200dn"],
  ["Ann", "Ａｎｎ"],
  ["Ann", "\u0410nn"],
  ["Zoé", "Zoe\u0301"],
  ["Иван", "иВАН"],
  ["แมว", "เเมว"],
  ["น้ำ", "น\u0e4d\u0e49\u0e32"],
  ["ที่", "ท\u0e48\u0e35"],
  ["❤\ufe0f", "❤"],
])("%s is taken, so %s is refused as its lookalike", async (name, lookalike) => {
  const { body } = await create({ name });
  expect(await api.viewer(body.id).send("POST", "/seats", { name: lookalike })).toMatchObject({
    status: 422,
    body: { error: { code: "name-taken", name } },
  });
});

test("names of any script are kept as typed, and counted by what a reader sees", async () => {
  const game = await api.lobby(1);
  const names = ["👨‍👩‍👧‍👦".repeat(24), "ที่".repeat(24), "<b>李</b>", "ไก่", "ไก", "Anna"];
  for (const name of [...names, "Mary \u00a0\n\u202eJo"]) await game.spectator.post("/seats", { name });
  expect(await namesAt(game)).toEqual(["Ann", ...names, "Mary Jo"]);
});

test("only the host adds bots, changes settings and starts, and not with too few or too many", async () => {
  const game = await api.lobby(3);
  const [host, guest] = game.seats;
  for (const [method, path] of [
    ["POST", "/bots"],
    ["PATCH", "/settings"],
    ["POST", "/start"],
    ["DELETE", "/seats/2"],
  ]) {
    expect((await guest.send(method, path)).code).toBe("host-only");
  }
  expect(await host.send("POST", "/start")).toMatchObject({ status: 422, code: "too-few-players" });
  for (let seat = 3; seat < 12; seat++) expect(await host.post("/bots")).toEqual({ seat });
  expect((await host.send("POST", "/bots")).code).toBe("table-full");
  expect((await game.spectator.send("POST", "/seats", { name: "Late" })).code).toBe("table-full");

  expect((await host.send("PATCH", "/settings", { turnSeconds: 90 })).body.settings.confessSeconds).toBe(90);
  expect(await host.post("/start")).toMatchObject({ phase: "dawn", deadline: Date.now() + 90_000 });
  for (const path of ["/start", "/bots"]) expect((await host.send("POST", path)).status).toBe(409);
  expect((await game.spectator.send("POST", "/seats", { name: "Late" })).code).toBe("already-started");
});

test("a token follows its player through the shuffle of seats", async () => {
  const game = await api.lobby(12);
  await game.seats[0].post("/start");
  for (const [place, player] of game.seats.entries()) {
    const { seats, you } = await player.view();
    expect(seats[you.seat].name).toBe(NAMES[place]);
  }
});

test("a removed seat loses its token and socket, and a host who leaves hands over", async () => {
  const game = await api.lobby(4);
  const [ann, ben, ploy] = game.seats;
  const { closed } = await listen(ben);
  expect((await ann.send("DELETE", "/seats/1?name=Dao")).code).toBe("lobby-changed");
  expect((await ann.send("DELETE", "/seats/1?name=Ben")).status).toBe(204);
  expect(await closed).toBe(4001);
  expect((await ben.send("GET", "")).status).toBe(401);

  await ann.send("DELETE", "/seats/0");
  expect(await namesAt(game)).toEqual(["พลอย", "Dao"]);
  expect((await ploy.view()).you).toMatchObject({ seat: 0, host: true });
});

test("a lobby whose host has vanished elects another", async () => {
  const game = await api.lobby(4);
  const { motions } = await game.seats[1].propose({ type: "host" });
  for (const seat of [2, 3]) await game.seats[seat].vote(motions[0].id, true);
  expect((await game.seats[1].post("/start")).phase).toBe("dawn");
});

test("a moderator hosts without a seat, and sees only what is public", async () => {
  const { body } = await create({ name: "Crier", settings: { moderator: true }, bots: 4 });
  const moderator = api.viewer(body.id, body.token);
  expect(body.seat).toBeNull();
  expect(await moderator.post("/start")).toMatchObject({
    moderator: "Crier",
    prompt: null,
    you: { seat: null, team: null, tryals: [] },
  });
  expect(await moderator.events()).toEqual(await api.viewer(body.id).events());
});

test("the start freezes the lobby that the host saw, under the key that was committed to", async () => {
  const { body } = await create({ name: "Ann", randomness: "a".repeat(32), bots: 2 });
  const host = api.viewer(body.id, body.token);
  const seen = await host.view();
  const ben = api.viewer(
    body.id,
    (await api.viewer(body.id).post("/seats", { name: "Ben", randomness: "b".repeat(32) })).token,
  );
  expect((await host.send("POST", "/start", { lobby: seen.seats.map(({ name }) => name) })).code).toBe("lobby-changed");
  await host.post("/start", { randomness: "c".repeat(32) });
  expect((await host.send("GET", "/record")).status).toBe(409);

  for (const player of [host, ben]) await player.propose({ type: "end" });
  const record = await host.get("/record");
  expect(commitmentOf(record.key)).toBe(seen.deal.commitment);
  expect(record.randomness).toEqual([..."abc"].map((digit) => digit.repeat(32)));
});

test("a rematch seats the same people once each, with the same bots and settings", async () => {
  const game = await api.stage(
    { seats: { 0: { tryals: ["witch"] }, 1: { hand: ["witness"] }, 3: { bot: true } }, turn: 1 },
    { turnSeconds: 90 },
  );
  expect((await game.seats[1].send("POST", "/rematch")).code).toBe("not-over");
  await game.seats[1].move({ type: "play", card: "witness", target: 0 });

  const first = await game.seats[1].post("/rematch");
  const [second, again] = [await game.seats[0].post("/rematch"), await game.seats[0].post("/rematch")];
  expect([second.id, (await game.view()).rematch]).toEqual([first.id, first.id]);
  expect(again.seat).toBe(second.seat);
  expect(await api.viewer(first.id, first.token).view()).toMatchObject({
    staged: false,
    settings: { turnSeconds: 90 },
    you: { host: true },
    seats: [{ name: "Ben" }, { name: "Dao", bot: true }, { name: "Ann" }],
  });
});

test("a lobby that never starts is deleted after 30 days, and a game that did is kept", async () => {
  const [lobby, started] = [await api.lobby(2), await api.stage({}, { turnSeconds: null })];
  await wait(lobby, 30 * DAY - 1);
  expect((await lobby.view()).phase).toBe("lobby");
  await wait(lobby, 1);
  expect((await lobby.spectator.send("GET", "")).status).toBe(404);
  expect(await storedBy(lobby)).toEqual({});
  await wait(started, 1000 * DAY);
  expect((await started.view()).phase).toBe("turn");
});
