import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../../src/base/refusal.ts";
import { unwrap, wrap } from "../../src/base/rpc.ts";
import { hashOf } from "../../src/base/signing.ts";
import { invite } from "../../src/person/invitations.ts";
import { personObject } from "../../src/person/objects.ts";
import { GameRoom } from "../../src/room/game-room.ts";
import { ROOM_FORMAT } from "../../src/room/storage/format.ts";
import { deliver } from "../commands/post.ts";
import released from "../fixtures/two-browsers-1.json";
import { addDevice, linksIn, newAddress, newBrowser, readPush, useOutside } from "../support/mailbox.ts";
import { api, evict, fetchWorker, HOUR, inRoom, MINUTE, ORIGIN, useFakeClock, wait } from "../support/room.ts";
import { restore } from "../trust/stored/objects.ts";
import { create, giveAddress, idsOf, signIn, signInToken } from "./steps.ts";

useFakeClock();
const outside = useOutside();

const ANDROID = "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36 Line/15.1.0";
const me = (browser) => browser.get("/api/me");
const otherOf = async (browser) => (await me(browser)).browsers.find(({ current }) => !current).id;
const signOut = (browser, id) => browser.send("DELETE", `/api/me/browsers?browser=${id}`);
const youIn = async (browser, id) => (await browser.get(`/api/games/${id}`)).you?.name ?? null;

/** The phone has a seat that is on turn and gave the address, with which the laptop, and then the phone, has signed in. */
async function twoBrowsers({ phoneSignsIn = true } = {}) {
  const [phone, laptop] = [newBrowser(ANDROID), newBrowser()];
  const game = await api.stage();
  await phone.open(game.seats[0]);
  const email = await giveAddress(outside, phone);
  await signIn(laptop, await signInToken(outside, laptop, email));
  if (phoneSignsIn) await signIn(phone, await signInToken(outside, phone, email));
  return { phone, laptop, game, email };
}

describe.each(["phone", "laptop"])("what is done on the %s holds in both browsers", (name) => {
  test("erasing", async () => {
    const { game, ...both } = await twoBrowsers();
    for (const browser of [both.phone, both.laptop]) await addDevice(browser);
    await both[name].send("DELETE", "/api/me");
    await wait(game, 23 * HOUR);
    expect([...outside.mails, ...outside.requests]).toEqual([]);
    for (const browser of [both.phone, both.laptop]) {
      expect(await me(browser)).toMatchObject({ email: null, devices: [] });
      expect(await idsOf(browser)).toEqual([game.id]);
    }
  });

  test("stopping the mail", async () => {
    const { game, ...both } = await twoBrowsers();
    await both[name].send("DELETE", "/api/me/email");
    await wait(game, 23 * HOUR);
    expect(outside.mails).toEqual([]);
  });

  test("changing the address", async () => {
    const { game, ...both } = await twoBrowsers();
    const email = await giveAddress(outside, both[name]);
    await wait(game, HOUR);
    expect(outside.mails.map(({ to }) => to)).toEqual([email]);
    expect([(await me(both.phone)).email, (await me(both.laptop)).email]).toEqual([email, email]);
  });
});

test("stopping an address that one has signed in with stops it for a browser that confirmed it separately", async () => {
  const { laptop, email } = await twoBrowsers();
  const [third, game] = [newBrowser(), await api.stage()];
  await third.open(game.seats[0]);
  await giveAddress(outside, third, email);
  await laptop.send("DELETE", "/api/me/email");
  await wait(game, HOUR);
  expect([outside.mails, (await me(third)).email]).toEqual([[], null]);
});

test("a browser brings its own games and push when it signs in, and signing in twice changes nothing", async () => {
  const [phone, laptop] = [newBrowser(), newBrowser()];
  const [first, game] = [await create(phone), await api.stage()];
  await laptop.open(game.seats[0]);
  const endpoint = await addDevice(laptop);
  const email = await giveAddress(outside, phone);
  const token = await signInToken(outside, laptop, email);
  const answers = [await signIn(laptop, token), await signIn(laptop, token)];
  expect(answers[1].body).toEqual(answers[0].body);
  expect(await idsOf(laptop)).toEqual([game.id, first]);
  await wait(game, HOUR);
  expect([outside.mails.map(({ to }) => to), outside.requests.map(({ url }) => url)]).toEqual([[email], [endpoint]]);
});

describe("a browser that moves to the address's person", () => {
  const idOf = (browser) => hashOf(browser.cookies.get("/api").split("=")[1]);

  /** The room cannot hear of a person's change, once, after it has heard of so many. */
  function failReportAfter(heard) {
    const { updateFollower } = GameRoom.prototype;
    let left = heard;
    const spy = vi.spyOn(GameRoom.prototype, "updateFollower").mockImplementation(function (report) {
      return left-- === 0
        ? wrap(() => Promise.reject(new Refusal("newer-format", "Down")))
        : updateFollower.call(this, report);
    });
    onTestFinished(() => spy.mockRestore());
  }

  test.each([0, 1, 2, 3])("keeps its token, which then ends with it, though report %i fails", async (heard) => {
    const [phone, laptop] = [newBrowser(), newBrowser()];
    const lobby = await create(phone);
    const held = api.viewer(lobby, phone.cookies.get(`/api/games/${lobby}`).split("=")[1]);
    const email = await giveAddress(outside, phone);
    await signIn(laptop, await signInToken(outside, laptop, email));
    const token = await signInToken(outside, phone, email);
    failReportAfter(heard);
    for (const _ of ["once", "again"]) await signIn(phone, token);
    vi.mocked(GameRoom.prototype.updateFollower).mockRestore();
    expect([(await held.send("GET", "")).status, await idsOf(phone)]).toEqual([200, [lobby]]);
    expect(await unwrap(env.GAMES.getByName(lobby).summaryFor(idOf(phone)))).toBeNull();
    await signOut(laptop, await otherOf(laptop));
    expect((await phone.send("GET", `/api/games/${lobby}`)).code).toBe("wrong-token");
    expect([await youIn(phone, lobby), await youIn(laptop, lobby)]).toEqual([null, "Ann"]);
  });

  test("loses the games of the address that it leaves, though their room fails at first", async () => {
    const [shared, own] = [newBrowser(), newBrowser()];
    const hers = await create(shared);
    await giveAddress(outside, shared);
    const token = await signInToken(outside, shared, await giveAddress(outside, own));
    failReportAfter(0);
    expect([(await signIn(shared, token)).code, (await signIn(shared, token)).status]).toEqual(["newer-format", 200]);
    expect((await shared.send("GET", `/api/games/${hers}`)).code).toBe("wrong-token");
    expect(await youIn(shared, hers)).toBeNull();
  });

  test("keeps a second seat in one game, and its reminders", async () => {
    const [phone, laptop, game] = [newBrowser(), newBrowser(), await api.stage()];
    await phone.open(game.seats[0]);
    await laptop.open(game.seats[1]);
    const email = await giveAddress(outside, phone);
    for (const browser of [laptop, phone]) await signIn(browser, await signInToken(outside, browser, email));
    expect([await youIn(phone, game.id), await youIn(laptop, game.id)]).toEqual(["Ann", "Ben"]);
    expect((await game.seats[0].get("/reminders")).channels).toEqual(["mail"]);
    await phone.send("DELETE", "/api/me");
    for (const seat of [0, 1]) expect((await game.seats[seat].get("/reminders")).channels).toEqual([]);
  });
});

test("a confirmation's page leads to a sign-in only where some of the address's games may be missing", async () => {
  const [phone, laptop, email] = [newBrowser(), newBrowser(), newAddress()];
  async function linkFor(browser) {
    await browser.send("PUT", "/api/me/email", { email });
    return linksIn(await outside.takeLinkMail(email))[0];
  }
  async function offersSignIn(link, browser) {
    const page = await fetchWorker(link, { method: "POST", headers: { Cookie: browser.cookies.get("/api") ?? "" } });
    return (await page.text()).includes("/#for=");
  }
  const link = await linkFor(phone);
  expect([await offersSignIn(link, phone), await offersSignIn(link, laptop)]).toEqual([false, true]);
  expect(await offersSignIn(await linkFor(laptop), laptop)).toBe(true);
});

describe("the browser that only gave the address", () => {
  test("opens the other's games once it has signed in, and until then takes nothing from it", async () => {
    const { phone, laptop, game, email } = await twoBrowsers({ phoneSignsIn: false });
    const later = await create(laptop);
    expect([await idsOf(phone), await youIn(phone, later)]).toEqual([[game.id], null]);
    await signOut(phone, (await me(laptop)).browsers[0].id);
    expect((await phone.send("DELETE", "/api/me")).body.stillMailed).toBe(email);
    expect([(await me(laptop)).email, await idsOf(laptop)]).toEqual([email, [game.id, later]]);
    await signIn(phone, await signInToken(outside, phone, email));
    expect(await youIn(phone, later)).toBe("Ann");
    expect((await me(laptop)).browsers.map(({ label }) => label)).toEqual([null, "LINE · Android"]);
  });

  test("gains nothing by a confirmation that is forwarded to it", async () => {
    const [phone, laptop, email] = [newBrowser(), newBrowser(), newAddress()];
    await phone.send("PUT", "/api/me/email", { email });
    const [link] = linksIn(await outside.takeLinkMail(email));
    const earlier = await create(laptop);
    await giveAddress(outside, laptop, email);
    await fetchWorker(link, { method: "POST", headers: { Cookie: phone.cookies.get("/api") } });
    await signIn(laptop, await signInToken(outside, laptop, email));
    expect((await me(phone)).email).toBe(email);
    expect([await youIn(phone, earlier), await youIn(phone, await create(laptop))]).toEqual([null, null]);
  });

  test.each([false, true])(
    "gains a rival nothing, whatever they try (had signed in before: %s)",
    async (wasTrusted) => {
      const [rival, second, mine] = [newBrowser(), newBrowser(), newBrowser()];
      if (wasTrusted) await signIn(rival, await signInToken(outside, rival, await giveAddress(outside, rival)));
      await addDevice(rival);
      const earlier = await create(mine);
      await signIn(mine, await signInToken(outside, mine, await giveAddress(outside, rival)));
      const theirs = await giveAddress(outside, rival);
      for (const browser of [rival, second]) await signIn(browser, await signInToken(outside, browser, theirs));

      const game = await api.stage();
      await mine.open(game.seats[0]);
      await wait(game, 23 * HOUR);
      expect([...outside.mailsTo(theirs), ...outside.requests]).toEqual([]);
      for (const browser of [rival, second])
        expect([await idsOf(browser), await youIn(browser, game.id), await youIn(browser, earlier)]).toEqual([
          [],
          null,
          null,
        ]);
    },
  );
});

test("a rival with two browsers gains nothing by giving my address from one", async () => {
  const { phone: untrusted, laptop: trusted } = await twoBrowsers();
  const mine = newBrowser();
  const earlier = await create(mine);
  await signIn(mine, await signInToken(outside, mine, await giveAddress(outside, untrusted)));
  for (const id of [earlier, await create(mine)]) {
    expect(await Promise.all([mine, trusted, untrusted].map((browser) => youIn(browser, id)))).toEqual([
      "Ann",
      null,
      null,
    ]);
  }
});

test("a sign-in link names the browser that asked, and works only there, and only until that is signed out", async () => {
  const { laptop, email } = await twoBrowsers();
  const [tablet, rival] = [newBrowser(ANDROID), newBrowser()];
  await signInToken(outside, rival, email);
  await tablet.send("POST", "/api/me/sign-in-mail", { email });
  const mail = await outside.takeLinkMail(email);
  expect(mail.text).toContain("asked for in LINE · Android");
  const token = linksIn(mail)[0].split("#sign-in=")[1];
  expect([(await signIn(rival, token)).code, await idsOf(rival)]).toEqual(["other-browser", []]);
  await signOut(laptop, (await signIn(tablet, token)).body.browsers.at(-1).id);
  expect([(await signIn(tablet, token)).code, await idsOf(tablet)]).toEqual(["other-browser", []]);
});

test("signing in with another address on a shared computer leaves the first person's games with theirs", async () => {
  const [shared, own, later] = [newBrowser(), newBrowser(), newBrowser()];
  const [hers, his] = [await create(shared), await create(own)];
  const [herAddress, hisAddress] = [await giveAddress(outside, shared), await giveAddress(outside, own)];
  await signIn(shared, await signInToken(outside, shared, hisAddress));
  await signIn(later, await signInToken(outside, later, herAddress));
  expect([await idsOf(shared), await idsOf(own), await idsOf(later)]).toEqual([[his], [his], [hers]]);
});

test("a browser that the last release had not vouched for keeps its own game and its push, and gains no other", async () => {
  const { phone, laptop, game, email } = await twoBrowsers();
  const [endpoint, later] = [await addDevice(phone), await create(laptop)];
  const [phoneId, id] = [phone, laptop].map((browser) => hashOf(browser.cookies.get("/api").split("=")[1]));
  await runInDurableObject(personObject(env, id), (_, { storage: { kv } }) => {
    const { inbox, lodgers, confirmationsAsked, ...person } = kv.get("person").value;
    const browsers = person.browsers.map((browser) => ({ ...browser, trusted: browser.id === id }));
    const games = [
      { id: game.id, browsers: [phoneId] },
      { id: later, browsers: [id] },
    ];
    const value = { ...person, browsers, games, provenAddress: email, awaitsMerge: false, confirmationsAskedAt: [] };
    kv.put("person", { format: 2, value });
  });
  await wait(game, HOUR);
  expect(outside.requests.map(({ url }) => url)).toEqual([endpoint]);
  expect([await idsOf(phone), await idsOf(laptop)]).toEqual([[game.id], [game.id, later]]);
  expect([await youIn(phone, game.id), await youIn(phone, later)]).toEqual(["Ann", null]);
  expect(await me(phone)).toMatchObject({ email, devices: [endpoint], browsers: [{ current: true }] });
});

describe("signing a browser out", () => {
  test("takes its seats, their cookies and its push, and leaves the others theirs", async () => {
    const { phone, laptop, game, email } = await twoBrowsers();
    const lobby = await create(phone);
    const token = phone.cookies.get(`/api/games/${lobby}`).split("=")[1];
    await addDevice(phone);
    const id = await otherOf(laptop);
    for (const _ of ["once", "again"]) expect((await signOut(laptop, id)).body.browsers).toHaveLength(1);

    expect((await api.viewer(lobby, token).send("GET", "")).code).toBe("wrong-token");
    for (const each of [game.id, lobby]) {
      await phone.get(`/api/games/${each}`);
      expect([await youIn(phone, each), await youIn(laptop, each)]).toEqual([null, "Ann"]);
    }
    expect([await idsOf(phone), (await me(phone)).email]).toEqual([[], null]);
    await wait(game, HOUR);
    expect([outside.mails.map(({ to }) => to), outside.requests]).toEqual([[email], []]);

    const fresh = await create(phone);
    expect([await idsOf(phone), await youIn(laptop, fresh)]).toEqual([[fresh], null]);
  });

  test.each(["laptop", "phone"])(
    "from the %s fails if a game cannot hear of it, and a repeat finishes it",
    async (name) => {
      const { phone, laptop } = await twoBrowsers();
      const asker = { phone, laptop }[name];
      const ids = [await create(phone), await create(phone)];
      const [stuck, other] = ids.map((id) => api.viewer(id, phone.cookies.get(`/api/games/${id}`).split("=")[1]));
      const setFormat = async (format) => {
        await inRoom({ id: ids[0] }, ({ storage }) => void storage.sql.exec("UPDATE room SET format = ?", format));
        await evict({ id: ids[0] });
      };
      const id = await otherOf(laptop);
      await setFormat(ROOM_FORMAT + 1);
      expect((await signOut(asker, id)).code).toBe("newer-format");
      expect((await other.send("GET", "")).code).toBe("wrong-token");

      await setFormat(ROOM_FORMAT);
      expect((await stuck.send("GET", "")).status).toBe(200);
      expect((await signOut(asker, id)).status).toBe(200);
      expect((await stuck.send("GET", "")).code).toBe("wrong-token");
    },
  );

  test("is refused for the only one, whose seats would be lost", async () => {
    const browser = newBrowser();
    await create(browser);
    expect((await signOut(browser, (await me(browser)).browsers[0].id)).code).toBe("wrong-moment");
  });
});

test("a club's invitation is sent once, on the first channel alone", async () => {
  const browser = newBrowser();
  await giveAddress(outside, browser);
  await addDevice(browser);
  await browser.send("PUT", "/api/me/first-channel", { channel: "push" });
  const id = hashOf(browser.cookies.get("/api").split("=")[1]);
  const game = (await api.lobby(1)).id;
  for (const _ of ["once", "again"]) {
    await invite(env, id, { game, url: `${ORIGIN}/g/${game}`, club: "Fridays", host: "Ann" });
    await runDurableObjectAlarm(personObject(env, id));
  }
  expect([outside.mails, outside.requests.map(readPush)]).toMatchObject([
    [],
    [{ title: "A new game at Fridays", game }],
  ]);
});

// The fixture was stored by the first release. A phone gave the address and a laptop signed in, each with push. Ben's turn
// has been mailed; its pushes and a webhook's line wait for a retry, and the answer to a reply and a sign-in mail are queued.
describe("what the first release stored", () => {
  async function open() {
    vi.setSystemTime(released.now);
    for (const object of released.objects) await restore(object);
    const browsers = Object.entries(released.cookies).map(([name, cookies]) => {
      const browser = newBrowser();
      for (const [path, cookie] of cookies) browser.cookies.set(path, cookie);
      return [name, browser];
    });
    return { ...Object.fromEntries(browsers), game: api.table(released.game, released.tokens) };
  }

  test("sends what was queued, and nothing twice", async () => {
    const { game, tablet } = await open();
    const token = linksIn(await outside.takeLinkMail(released.address))[0].split("#sign-in=")[1];
    await wait(game, MINUTE);
    expect(outside.mails.map(({ headers }) => headers["Auto-Submitted"])).toEqual(["auto-replied"]);
    const [news, ...pushes] = outside.requests.toSorted((a, b) => a.url.localeCompare(b.url));
    expect([JSON.parse(news.body).content.split("\n")[0], ...pushes.map(({ url }) => url)]).toEqual([
      "Ben’s turn.",
      ...released.devices,
    ]);
    expect((await signIn(tablet, token)).body.email).toBe(released.address);
    expect(await idsOf(tablet)).toEqual([released.game, released.lobby]);
  });

  test("keeps a mail's reply address, seat link and unsubscribe link", async () => {
    const { game } = await open();
    const { mail } = released;
    expect(await deliver(mail.replyTo, "Message-ID: <later@mail.example>\r\n\r\ndraw", released.address)).toBeNull();
    expect((await game.view()).turn).toBe(2);
    expect((await game.spectator.post("/open", { link: linksIn(mail)[0].split("#seat=")[1] })).seat).toBe(1);
    await fetchWorker(mail.headers["List-Unsubscribe"].slice(1, -1), { method: "POST" });
    expect(await game.seats[1].get("/reminders")).toMatchObject({ channels: ["push"] });
  });

  test("lets the laptop, which had signed in, stop the mail of both, and leaves each its seats", async () => {
    const { game, phone, laptop } = await open();
    await laptop.send("DELETE", "/api/me");
    await wait(game, 23 * HOUR);
    expect(outside.mails.filter(({ headers }) => headers.References)).toEqual([]);
    for (const browser of [phone, laptop]) expect(await youIn(browser, released.lobby)).toBe("Ann");
  });

  test("lets the laptop close the phone out of the seat that it joined", async () => {
    const { phone, laptop } = await open();
    await laptop.send("POST", `/api/games/${released.lobby}/close-others`, {});
    expect((await phone.send("GET", `/api/games/${released.lobby}`)).code).toBe("wrong-token");
    expect(await youIn(phone, released.lobby)).toBeNull();
  });
});
