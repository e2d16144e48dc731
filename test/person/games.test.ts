import { describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import { addDevice, newAddress, newBrowser, useOutside } from "../support/mailbox.ts";
import { api, HOUR, useFakeClock, wait } from "../support/room.ts";
import { create, giveAddress, idsOf, signIn, signInToken } from "./steps.ts";

useFakeClock();
const outside = useOutside();

const join = (browser, id, name) => browser.send("POST", `/api/games/${id}/seats`, { name });

describe("my games", () => {
  test("has those that wait for me first, the soonest on top", async () => {
    const browser = newBrowser();
    const [soon, later, others] = [await api.stage({}, { turnSeconds: 3600 }), await api.stage(), await api.stage()];
    for (const seat of [soon.seats[0], later.seats[0], others.seats[1]]) await browser.open(seat);
    const lobby = await create(browser);
    expect((await browser.get("/api/me/games")).games).toMatchObject([
      { id: soon.id, waitsForYou: true, deadline: Date.now() + HOUR },
      { id: later.id, waitsForYou: true },
      { id: lobby, phase: "lobby" },
      { id: others.id, name: "Ben", waitsForYou: false, asked: "Ann" },
    ]);
  });

  test("a row has the title, an order that waits, and what others have said since I looked", async () => {
    const [browser, game] = [newBrowser(), await api.stage({}, {}, "Friday")];
    const row = async () => (await browser.get("/api/me/games")).games[0];
    await browser.open(game.seats[1]);
    expect(await row()).toMatchObject({ title: "Friday", hasOrder: false, unread: 0 });
    await game.seats[1].put("/order", { plays: [] });
    for (const seat of [0, 1, 2]) await game.seats[seat].say("town", "hello");
    expect(await row()).toMatchObject({ hasOrder: true, unread: 2 });
    await game.seats[1].post("/seen", { cursor: (await game.seats[1].view()).cursor });
    expect((await row()).unread).toBe(0);
  });

  test("a seat knows whether its game is the only one under way, on whichever device another was joined", async () => {
    const [browser, first, second] = [newBrowser(), await api.stage(), await api.stage()];
    const isOnly = async (game) => (await game.seats[1].view()).you.onlyGame;
    expect(await isOnly(first)).toBe(false);
    await browser.open(first.seats[1]);
    expect(await isOnly(first)).toBe(true);
    await browser.open(second.seats[1]);
    expect([await isOnly(first), await isOnly(second)]).toEqual([false, false]);
    for (const seat of second.seats.slice(0, 3)) await seat.propose({ type: "end" });
    await idsOf(browser);
    expect(await isOnly(first)).toBe(true);
    await create(browser);
    expect(await isOnly(first)).toBe(false);
  });

  test("loses a game whose seat is gone", async () => {
    const browser = newBrowser();
    const game = await api.lobby(1);
    await join(browser, game.id, "Ben");
    await game.seats[0].send("DELETE", "/seats/1");
    expect(await idsOf(browser)).toEqual([]);
  });

  test("keeps a running game, and a lobby with a friend in it, however many empty lobbies follow", async () => {
    const [browser, game, lobby] = [newBrowser(), await api.stage(), await api.lobby(1)];
    await browser.open(game.seats[1]);
    await join(browser, lobby.id, "Ben");
    const email = await giveAddress(outside, browser);
    const empty = [];
    for (let count = 0; count <= LIMITS.gamesPerPerson; count++) empty.unshift(await create(browser));
    expect(await idsOf(browser)).toEqual([...empty.slice(0, -2), lobby.id, game.id]);
    await game.seats[0].move({ type: "draw" });
    await wait(game, HOUR);
    expect(outside.mailsTo(email)).toHaveLength(1);
  });

  test("is empty for a new browser, and a program is given no person", async () => {
    const browser = newBrowser();
    expect(await idsOf(browser)).toEqual([]);
    expect(browser.cookies.size).toBe(0);
    const { headers } = await api.send("POST", "/api/games", { body: { name: "Ann" } });
    expect(headers.getSetCookie().map((cookie) => cookie.split("=")[0])).toEqual(["seat"]);
  });
});

test("a browser without its seat's cookie has the seat all the same, and can take no second", async () => {
  const browser = newBrowser();
  const game = await api.lobby(2);
  await join(browser, game.id, "Dao");
  browser.cookies.delete(`/api/games/${game.id}`);
  expect((await browser.get(`/api/games/${game.id}`)).you.name).toBe("Dao");
  expect((await join(browser, game.id, "Eve")).code).toBe("already-seated");
  expect((await browser.open(game.seats[0])).code).toBe("already-seated");
});

test("a join whose answer was lost leaves the seat to the browser that repeats it", async () => {
  const game = await api.lobby(2);
  const [lost, kept] = [newBrowser(), newBrowser()];
  for (const browser of [lost, kept]) {
    await browser.send("POST", `/api/games/${game.id}/seats`, { name: "Dao", requestId: "a-secret-of-sixteen" });
  }
  expect([await idsOf(lost), await idsOf(kept)]).toEqual([[], [game.id]]);
});

test("a seat's link brings that seat and no other game", async () => {
  const [phone, laptop] = [newBrowser(), newBrowser()];
  const [moved] = [await create(phone), await create(phone)];
  const { url } = (await phone.send("POST", `/api/games/${moved}/links`, {})).body;
  await laptop.send("POST", `/api/games/${moved}/open`, { link: url.split("#seat=")[1] });
  expect(await idsOf(laptop)).toEqual([moved]);
  expect(await idsOf(phone)).toHaveLength(2);
});

describe("signing in", () => {
  test("brings the games and the address, and later games follow with their push", async () => {
    const [phone, laptop] = [newBrowser(), newBrowser()];
    const first = await create(phone);
    const email = await giveAddress(outside, phone);
    expect((await signIn(laptop, await signInToken(outside, laptop, email))).body.email).toBe(email);
    expect((await laptop.get(`/api/games/${first}`)).you.name).toBe("Ann");

    const endpoint = await addDevice(laptop);
    const game = await api.stage();
    await phone.open(game.seats[0]);
    expect(await idsOf(laptop)).toEqual([game.id, first]);
    await wait(game, HOUR);
    expect(outside.requests.map(({ url }) => url)).toEqual([endpoint]);
    expect(outside.mailsTo(email)).toHaveLength(1);
  });

  test("needs a fresh, whole link", async () => {
    const [phone, laptop] = [newBrowser(), newBrowser()];
    await create(phone);
    const token = await signInToken(outside, laptop, await giveAddress(outside, phone));
    const forOther = token.replace(/^[^.]+/, btoa(await giveAddress(outside, newBrowser())).replaceAll("=", ""));
    for (const wrong of ["", "!", token.slice(0, -1), forOther])
      expect((await signIn(laptop, wrong)).code).toBe("link-invalid");
    vi.setSystemTime(Date.now() + HOUR);
    expect((await signIn(laptop, token)).code).toBe("link-expired");
    expect(await idsOf(laptop)).toEqual([]);
  });

  test("answers alike for an unknown address, which gets no mail", async () => {
    const email = newAddress();
    expect((await newBrowser().send("POST", "/api/me/sign-in-mail", { email })).status).toBe(202);
    expect(await outside.takeLinkMail(email)).toBeNull();
  });
});

describe("a rival", () => {
  test("who types my address gets none of my seats, even if I confirm and sign in", async () => {
    const [mine, rival] = [newBrowser(), newBrowser()];
    await create(mine);
    const email = await giveAddress(outside, mine);
    await giveAddress(outside, rival, email);
    await signIn(mine, await signInToken(outside, mine, email));
    await create(mine);
    expect(await idsOf(rival)).toEqual([]);
  });

  test("who has me open their sign-in link gets neither my seats nor my reminders", async () => {
    const [mine, rival] = [newBrowser(), newBrowser()];
    const email = await giveAddress(outside, rival);
    const token = await signInToken(outside, rival, email);
    await signIn(rival, token);
    await signIn(mine, token);
    const game = await api.stage();
    await mine.open(game.seats[0]);
    await wait(game, HOUR);
    expect([await idsOf(rival), outside.mailsTo(email)]).toEqual([[], []]);
  });
});
