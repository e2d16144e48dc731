// What any release stored must open whole in every later one. The files in fixtures/stored are never edited or removed.
import { describe, expect, test, vi } from "vitest";
import { PLAYER_FORMAT } from "../../src/person/store.ts";
import { phase } from "../../src/protocol/table.ts";
import { checkRecord } from "../../src/record/check.ts";
import { ROOM_FORMAT } from "../../src/room/storage/format.ts";
import { newBrowser, useOutside } from "../support/mailbox.ts";
import { alarmOf, api, DAY, evict, inRoom, MINUTE, nextAlarm, storedBy, useFakeClock, wait } from "../support/room.ts";
import { captureMoments } from "./stored/capture.ts";
import { restore } from "./stored/objects.ts";

useFakeClock();
const outside = useOutside();

const FIXTURES = import.meta.glob("../fixtures/stored/*.json", { eager: true, import: "default" });
const CURRENT = `../fixtures/stored/room-${ROOM_FORMAT}-player-${PLAYER_FORMAT}.json`;

async function playToEnd(game) {
  const [host] = game.seats;
  const { phase, paused, sleeping } = await game.view();
  if (phase === "lobby") await host.post("/start");
  if (paused) await host.post("/motions", { proposal: { type: "resume" } });
  if (sleeping) await host.post("/wake");
  while ((await game.view()).phase !== "over") await game.answerAll();
}

describe.each(Object.keys(FIXTURES))("%s", (file) => {
  test.each(Object.keys(FIXTURES[file]))("opens whole and plays to the end: %s", async (moment) => {
    const { now, id, tokens, cookies, pending, link, objects, served } = FIXTURES[file][moment];
    vi.setSystemTime(now);
    for (const object of objects) await restore(object);
    const game = api.table(id, tokens);
    const [host] = game.seats;
    const browser = newBrowser();
    for (const [path, cookie] of cookies) browser.cookies.set(path, cookie);

    await host.post("/messages", { requestId: "stored", channel: "town", text: "This acted before" });
    expect({
      views: await Promise.all(game.seats.map((seat) => seat.view())),
      events: await host.events(),
      notes: await host.get("/notes"),
      me: await browser.get("/api/me"),
      games: await browser.get("/api/me/games"),
    }).toMatchObject(served);
    expect(await game.spectator.post("/open", { link })).toMatchObject({ seat: served.views[0].you.seat });
    await outside.confirm(pending);

    await playToEnd(game);
    expect(checkRecord(await host.get("/record"))).toHaveProperty("confirmed");
    await wait(game, DAY);
    expect(outside.mailsTo(pending).at(-1).headers["Content-Language"]).toBe("th");
  });
});

/** The names of the stored fields and the tables' definitions, without their values. */
function shapeOf({ objects: [room, ...players] }) {
  const snapshot = JSON.parse(room.tables.find(({ name }) => name === "room").rows[0].at(-1));
  const {
    members,
    game,
    settings,
    time: { clock },
    outbox: { items: outbox },
    table: { motions },
  } = snapshot;
  const records = players.flatMap(({ values }) => Object.values(values).map(({ value }) => value));
  const parts = [snapshot, members[0], game, game.players[0], settings, clock, outbox[0], motions[0], ...records];
  return [...room.tables.map(({ sql }) => sql), ...parts.map((part) => Object.keys(part).sort())];
}

test("what is stored today has the shape of its format's fixtures, which cover every phase", async () => {
  const moments = await captureMoments(outside);
  const views = Object.values(moments).map(({ served }) => served.views[0]);
  expect(new Set(views.map((view) => view.phase))).toEqual(new Set(phase.options));
  expect([moments.paused.served.views[0].paused, moments.sleeping.served.views[0].sleeping]).toEqual([true, true]);
  // A new format's fixtures are written by the first run outside CI.
  if (CURRENT in FIXTURES) expect(shapeOf(moments.turn)).toEqual(shapeOf(FIXTURES[CURRENT].turn));
  else if (import.meta.env.VITE_NEW_FIXTURES) await expect(JSON.stringify(moments)).toMatchFileSnapshot(CURRENT);
});

test("a game in a newer format is refused untouched, and goes on once it can be read", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const game = await api.stage();
  const setFormat = async (format) => {
    await inRoom(game, ({ storage }) => void storage.sql.exec("UPDATE room SET format = ?", format));
    await evict(game);
  };
  await setFormat(ROOM_FORMAT + 1);
  const stored = await storedBy(game);
  const refusal = { status: 503, code: "newer-format" };
  expect(await game.spectator.send("GET", "")).toMatchObject(refusal);
  expect(await game.seats[0].trySay("town", "Hello")).toMatchObject(refusal);
  await nextAlarm(game);
  expect(await storedBy(game)).toEqual(stored);
  expect(await alarmOf(game)).toBeGreaterThan(Date.now());

  await setFormat(ROOM_FORMAT);
  await wait(game, 15 * MINUTE);
  expect((await game.view()).turn).toBe(0);
  await wait(game, DAY);
  expect((await game.view()).turn).toBe(1);
});
