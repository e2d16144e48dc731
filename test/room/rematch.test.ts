import { expect, test } from "vitest";
import { api, fetchWorker, ORIGIN, useFakeClock } from "../support/room.ts";

useFakeClock();

async function end(seats) {
  for (const seat of seats.slice(0, 3)) await seat.propose({ type: "end" });
}

async function finished(settings) {
  const game = await api.stage({}, settings);
  await end(game.seats);
  return game;
}

/** Keeps cookies by name and path, as a browser does. */
function newBrowser() {
  const jar = new Map();
  return async (path, body = {}) => {
    const cookies = [...jar.values()].filter(({ scope }) => path.startsWith(scope)).map(({ pair }) => pair);
    const headers = { Origin: ORIGIN, Cookie: cookies.join("; ") };
    const response = await fetchWorker(ORIGIN + path, { method: "POST", headers, body: JSON.stringify(body) });
    for (const cookie of response.headers.getSetCookie()) {
      const [pair, scope] = [cookie.split(";")[0], cookie.match(/Path=([^;]+)/)[1]];
      jar.set(pair.split("=")[0] + scope, { pair, scope });
    }
    return response.json();
  };
}

const linkOf = async (viewer) => ({ link: (await viewer.post("/links")).url.split("#seat=")[1] });
const namesIn = async ({ id }) => (await api.viewer(id).view()).seats.map(({ name }) => name);

test("a forwarded link gets the next lobby's address and no seat, with a token or in a browser", async () => {
  const game = await finished();
  const { token } = await game.spectator.post("/open", await linkOf(game.seats[1]));
  const next = await api.viewer(game.id, token).post("/rematch");
  expect(next).toEqual({ id: next.id, url: `${ORIGIN}/g/${next.id}` });
  expect(await game.seats[1].post("/rematch")).toMatchObject({ id: next.id, seat: 0 });

  const browser = newBrowser();
  await browser(`/api/games/${game.id}/open`, await linkOf(game.seats[1]));
  expect(await browser(`/api/games/${game.id}/rematch`)).toEqual(next);
  expect(await namesIn(next)).toEqual(["Ben"]);
});

test("someone who has joined the next game by its link, under any name, gets that seat", async () => {
  const game = await api.lobby(3);
  const browser = newBrowser();
  await browser(`/api/games/${game.id}/seats`, { name: "Zed" });
  await game.seats[0].post("/start");
  await end(game.seats);
  const next = await game.seats[0].post("/rematch");
  await browser(`/api/games/${next.id}/seats`, { name: "Zed again" });
  expect(await browser(`/api/games/${game.id}/rematch`)).toMatchObject({ id: next.id, seat: 1 });
  expect(await namesIn(next)).toEqual(["Ann", "Zed again"]);
});

test("someone who is too late is told where to watch", async () => {
  const game = await finished();
  const next = await game.seats[0].post("/rematch");
  const host = api.viewer(next.id, next.token);
  for (const _ of [1, 2, 3]) await host.post("/bots");
  await host.post("/start");
  expect((await game.seats[1].send("POST", "/rematch")).body.error).toMatchObject({
    code: "already-started",
    url: next.url,
  });
});

test("the moderator moderates and hosts again, whoever taps first", async () => {
  const game = await finished({ moderator: true });
  const first = await game.seats[1].post("/rematch");
  expect((await api.viewer(first.id, first.token).view()).you).toMatchObject({ seat: 0, host: true });
  const { seat, token } = await game.moderator.post("/rematch");
  expect(seat).toBeNull();
  expect(await api.viewer(first.id, token).view()).toMatchObject({
    moderator: "Moderator",
    settings: { moderator: true },
    seats: [{ name: "Ben" }],
    you: { host: true },
  });
});
