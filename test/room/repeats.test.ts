// Every request is sent again, as after an answer that was lost.
import { describe, expect, test } from "vitest";
import { positionOf } from "../support/api.ts";
import { api, evict, inRoom, MINUTE, storedBy, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const secret = () => crypto.randomUUID();
const create = async (body) => (await api.send("POST", "/api/games", { body })).body;

describe("creating", () => {
  test.each([
    ["a lobby", { name: "Ann", bots: 2 }],
    ["a moderator's lobby", { name: "Ann", settings: { moderator: true } }],
    ["a staged game", { position: positionOf(), settings: { moderator: true } }],
  ])("%s again gives the same game and tokens, for ten minutes", async (_, request) => {
    const body = { ...request, requestId: secret() };
    const first = await create(body);
    await evict(first);
    expect(await create({ ...body, randomness: "f".repeat(16) })).toEqual(first);
    expect((await api.viewer(first.id, first.token ?? first.tokens[3]).view()).you).not.toBeNull();
    await wait(first, 11 * MINUTE);
    expect((await create(body)).id).not.toBe(first.id);
  });

  test("with a short id, or another name, gives another game", async () => {
    const short = { name: "Ann", requestId: "1" };
    expect((await create(short)).id).not.toBe((await create(short)).id);
    const requestId = secret();
    expect((await create({ name: "Ann", requestId })).id).not.toBe((await create({ name: "Ben", requestId })).id);
  });
});

test("a join gets the same seat again, even once the game has started, but not with a short or a late id", async () => {
  const game = await api.lobby(2);
  const join = (body) => game.spectator.send("POST", "/seats", body);
  const [body, short] = [
    { name: "Zed", requestId: secret() },
    { name: "Yai", requestId: "short" },
  ];
  const { token } = (await join(body)).body;
  await join(short);
  expect((await join(short)).code).toBe("name-taken");
  await game.seats[0].post("/start");
  const { you } = await api.viewer(game.id, token).view();
  expect(await join(body)).toMatchObject({ status: 201, body: { token, seat: you.seat } });
  expect(JSON.stringify(await storedBy(game))).not.toContain(body.requestId);
  await wait(game, 11 * MINUTE);
  expect((await join(body)).code).toBe("already-started");
});

test("a takeover gets the same seat again, while the used offer is closed to anyone else", async () => {
  const game = await api.stage();
  await game.seats[3].put("/presence", { presence: "left" });
  for (const seat of game.seats.toReversed()) await seat.propose({ type: "offer", seat: 3 });
  const offer = `${(await game.seats[3].view()).you.offers[0].url.split("#offer=")[1]}).`;
  expect(await game.spectator.post("/offer", { offer })).toEqual({ seat: 3 });

  const body = { offer, name: "Zed", requestId: secret() };
  const first = await game.spectator.post("/takeover", body);
  expect(await game.spectator.post("/takeover", body)).toEqual(first);
  expect((await api.viewer(game.id, first.token).view()).you).toMatchObject({ seat: 3, name: "Zed" });
  expect((await game.spectator.send("POST", "/takeover", { ...body, requestId: secret() })).code).toBe("link-invalid");
  expect((await game.spectator.send("POST", "/offer", { offer })).code).toBe("link-invalid");
  expect((await game.seats[3].send("GET", "")).body.error).toMatchObject({ code: "wrong-token", gone: "handed-over" });
});

test("a late repeat undoes nothing that came after it", async () => {
  const game = await api.stage();
  const ben = game.seats[1];
  const requests = [
    ["DELETE", "/order?requestId=a"],
    ["PUT", "/order", { requestId: "b", plays: [] }],
    ["PUT", "/presence", { requestId: "c", presence: "away" }],
    ["PUT", "/notes", { requestId: "d", text: "old" }],
  ];
  for (const request of requests) await ben.send(...request);
  await ben.put("/order", { plays: [], caution: "wary" });
  await ben.put("/presence", { presence: "here" });
  await ben.put("/notes", { text: "new" });
  const before = await storedBy(game);
  for (const request of requests) expect((await ben.send(...request)).status).toBe(200);
  expect(await storedBy(game)).toEqual(before);
});

test("a bot is added, a seat removed and the game started once each", async () => {
  const game = await api.lobby(4);
  const [host] = game.seats;
  for (const _ of [1, 2]) expect(await host.post("/bots", { requestId: "add" })).toEqual({ seat: 4 });
  for (const _ of [1, 2]) expect((await host.send("DELETE", "/seats/1?requestId=remove")).status).toBe(204);
  for (const _ of [1, 2]) expect((await host.post("/start", { requestId: "start" })).seats).toHaveLength(4);
  expect((await game.seats[1].send("GET", "")).body.error).toMatchObject({ code: "wrong-token", gone: "removed" });
});

test("an id acts once for good: after many others, after sleep, and if an earlier release stored it", async () => {
  const game = await api.stage();
  const say = (requestId) => game.seats[0].post("/messages", { requestId, channel: "town", text: "Hello" });
  await inRoom(game, ({ storage: { sql } }) => {
    sql.exec("CREATE TABLE requests (member INTEGER, id TEXT, PRIMARY KEY (member, id)) WITHOUT ROWID");
    sql.exec("INSERT INTO requests VALUES (1, ?)", JSON.stringify("released"));
  });
  const ids = ["\0", "\ud800", "\ud801", ...Array.from({ length: 50 }, (_, id) => `${id}`)];
  for (const id of ids) await say(id);
  for (const id of ids) await say(id);
  await evict(game);
  for (const id of [...ids, "released"]) await say(id);
  expect(await game.eventsOf("message")).toHaveLength(ids.length);
});
