import { expect, test } from "vitest";
import { titleAfter } from "../../src/room/lobby/title.ts";
import { api, useFakeClock } from "../support/room.ts";

useFakeClock();

const create = (body) => api.send("POST", "/api/games", { body: { name: "Ann", ...body } });
const titleOf = async ({ id }) => (await api.viewer(id).view()).title;

test.each([
  [{ title: " Friday\r\nnight\u202e " }, /^Friday night$/],
  [{ title: "ที่".repeat(40) }, /^(ที่){40}$/],
  [{ title: "\u200b " }, /^The \w+ \w+$/],
  [{ language: "th" }, /^คดี[ก-๙]+$/],
])("%j gives a title like %s", async (body, title) => {
  expect(await titleOf((await create(body)).body)).toMatch(title);
});

test("games get different titles, and one that is too long is refused", async () => {
  const titles = new Set();
  for (let count = 0; count < 5; count++) titles.add(await titleOf((await create()).body));
  expect(titles.size).toBeGreaterThan(1);
  expect(await create({ title: "a".repeat(41) })).toMatchObject({
    status: 400,
    body: { error: { code: "title-too-long" } },
  });
});

test("the host alone changes it, in the lobby", async () => {
  const game = await api.lobby(2);
  const rename = async (seat, title) => (await game.seats[seat].send("PATCH", "/settings", { title })).status;
  expect([await rename(0, "Friday"), await rename(1, "Mine"), await rename(0, "")]).toEqual([200, 403, 200]);
  expect(await titleOf(game)).toBe("Friday");
});

test("a rematch is numbered, within the limit", async () => {
  const game = await api.stage({}, {}, "Friday");
  for (const seat of game.seats.slice(0, 3)) await seat.propose({ type: "end" });
  expect(await titleOf(await game.seats[0].post("/rematch"))).toBe("Friday (2)");
  expect(titleAfter(`${"a".repeat(36)} (9)`)).toBe(`${"a".repeat(35)} (10)`);
});
