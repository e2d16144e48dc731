import { expect, test } from "vitest";
import { api, fetchWorker, MINUTE, ORIGIN, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const seatCookieIn = ({ headers }) => headers.getSetCookie().find((cookie) => cookie.startsWith("seat="));

async function hostInBrowser() {
  const answer = await api.send("POST", "/api/games", { body: { name: "Ann" } });
  const send = (method, path, body, headers) =>
    api.viewer(answer.body.id).send(method, path, body, { Cookie: seatCookieIn(answer).split(";")[0], ...headers });
  return { ...answer.body, cookie: seatCookieIn(answer), send };
}

test("a seat lives in a lasting HttpOnly cookie of its own game, and a browser gets only one", async () => {
  const { id, cookie, send } = await hostInBrowser();
  expect(cookie.split("; ").slice(1).sort()).toEqual([
    "HttpOnly",
    "Max-Age=34560000",
    `Path=/api/games/${id}`,
    "SameSite=Lax",
    "Secure",
  ]);
  expect((await send("GET", "")).body.you.name).toBe("Ann");
  expect((await send("POST", "/seats", { name: "Ben" })).code).toBe("already-seated");
});

test("on plain HTTP the cookie is not Secure, or the browser would drop it", async () => {
  const response = await fetchWorker("http://hunt.test/api/games", { method: "POST", body: '{"name":"Ann"}' });
  expect(seatCookieIn(response)).not.toContain("Secure");
});

test("a cookie whose seat has gone is cleared", async () => {
  const { send } = await hostInBrowser();
  await send("DELETE", "/seats/0");
  const answer = await send("GET", "");
  expect([answer.status, seatCookieIn(answer)]).toEqual([401, expect.stringContaining("Max-Age=0")]);
});

test.each([
  [{ Origin: ORIGIN }, 201],
  [{ Origin: "null", "Sec-Fetch-Site": "same-origin" }, 201],
  [{ Origin: "https://other.test" }, 403],
  [{ Origin: "https://hunt.test:8443" }, 403],
  [{ Origin: "null" }, 403],
  [{ "Sec-Fetch-Site": "same-site" }, 403],
])("a cookie request with %j gets %i", async (headers, status) => {
  const { send } = await hostInBrowser();
  expect((await send("POST", "/bots", {}, headers)).status).toBe(status);
});

test("another site cannot open a socket with the cookie, but a program with the token is free", async () => {
  const { id, token, send } = await hostInBrowser();
  const foreign = { Origin: "https://other.test" };
  expect((await send("GET", "/socket", undefined, { ...foreign, Upgrade: "websocket" })).code).toBe("wrong-origin");
  expect((await api.viewer(id, token).send("POST", "/bots", {}, foreign)).status).toBe(201);
});

test("a link opens its seat in another browser until it expires, and in none that has another seat", async () => {
  const game = await api.stage();
  const link = new URL((await game.seats[2].post("/links")).url).hash.replace("#seat=", "");
  const open = (text, headers) => game.spectator.send("POST", "/open", { link: text }, headers);
  const opened = await open(link);
  expect(seatCookieIn(opened)).toContain(opened.body.token);
  expect((await api.viewer(game.id, opened.body.token).view()).you.seat).toBe(2);
  expect((await open(link, { Cookie: `seat=${game.seats[1].token}` })).code).toBe("already-seated");
  expect((await open(link.replace(/^\d+/, "1"))).code).toBe("link-invalid");
  await wait(game, 15 * MINUTE + 1);
  expect((await open(link)).code).toBe("link-expired");
});
