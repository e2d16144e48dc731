import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { WORDS } from "../../src/channels/words.ts";
import { positionFor } from "../../src/protocol/lesson.ts";
import { hostRoutes } from "../../src/protocol/routes/host.ts";
import { positionOf } from "../support/api.ts";
import { APPS, gameOf, useChatApp } from "../support/chat/apps.ts";
import { asHost, forgetLedger, HOST_KEY, hostStatus, ledger } from "../support/host.ts";
import { addDevice, newAddress, newBrowser, readPush, setVars, useOutside } from "../support/mailbox.ts";
import { api, DAY, listen, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();
beforeEach(async () => {
  setVars({ HOST_KEY, CLOSED: undefined });
  await forgetLedger();
});

const pass = (duration) => vi.setSystemTime(Date.now() + duration);
const channel = async (name) => (await hostStatus()).channels[name];
const create = (body, token) => api.send("POST", "/api/games", { body, token });
const foundClub = (token) => api.send("POST", "/api/clubs", { body: { name: "Friday" }, token });
const close = () => setVars({ CLOSED: "on" });
const closed = { status: 403, code: "closed" };

/** A game that its players have voted to end. */
async function finished(body, token) {
  const { id, token: own } = (await create({ name: "Ann", bots: 3, ...body }, token)).body;
  const player = api.viewer(id, own);
  await player.post("/start");
  await player.propose({ type: "end" });
  return player;
}

describe("the key", () => {
  test.each(Object.entries(hostRoutes))("is needed for %s", async (_, { method, path }) => {
    const send = (key) =>
      api.send(method, path.replace(":id", "a".repeat(20)), {
        token: key,
        ...(method === "POST" && { body: { key: key ?? "" } }),
      });
    expect((await send()).status).toBe(401);
    expect((await send(`${HOST_KEY}x`)).status).toBe(401);
    setVars({ HOST_KEY: "" });
    expect((await send(HOST_KEY)).status).toBe(404);
  });

  test("can be guessed only so often from one address, and the host is not locked out by that", async () => {
    const tries = new Map();
    const limit = async ({ key }) => ({ success: tries.set(key, (tries.get(key) ?? 0) + 1).get(key) <= 2 });
    setVars({ RATE_LIMITS: "on", NEW_GAMES: { limit } });
    async function statusesFrom(address, ...keys) {
      const headers = { "CF-Connecting-IP": address };
      const statuses = [];
      for (const token of keys) statuses.push((await api.send("GET", "/api/host", { token, headers })).status);
      return statuses;
    }
    expect(await statusesFrom("192.0.2.1", "a", "b", "c", HOST_KEY)).toEqual([401, 401, 429, 429]);
    expect(await statusesFrom("192.0.2.2", HOST_KEY, "a", "b", HOST_KEY)).toEqual([200, 401, 429, 200]);
  });

  test("opens no seat", async () => {
    const game = await api.stage();
    expect((await api.viewer(game.id, HOST_KEY).send("GET", "")).status).toBe(401);
  });
});

describe("mail and push", () => {
  const outside = useOutside({ RESEND_API_KEY: "key", RESEND_BASE_URL: "https://resend.test" });
  const answerWith = (status) => {
    outside.respond = () => Response.json({}, { status });
  };
  beforeEach(() => void vi.spyOn(console, "warn").mockImplementation(() => {}));

  test("a wrong key shows at once, and a test shows that it is mended", async () => {
    const states = Object.entries((await hostStatus()).channels).map(([name, { state }]) => `${name} ${state}`);
    expect(states).toEqual(["line off", "telegram off", "push untried", "mail untried"]);
    answerWith(401);
    const [game, email] = [await api.stage(), newAddress()];
    await game.seats[0].put("/email", { email });
    await outside.takeLinkMail(email);
    const lastFailure = { at: Date.now(), kind: "key", cause: "HTTP 401" };
    await vi.waitFor(async () => expect(await channel("mail")).toMatchObject({ state: "failing", lastFailure }), {
      timeout: 20_000,
      interval: 0,
    });
    expect((await api.send("GET", "/api/mail")).body).toEqual({ failing: true });

    answerWith(200);
    expect((await asHost("POST", "/tests/mail", { email, language: "th" })).body).toEqual({ failure: null });
    expect(JSON.parse(outside.requests.at(-1).body).text).toContain(WORDS.th.host.test.headline);
    expect(await channel("mail")).toMatchObject({ state: "ok", testedAt: Date.now(), workedOn: null, lastFailure });
    expect((await api.send("GET", "/api/mail")).body).toEqual({ failing: false });
  });

  test("an outage does not tell whoever asks to sign in that an address is known", async () => {
    async function askFor(email) {
      const browser = newBrowser();
      answerWith(200);
      await browser.send("PUT", "/api/me/email", { email });
      await outside.takeLinkMail(email);
      await forgetLedger();
      answerWith(500);
      const sent = outside.requests.length;
      expect((await browser.send("POST", "/api/me/sign-in-mail", { email })).status).toBeLessThan(300);
      await outside.takeLinkMail(email);
      const [me, mail] = [await browser.get("/api/me"), await browser.get("/api/mail")];
      return { isMailed: outside.requests.length > sent, told: [me.pendingProblem, me.emailProblem, mail] };
    }
    setVars({ RESEND_API_KEY: undefined });
    const address = await outside.confirmAddress((await api.stage()).seats[0]);
    setVars({ RESEND_API_KEY: "key" });
    const [known, unknown] = [await askFor(address), await askFor(newAddress())];
    expect([known.isMailed, unknown.isMailed]).toEqual([true, false]);
    expect([known.told, unknown.told]).toEqual(Array(2).fill([null, null, { failing: false }]));
  });

  test("a reminder that goes out shows only after midnight, and then as its day", async () => {
    const [game, browser] = [await api.stage(), newBrowser()];
    await addDevice(browser);
    await browser.open(game.seats[1]);
    const before = await hostStatus();
    await game.seats[0].move({ type: "draw" });
    await wait(game, 2 * MINUTE);
    expect(outside.requests).toHaveLength(1);
    expect(await hostStatus()).toEqual(before);
    pass(DAY);
    expect(await channel("push")).toMatchObject({ state: "ok", workedOn: "2100-01-04" });
  });

  test("a test is pushed to the browser that asks", async () => {
    const browser = newBrowser();
    const ask = () => browser.send("POST", "/api/host/tests/push", { key: HOST_KEY });
    expect((await ask()).code).toBe("wrong-moment");
    await addDevice(browser);
    expect((await ask()).body).toEqual({ failure: null });
    expect(readPush(outside.requests.at(-1)).title).toBe(WORDS.en.host.test.headline);
    expect((await channel("push")).state).toBe("ok");
  });

  test.each([
    ["fails", () => Promise.reject(new Error("gone"))],
    ["never answers", () => new Promise(() => {})],
  ])("games start and remind while the ledger %s", async (_, answer) => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const note = vi.fn(answer);
    const restore = setVars({ LEDGER: { getByName: () => ({ countGame: note, noteOutcome: note }) } });
    try {
      const [game, browser] = [await api.lobby(4), newBrowser()];
      await addDevice(browser);
      await browser.open(game.seats[1]);
      await game.seats[0].post("/start");
      await wait(game, 2 * MINUTE);
      expect(outside.requests).toHaveLength(1);
      expect(note).toHaveBeenCalledTimes(2);
    } finally {
      restore();
    }
  });
});

test("games are counted on the day that they start, but not lobbies or staged ones", async () => {
  await Promise.all([finished(), finished(), api.lobby(), api.stage()]);
  pass(DAY);
  await finished();
  expect((await hostStatus()).gamesStarted.slice(0, 3)).toEqual([
    { day: "2100-01-05", count: 1 },
    { day: "2100-01-04", count: 2 },
    { day: "2100-01-03", count: 0 },
  ]);
});

test("a ledger in a newer format is refused", async () => {
  await runInDurableObject(ledger(), (_, { storage }) => storage.kv.put("ledger", { format: 2 }));
  expect(await asHost("GET", "")).toMatchObject({ status: 503, code: "newer-format" });
  await forgetLedger();
});

describe("deleting", () => {
  test("a game is gone, also for those who are watching it", async () => {
    const game = await api.stage();
    const { closed } = await listen(game.seats[0]);
    expect((await asHost("DELETE", `/games/${game.id}`)).status).toBe(204);
    await closed;
    expect((await game.seats[0].send("GET", "")).code).toBe("no-such-game");
    expect((await asHost("DELETE", `/games/${game.id}`)).code).toBe("no-such-game");
  });

  test("a club is gone, and its game goes on without it", async () => {
    const club = (await foundClub()).body.id;
    const player = await finished({ club });
    expect((await asHost("DELETE", `/clubs/${club}`)).status).toBe(204);
    expect((await api.send("GET", `/api/clubs/${club}`)).code).toBe("no-such-club");
    expect((await asHost("DELETE", `/clubs/${club}`)).code).toBe("no-such-club");
    await wait(player, MINUTE);
    expect((await player.view()).club).toBeNull();
    expect((await player.send("POST", "/rematch", {})).status).toBe(201);
  });
});

describe("a closed server", () => {
  test("takes a club from its host alone, and a game from its host or a club", async () => {
    close();
    for (const token of [undefined, "another"]) {
      expect(await foundClub(token)).toMatchObject(closed);
      expect(await create({ name: "Ann" }, token)).toMatchObject(closed);
      expect(await create({ position: positionOf() }, token)).toMatchObject(closed);
    }
    expect((await create({ position: positionOf(), club: "a".repeat(20) })).code).toBe("no-such-club");
    expect((await create({ name: "Ann" }, HOST_KEY)).status).toBe(201);
    const player = await finished({ club: (await foundClub(HOST_KEY)).body.id });
    expect((await player.send("POST", "/rematch", {})).status).toBe(201);
  });

  test("stages the lesson, and nothing that differs from it", async () => {
    close();
    for (const act of ["opening", "finale"]) {
      const position = positionFor(act, ["You", "Mercy", "Ezra", "Silas"]);
      expect((await create({ position })).status).toBe(201);
      expect(await create({ position: { ...position, deck: [] } })).toMatchObject(closed);
    }
  });

  test("has no rematch of a game outside a club, or of one whose club is deleted", async () => {
    const club = (await foundClub()).body.id;
    const players = [await finished(), await finished({ club })];
    close();
    await asHost("DELETE", `/clubs/${club}`);
    for (const player of players) {
      expect(await player.send("POST", "/rematch", {})).toMatchObject(closed);
      expect((await player.view()).rematch).toBeNull();
    }
  });
});

describe.each(APPS)("%s", (name) => {
  const app = useChatApp(name);
  const newCode = async () => (await asHost("POST", "/group-codes", {})).body.code;
  const { notAdmitted, wrongCode, admitted, test: testWords } = WORDS.en.host;

  test("a closed server admits one group for each code, until its club is deleted", async () => {
    close();
    const user = app.person("Ann");
    const [group, other] = [app.group([user]), app.group([user])];
    const hears = async (chat, text) => {
      await chat.say(user, text);
      return chat.last.text.replaceAll("\u200b", "");
    };
    await user.say("/new");
    expect(user.last.text).toContain(WORDS.en.errors.closed);
    expect(await hears(group, "/new")).toContain(notAdmitted);
    const [code, stale] = [await newCode(), await newCode()];
    expect(await hears(group, `/admit ${code.toUpperCase()}`)).toContain(admitted);
    expect(await hears(other, `/admit ${code}`)).toContain(wrongCode);
    await group.say(user, "/new");
    const game = gameOf(group);
    expect((await game.view()).phase).toBe("lobby");
    pass(DAY);
    expect(await hears(other, `/admit ${stale}`)).toContain(wrongCode);

    await group.say(user, "/score");
    const [, club] = /\/c\/(\w+)/.exec(group.card.buttons[0].url);
    await asHost("DELETE", `/games/${game.id}`);
    await asHost("DELETE", `/clubs/${club}`);
    expect(await hears(group, "/status")).not.toContain(WORDS.en.errors["no-such-club"]);
    expect(await hears(group, "/new")).toContain(notAdmitted);
  });

  test("on a closed server a lesson's seat takes no chat, address, browser or webhook", async () => {
    close();
    const { id, tokens } = (await create({ position: positionFor("opening", ["You", "Mercy", "Ezra", "Silas"]) })).body;
    const seat = api.viewer(id, tokens[0]);
    expect(await seat.send("POST", "/chat-links", { app: name })).toMatchObject(closed);
    expect(await seat.send("PUT", "/email", { email: newAddress() })).toMatchObject(closed);
    const url = "https://hooks.slack.com/services/T0/B0/lesson";
    expect(await seat.send("PUT", "/webhook", { url })).toMatchObject(closed);

    setVars({ CLOSED: undefined });
    const [, link] = (await seat.post("/links")).url.split("#seat=");
    close();
    const browser = newBrowser();
    await addDevice(browser);
    expect((await browser.send("POST", `/api/games/${id}/open`, { link })).status).toBeLessThan(300);
    expect((await seat.get("/reminders")).channels).toEqual([]);
  });

  test("the bot answers the host's test once", async () => {
    const user = app.person("Ann");
    const { url } = (await asHost("POST", "/tests/chat", { app: name })).body;
    expect((await channel(name)).state).toBe("untried");
    await user.open(url);
    expect(user.last.text).toContain(testWords.headline);
    expect(await channel(name)).toMatchObject({ state: "ok", testedAt: Date.now() });
    await user.open(url);
    expect(user.last.text).not.toContain(testWords.headline);
  });

  test("while its token is refused, the host is told so and players are not offered it", async () => {
    const [seat] = (await api.stage()).seats;
    const isFailing = async () => (await seat.get("/chat-links")).apps.find((one) => one.app === name).failing;
    const { respond } = app.outside;
    app.outside.respond = () => Response.json({ ok: false, error_code: 401 }, { status: 401 });
    expect(await channel(name)).toMatchObject({ state: "failing", lastFailure: { kind: "key" } });
    expect(await isFailing()).toBe(true);
    app.outside.respond = respond;
    expect([(await channel(name)).state, await isFailing()]).toEqual(["untried", false]);
  });

  test("a failed reminder shows to the host alone, and a failed answer to a newcomer hides the app for a while", async () => {
    vi.spyOn(console, "warn").mockImplementation(() => {});
    const { game } = await app.stage({}, {}, 2);
    const isFailing = async () => (await game.seats[3].get("/chat-links")).apps.find((one) => one.app === name).failing;
    app.spoil(() => new Response("", { status: 500 }));
    await game.seats[0].move({ type: "draw" });
    await wait(game, MINUTE);
    expect([(await channel(name)).lastFailure.kind, await isFailing()]).toEqual(["outage", false]);
    await app.person("Eve").say("/start");
    expect(await isFailing()).toBe(true);
    pass(10 * MINUTE);
    expect(await isFailing()).toBe(false);
  });
});

describe("LINE's account", () => {
  const app = useChatApp("line");

  test("its pushes are counted as of midnight", async () => {
    app.service.pushes = 40;
    expect((await hostStatus()).linePushes).toEqual({ at: Date.now(), used: 40, limit: 300 });
    app.service.pushes = 41;
    expect((await hostStatus()).linePushes.used).toBe(40);
    const midnight = Date.parse("2100-01-05");
    expect(await runInDurableObject(ledger(), (_, { storage }) => storage.getAlarm())).toBe(midnight);
    vi.setSystemTime(midnight);
    await runDurableObjectAlarm(ledger());
    expect((await hostStatus()).linePushes).toEqual({ at: midnight, used: 41, limit: 300 });
  });

  test("the host is warned if its managers can read private chats, or its webhook is off", async () => {
    app.service.chatMode = "chat";
    expect((await channel("line")).warnings).toEqual(["managers-read", "no-webhook"]);
    Object.assign(app.service, { chatMode: "bot", webhook: { active: true } });
    expect((await channel("line")).warnings).toEqual([]);
  });
});
