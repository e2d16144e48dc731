// What any release stored must open whole in every later one. The files in fixtures/stored are never edited or removed.
import { describe, expect, test, vi } from "vitest";
import { PLAYER_FORMAT } from "../../src/person/store.ts";
import { phase } from "../../src/protocol/table.ts";
import { checkRecord } from "../../src/record/check.ts";
import { ROOM_FORMAT } from "../../src/room/storage/format.ts";
import { quietAction } from "../support/api.ts";
import { newBrowser, useOutside } from "../support/mailbox.ts";
import { alarmOf, api, DAY, evict, inRoom, MINUTE, nextAlarm, storedBy, useFakeClock, wait } from "../support/room.ts";
import { captureMoments, servedOf } from "./stored/capture.ts";
import { restore } from "./stored/objects.ts";
import { shapeOf } from "./stored/shape.ts";

useFakeClock();
const outside = useOutside();

const FIXTURES = import.meta.glob("../fixtures/stored/room-*.json", { eager: true, import: "default" });
const CURRENT = `../fixtures/stored/room-${ROOM_FORMAT}-player-${PLAYER_FORMAT}.json`;
/** The moments that are the same in every run. */
const SEEDED = ["turn", "arrange", "reveal", "paused", "night"];

/** For a few questions, or under FULL=1 to the end. */
async function playOn(game) {
  const [host] = game.seats;
  const { phase, paused, sleeping } = await game.view();
  if (phase === "lobby") await host.post("/start");
  if (paused) await host.propose({ type: "resume" });
  if (sleeping) await host.post("/wake");
  const questions = process.env.FULL === "1" ? Number.POSITIVE_INFINITY : 3;
  for (let asked = 0; asked < questions && (await game.view()).phase !== "over"; asked++) {
    // A stored ballot has some answers already, and may close before the last seat.
    for (const seat of game.seats) {
      const { prompt } = await seat.view();
      if (prompt && !prompt.answer) await seat.move(quietAction(prompt));
    }
  }
}

describe.each(Object.keys(FIXTURES))("%s", (file) => {
  test.each(Object.keys(FIXTURES[file]))("opens whole and plays on: %s", async (moment) => {
    const { now, id, tokens, cookies, pending, link, objects, served } = FIXTURES[file][moment];
    vi.setSystemTime(now);
    for (const object of objects) await restore(object);
    const game = api.table(id, tokens);
    const [host] = game.seats;
    const browser = newBrowser();
    for (const [path, cookie] of cookies) browser.cookies.set(path, cookie);

    await host.post("/messages", { requestId: "stored", channel: "town", text: "This acted before" });
    const opened = await servedOf(game, browser);
    // A later release may add fields. Every stored one, at any depth, keeps its value, and no event comes or goes.
    expect(opened).toMatchObject(served);
    expect(opened.events).toEqual(served.events);
    // The oldest fixture has one seat's log alone.
    if (served.logs) expect(opened.logs).toEqual(served.logs);
    expect(await game.spectator.post("/open", { link })).toMatchObject({ seat: served.views[0].you.seat });
    await outside.confirm(pending);

    await playOn(game);
    if ((await game.view()).phase === "over")
      expect(checkRecord(await host.get("/record"))).toHaveProperty("confirmed");
    // A few questions may never come to this seat, so it is told of a newcomer.
    await newBrowser().open(host);
    await wait(game, DAY);
    expect(outside.mailsTo(pending).at(-1).headers["Content-Language"]).toBe("th");
  });
});

test("what is stored today has the shape of its format's fixtures, which cover every phase", async () => {
  const moments = await captureMoments(outside);
  const views = Object.values(moments).map(({ served }) => served.views[0]);
  expect(new Set(views.map((view) => view.phase))).toEqual(new Set(phase.options));
  expect([moments.paused.served.views[0].paused, moments.sleeping.served.views[0].sleeping]).toEqual([true, true]);
  // A new format's fixtures are written by the first run outside CI.
  const shapes = (all) => shapeOf(SEEDED.flatMap((moment) => all[moment].objects));
  if (CURRENT in FIXTURES) expect(shapes(moments)).toEqual(shapes(FIXTURES[CURRENT]));
  else await expect(JSON.stringify(moments)).toMatchFileSnapshot(CURRENT);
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
