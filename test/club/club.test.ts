import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hashOf } from "../../src/base/signing.ts";
import { Club } from "../../src/club/club.ts";
import { ClubStore } from "../../src/club/store.ts";
import { standingsLines } from "../../src/club/wording.ts";
import { personObject } from "../../src/person/objects.ts";
import { CLUB_LIMITS } from "../../src/protocol/club-limits.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { hasWon } from "../../src/protocol/rules.ts";
import { awardsOf } from "../../src/record/awards.ts";
import { giveAddress, signIn, signInToken } from "../person/steps.ts";
import { newAddress, newBrowser, setVars, useOutside } from "../support/mailbox.ts";
import { api, DAY, evict, fetchWorker, HOUR, MINUTE, ORIGIN, SECOND, useFakeClock, wait } from "../support/room.ts";
import { huntToTheEnd } from "./hunt.ts";

useFakeClock();
const outside = useOutside();

async function newClub(name = "Fridays") {
  const { id, token } = (await api.send("POST", "/api/clubs", { body: { name } })).body;
  const send = (method, path, body, as = token) => api.send(method, `/api/clubs/${id}${path}`, { body, token: as });
  return {
    id,
    token,
    send,
    object: env.CLUBS.getByName(id),
    view: async (query = "") => (await send("GET", query, undefined, null)).body,
  };
}

const create = (club, name = "Ann", settings = {}) =>
  api.send("POST", "/api/games", { body: { name, club: club.id, settings } });

/** A started game. A name is a program's seat, and `[name, browser]` a person's. */
async function gameIn(club, players, { bots = 0 } = {}) {
  let id = null;
  const tokens = [];
  for (const player of players) {
    const [name, browser] = [player].flat();
    const [path, body] = id
      ? [`/api/games/${id}/seats`, { name }]
      : ["/api/games", { name, club: club?.id, settings: { seating: "listed", characters: "none" } }];
    const answer = browser ? await browser.send("POST", path, body) : await api.send("POST", path, { body });
    id ??= answer.body.id;
    tokens.push(answer.body.token);
  }
  const game = api.table(id, tokens);
  for (let added = 0; added < bots; added++) await game.seats[0].post("/bots");
  await game.seats[0].post("/start");
  return game;
}

/** A result as a room reports it: the first seat is the witch. Each seat is `name` or `name/person`. */
let reported = 0;
function report(club, seats, winner = "town", game = `game${++reported}`) {
  const ending = {
    at: Date.now(),
    winner,
    counts: true,
    seats: seats.map((seat, place) => {
      const [name, person = null] = seat.split("/");
      const team = place === 0 ? "witches" : "town";
      return { name, person, isPerson: true, team, won: team === winner, awards: place === 1 ? ["finder"] : [] };
    }),
  };
  return club.object.report({ game, settings: null, ending });
}

const table = async (club, query) =>
  (await club.view(query)).standings.map(({ name, wins, games }) => `${name} ${wins}/${games}`);
const rowOf = async (club, name) => (await club.view()).standings.find((row) => row.name === name).row;

test("an address past the request limit waits out the ten seconds, and uses up nobody else's share", async () => {
  const club = await newClub();
  setVars({ RATE_LIMITS: "on" });
  for (let sent = 0; sent < LIMITS.requestsPerTenSeconds; sent++) await club.view();
  for (const refused of [await club.send("GET", ""), await club.send("PATCH", "", { name: "Mine" })]) {
    expect([refused.code, refused.headers.get("Retry-After")]).toEqual(["rate-limited", "10"]);
  }
  const headers = { "CF-Connecting-IP": "192.0.2.7" };
  expect((await api.send("GET", `/api/clubs/${club.id}`, { headers })).status).toBe(200);
  vi.setSystemTime(Date.now() + 10 * SECOND);
  expect((await club.view()).name).toBe("Fridays");
});

describe("founding", () => {
  test("a repeat finds the same club, for ten minutes", async () => {
    const found = async () =>
      (await api.send("POST", "/api/clubs", { body: { name: " Our  club ", requestId: "a-secret-of-16-or-more" } }))
        .body;
    const [first, again] = [await found(), await found()];
    expect([again.id, again.url]).toEqual([first.id, `https://hunt.test/c/${first.id}`]);
    for (const { token } of [first, again]) {
      expect((await api.send("GET", `/api/clubs/${first.id}`, { token })).body).toMatchObject({
        name: "Our club",
        you: { founder: true },
      });
    }
    vi.setSystemTime(Date.now() + 11 * MINUTE);
    expect((await found()).id).not.toBe(first.id);
  });

  test.each([
    ["\u200b ", "name-empty"],
    ["ก".repeat(CLUB_LIMITS.nameGraphemes + 1), "name-too-long"],
    [undefined, "malformed"],
  ])("the name %j is refused", async (name, code) => {
    expect((await api.send("POST", "/api/clubs", { body: { name } })).code).toBe(code);
  });

  test("a club that is not there is not made by asking for it, and gets no game", async () => {
    for (const id of ["a".repeat(20), "nope"]) {
      expect(await api.send("GET", `/api/clubs/${id}`)).toMatchObject({ status: 404, code: "no-such-club" });
      expect((await create({ id })).code).toBe("no-such-club");
    }
    const size = await runInDurableObject(
      env.CLUBS.getByName("a".repeat(20)),
      (_, { storage }) => storage.sql.exec("SELECT * FROM sqlite_master WHERE name = 'results'").toArray().length,
    );
    expect(size).toBe(0);
  });

  test("a club stored by a later release is refused, and left as it is", async () => {
    const club = await newClub();
    await runInDurableObject(club.object, (_, { storage }) => storage.kv.put("club", { format: 99, state: {} }));
    expect((await club.send("PATCH", "", { name: "Mine" })).code).toBe("newer-format");
  });
});

describe("games", () => {
  test("a game is listed from its lobby to its result, and its spectator is never handed the club", async () => {
    const club = await newClub();
    const lobby = (await create(club, "Zed")).body;
    const game = await gameIn(club, ["Ann", "Ben", "Cat", "Dao"]);
    expect((await club.view()).games).toEqual([
      { id: game.id, phase: "dawn", names: ["Ann", "Ben", "Cat", "Dao"], result: null },
      { id: lobby.id, phase: "lobby", names: ["Zed"], result: null },
    ]);
    const end = await huntToTheEnd(game.seats);
    await wait(game, MINUTE);

    const awards = awardsOf(await game.spectator.get("/record"));
    const { games, standings, settings } = await club.view();
    expect(games.map(({ id, phase }) => [id, phase])).toEqual([
      [lobby.id, "lobby"],
      [game.id, "over"],
    ]);
    expect(settings).toEqual(end.settings);
    for (const [seat, { name, team }] of end.seats.entries()) {
      const wins = Number(hasWon(end, seat));
      expect(standings.find((row) => row.name === name)).toMatchObject({
        games: 1,
        wins,
        townWins: team === "town" ? wins : 0,
        witchWins: team === "witches" ? wins : 0,
        awards: awards.filter(({ seats }) => seats.includes(seat)).length,
      });
    }
    expect((await game.seats[1].view()).club).toBe(club.id);
    const seen = [await game.view(), await game.spectator.events(), await game.spectator.get("/record")];
    expect(JSON.stringify(seen)).not.toContain(club.id);

    const rematch = await game.seats[0].post("/rematch");
    await wait(rematch, MINUTE);
    expect((await club.view()).games[0]).toMatchObject({ id: rematch.id, phase: "lobby" });
  });

  test("a result counts once when its first delivery fails, and when the answer to the second is lost", async () => {
    const club = await newClub();
    const game = await gameIn(club, ["Ann", "Ben", "Cat", "Dao"]);
    await wait(game, MINUTE);
    vi.spyOn(console, "error").mockImplementation(() => {});
    const real = Club.prototype.report;
    vi.spyOn(ClubStore.prototype, "addResult").mockImplementationOnce(() => {
      throw new Error("The disk is full");
    });
    const reports = vi.spyOn(Club.prototype, "report").mockImplementationOnce(real);
    reports.mockImplementationOnce(async function (sent) {
      await real.call(this, sent);
      return { error: { code: "internal", message: "The answer was lost" } };
    });
    await huntToTheEnd(game.seats);
    await evict(game);
    await wait(game, HOUR);
    await evictDurableObject(club.object);
    expect(reports).toHaveBeenCalledTimes(3);
    const { standings } = await club.view();
    expect(standings.map(({ row, games }) => [row, games]).sort()).toEqual([1, 2, 3, 4].map((row) => [row, 1]));
  });

  test("a game that is ended by vote, or staged, is listed and does not count", async () => {
    const club = await newClub();
    const voted = await gameIn(club, ["Ann", "Ben", "Cat", "Dao"]);
    for (const seat of voted.seats) await seat.tryPropose({ type: "end" });
    const staged = await api.stage({ turn: 1, seats: { 0: { tryals: ["witch"] }, 1: { hand: ["witness"] } } });
    expect((await staged.seats[1].send("PUT", "/club", { club: club.id })).code).toBe("not-over");
    await staged.seats[1].move({ type: "play", card: "witness", target: 0 });
    await staged.seats[1].put("/club", { club: club.id });
    for (const game of [voted, staged]) await wait(game, MINUTE);
    const { games, standings } = await club.view();
    expect([games.map(({ result }) => result.counts), standings]).toEqual([[false, false], []]);
  });

  test("a finished game becomes a club's first, by a member and once; bots get no row", async () => {
    const game = await gameIn(null, ["Ann"], { bots: 3 });
    await game.seats[0].put("/presence", { presence: "away" });
    while ((await game.view()).phase !== "over") {
      await game.seats[0].post("/wake");
      await wait(game, DAY);
    }
    const [club, other] = [await newClub(), await newClub()];
    expect((await game.spectator.send("PUT", "/club", { club: club.id })).status).toBe(401);
    for (let times = 0; times < 2; times++) await game.seats[0].put("/club", { club: club.id });
    expect((await game.seats[0].send("PUT", "/club", { club: other.id })).code).toBe("already-in-club");
    // The page opens at once, and looks again only if it sees that a result is to come.
    expect((await club.view()).games).toMatchObject([{ id: game.id, phase: "over", result: null }]);
    expect((await other.view()).games).toEqual([]);
    await wait(game, MINUTE);
    await game.seats[0].put("/club", { club: club.id });
    expect(await club.view()).toMatchObject({ games: [{ id: game.id }], standings: [{ name: "Ann", games: 1 }] });
  });

  test("open lobbies have a limit, and one that has expired makes room", async () => {
    const club = await newClub();
    const lobbies = [];
    for (let count = 0; count < CLUB_LIMITS.openLobbies; count++) lobbies.push((await create(club)).body);
    expect((await create(club)).code).toBe("too-many-lobbies");
    await wait(lobbies[0], 31 * DAY);
    expect((await create(club)).status).toBe(201);
  });

  test("a request that is refused takes up no lobby's place", async () => {
    const club = await newClub();
    for (let count = 0; count < CLUB_LIMITS.openLobbies; count++) await create(club, " ");
    expect((await create(club)).status).toBe(201);
  });

  test("past games come in pages, and the standings count them all", async () => {
    const club = await newClub();
    const count = CLUB_LIMITS.pastGamesPerPage + 2;
    for (let game = 0; game < count; game++) await report(club, ["Ann", "Ben"]);
    const [first, second] = [await club.view(), await club.view(`?skip=${CLUB_LIMITS.pastGamesPerPage}`)];
    expect([first.games.length, first.more, second.games.length, second.more]).toEqual([count - 2, true, 2, false]);
    expect(await table(club)).toEqual([`Ben ${count}/${count}`, `Ann 0/${count}`]);
  });
});

describe("rows", () => {
  test("a row follows its person through a change of name, and a seat with no person follows its name", async () => {
    const club = await newClub();
    await report(club, ["Ann/a", "Ben", "Cat/c"]);
    await report(club, ["Annie/a", "ben", "Cat/someone else"], "witches");
    await report(club, ["Cat", "Ben/b"]);
    await report(club, ["Benny/b"], "witches");
    expect(await table(club)).toEqual(["Benny 3/4", "Annie 1/2", "Cat 1/2", "Cat 0/1"]);
  });

  test("the founder merges two rows for good, but not two that sat in one game", async () => {
    const club = await newClub();
    await report(club, ["Ann/a", "Ben"]);
    await report(club, ["Dao", "แอน"]);
    const [ann, ben, thai] = [await rowOf(club, "Ann"), await rowOf(club, "Ben"), await rowOf(club, "แอน")];
    expect((await club.send("POST", "/merges", { from: ben, into: ann })).code).toBe("rows-met");
    expect((await club.send("POST", "/merges", { from: 99, into: ann })).code).toBe("no-such-row");
    for (let times = 0; times < 2; times++)
      expect((await club.send("POST", "/merges", { from: thai, into: ann })).status).toBe(200);
    await report(club, ["แอน"], "witches");
    expect((await club.view()).standings[0]).toMatchObject({
      name: "Ann",
      games: 3,
      wins: 2,
      townWins: 1,
      witchWins: 1,
      awards: 1,
    });
  });

  test("a removed row starts again from nothing, and a new season keeps the old", async () => {
    const club = await newClub();
    await report(club, ["Ann/a", "Ben/b"]);
    const ben = await rowOf(club, "Ben");
    for (let times = 0; times < 2; times++) {
      expect((await club.send("DELETE", `/rows/${ben}`)).status).toBe(200);
      expect((await club.send("POST", "/seasons", {})).body.seasons).toBe(2);
    }
    await report(club, ["Ann/a", "Ben/b"], "witches");
    expect([await table(club, "?season=1"), await table(club)]).toEqual([["Ann 0/1"], ["Ann 1/1", "Ben 0/1"]]);
    expect((await club.view()).allTime.map(({ name, games }) => [name, games])).toEqual([
      ["Ann", 2],
      ["Ben", 1],
    ]);
    expect((await club.send("GET", "?season=3")).code).toBe("malformed");
  });

  test("only the founder runs the club", async () => {
    const club = await newClub();
    await report(club, ["Ann", "Ben"]);
    const before = await club.view();
    const edits = [
      ["PATCH", "", { name: "Mine" }],
      ["POST", "/merges", { from: 1, into: 2 }],
      ["DELETE", "/rows/1"],
      ["POST", "/seasons", {}],
    ];
    for (const [method, path, body] of edits) {
      expect((await club.send(method, path, body, null)).code).toBe("founder-only");
      expect((await club.send(method, path, body, (await newClub()).token)).status).toBe(401);
    }
    expect(await club.view()).toEqual(before);

    const browser = newBrowser();
    expect((await browser.send("POST", `/api/clubs/${club.id}/founder`, { token: "guess" })).status).toBe(401);
    await browser.send("POST", `/api/clubs/${club.id}/founder`, { token: club.token });
    expect((await browser.send("PATCH", `/api/clubs/${club.id}`, { name: "Mine" })).body.name).toBe("Mine");
  });
});

describe("a person", () => {
  test("finds their clubs at home, and erasing themselves unties their row", async () => {
    const club = await newClub();
    const ann = newBrowser();
    const game = await gameIn(club, [["Ann", ann], "Ben", "Cat", "Dao"]);
    await huntToTheEnd(game.seats);
    await wait(game, MINUTE);
    expect(await ann.get("/api/me/clubs")).toEqual({ clubs: [{ id: club.id, name: "Fridays", games: 1 }] });
    expect((await ann.get(`/api/clubs/${club.id}`)).you).toMatchObject({ name: "Ann", row: await rowOf(club, "Ann") });

    const before = await table(club);
    await ann.send("DELETE", "/api/me");
    expect(await ann.get("/api/me/clubs")).toEqual({ clubs: [] });
    expect((await ann.get(`/api/clubs/${club.id}`)).you.row).toBeNull();
    expect(await table(club)).toEqual(before);
  });

  test("has one row for the browser that gave their address and one that signed in with it", async () => {
    const [club, phone, laptop] = [await newClub(), newBrowser(), newBrowser()];
    const email = await giveAddress(outside, phone);
    await signIn(laptop, await signInToken(outside, laptop, email));
    for (const browser of [laptop, phone]) {
      const game = await gameIn(club, [["Ann", browser], "Ben", "Cat", "Dao"]);
      await huntToTheEnd(game.seats);
      await wait(game, MINUTE);
    }
    expect((await club.view()).standings.map(({ games }) => games)).toEqual([2, 2, 2, 2]);
    await signIn(phone, await signInToken(outside, phone, email));
    expect((await phone.get(`/api/clubs/${club.id}`)).you.row).toBe(await rowOf(club, "Ann"));
  });

  test("is not mistaken for a browser that has only typed their address", async () => {
    const [ann, rival, email] = [newBrowser(), newBrowser(), newAddress()];
    const { id } = (await ann.send("POST", "/api/clubs", { name: "Mine" })).body;
    await rival.send("PUT", "/api/me/email", { email });
    await outside.confirm(email);
    await signIn(ann, await signInToken(outside, ann, email));
    for (const [browser, isFounder] of [
      [ann, true],
      [rival, false],
    ]) {
      expect((await browser.get("/api/me/clubs")).clubs).toHaveLength(Number(isFounder));
      expect((await browser.get(`/api/clubs/${id}`)).you.founder).toBe(isFounder);
    }
  });

  test("is a founder in a browser that signs in, and stays one whatever the browser that founded it erases", async () => {
    const [phone, laptop, email] = [newBrowser(), newBrowser(), newAddress()];
    const { id } = (await phone.send("POST", "/api/clubs", { name: "Mine" })).body;
    await phone.send("PUT", "/api/me/email", { email });
    await outside.confirm(email);
    await signIn(laptop, await signInToken(outside, laptop, email));
    const founds = async (browser) => (await browser.get(`/api/clubs/${id}`)).you.founder;
    expect([await founds(phone), await founds(laptop)]).toEqual([true, true]);
    await phone.send("DELETE", "/api/me");
    expect([await founds(phone), await founds(laptop)]).toEqual([false, true]);
  });

  test("who asked for it is told of a new lobby once, unless they opened it or have stopped asking", async () => {
    const club = await newClub();
    const people = [];
    for (const subscribed of [true, true, false]) {
      const [browser, email] = [newBrowser(), newAddress()];
      await browser.send("PUT", `/api/clubs/${club.id}/subscription`, { subscribed: true });
      await browser.send("PUT", `/api/clubs/${club.id}/subscription`, { subscribed });
      await browser.send("PUT", "/api/me/email", { email });
      await outside.confirm(email);
      people.push({ browser, email });
    }
    const lobby = (await people[0].browser.send("POST", "/api/games", { name: "Ann", club: club.id })).body;
    await wait(lobby, HOUR);
    for (const { browser } of people)
      await runDurableObjectAlarm(personObject(env, hashOf(browser.cookies.get("/api").split("=")[1])));
    expect(people.map(({ email }) => outside.mailsTo(email).length)).toEqual([0, 1, 0]);
    expect(outside.mailsTo(people[1].email)[0]).toMatchObject({
      subject: "A new game at Fridays",
      text: expect.stringContaining(`/g/${lobby.id}`),
    });
  });
});

test("a chat's standings give level rows one rank, as the page does", async () => {
  const club = await newClub();
  await report(club, ["Ann", "Ben", "Cat", "Dao"]);
  const ranks = standingsLines(await club.view(), "en").map((line) => line.split(":")[0]);
  expect(ranks.slice(1)).toEqual(["1. Ben", "2. Cat", "2. Dao", "4. Ann"]);
});

describe("founders", () => {
  async function founded() {
    const first = newBrowser();
    const { id, token } = (await first.send("POST", "/api/clubs", { name: "Ours" })).body;
    const path = `/api/clubs/${id}`;
    return {
      first,
      token,
      path,
      link: async () => (await first.send("POST", `${path}/founder-link`, {})).body.url.split("#founder=")[1],
      claim: (browser, secret, requestId) => browser.send("POST", `${path}/founder`, { token: secret, requestId }),
      runs: async (browser) => (await browser.get(path)).you.founder,
    };
  }

  test("a link lets one browser in, the one that repeats it if its answer was lost", async () => {
    const { first, link, claim, runs } = await founded();
    const [secret, lost, kept, late] = [await link(), newBrowser(), newBrowser(), newBrowser()];
    expect((await claim(first, secret)).status).toBe(200);
    for (const browser of [lost, kept, kept])
      expect((await claim(browser, secret, "a-secret-of-sixteen")).status).toBe(200);
    for (const id of [undefined, "another-secret-of-16"])
      expect((await claim(late, secret, id)).code).toBe("link-invalid");
    expect(await Promise.all([first, lost, kept, late].map(runs))).toEqual([true, false, true, false]);
  });

  test("a link is no token, and ends with the next one or its time", async () => {
    const { token, path, link, claim } = await founded();
    const [replaced, secret] = [await link(), await link()];
    expect((await api.send("PATCH", path, { token: secret, body: { name: "Mine" } })).code).toBe("wrong-token");
    for (const wrong of [replaced, token]) expect((await claim(newBrowser(), wrong)).code).toBe("link-invalid");
    vi.setSystemTime(Date.now() + 16 * MINUTE);
    expect((await claim(newBrowser(), secret)).code).toBe("link-expired");
  });

  test("nobody puts the first founder out, who can end everyone else's hold", async () => {
    const { first, token, path, link, claim, runs } = await founded();
    const others = Array.from({ length: CLUB_LIMITS.founders }, () => newBrowser());
    const codes = [];
    for (const browser of others) codes.push((await claim(browser, await link())).code);
    expect(codes.filter(Boolean)).toEqual(["club-full"]);
    expect((await others[0].send("POST", `${path}/founder-link`, {})).code).toBe("founder-only");
    expect((await others[0].send("DELETE", `${path}/founders`)).code).toBe("founder-only");
    expect((await api.send("DELETE", `${path}/founders`, { token })).body.you.otherFounders).toBe(0);

    await claim(others[1], await link());
    const open = await link();
    await first.send("DELETE", `${path}/founders`);
    expect(await Promise.all([first, others[0], others[1]].map(runs))).toEqual([true, false, false]);
    expect((await claim(others[0], open)).code).toBe("link-invalid");
    expect((await api.send("GET", path, { token })).code).toBe("wrong-token");
  });

  test("a program's token lets one browser in, which cannot end it", async () => {
    const [club, browser] = [await newClub(), newBrowser()];
    const claim = (by) => by.send("POST", `/api/clubs/${club.id}/founder`, { token: club.token });
    expect([(await claim(browser)).status, (await claim(newBrowser())).status]).toEqual([200, 401]);
    expect((await browser.send("DELETE", `/api/clubs/${club.id}/founders`)).code).toBe("founder-only");
    expect((await club.send("POST", "/founder-link", {})).status).toBe(201);
  });

  test("of a club that the release stored, the earliest is the first", async () => {
    const { first, path, link, claim } = await founded();
    const second = newBrowser();
    await claim(second, await link());
    await runInDurableObject(env.CLUBS.getByName(path.split("/").at(-1)), (_, { storage }) => {
      const { group, firstFounder, link, ...state } = storage.kv.get("club").state;
      storage.kv.put("club", { format: 1, state });
    });
    expect((await first.get(path)).you).toMatchObject({ founder: true, otherFounders: 1 });
    expect((await second.get(path)).you).toMatchObject({ founder: true, otherFounders: null });
  });

  test("ten lobbies do not block a founder, who can close one, and no other game", async () => {
    const club = await newClub();
    const [started, outsider] = [await gameIn(club, ["Ann"], { bots: 3 }), await api.lobby(1)];
    const lobbies = [];
    for (let count = 0; count < CLUB_LIMITS.openLobbies; count++) lobbies.push((await create(club)).body);
    expect((await club.send("DELETE", `/lobbies/${lobbies[0].id}`, undefined, null)).code).toBe("founder-only");
    expect((await club.send("DELETE", `/lobbies/${started.id}`)).code).toBe("already-started");
    for (const { id } of [lobbies[0], lobbies[0], outsider]) {
      expect((await club.send("DELETE", `/lobbies/${id}`)).body.games).toHaveLength(CLUB_LIMITS.openLobbies);
    }
    expect((await api.viewer(lobbies[0].id).send("GET", "")).code).toBe("no-such-game");
    expect((await outsider.view()).phase).toBe("lobby");
    expect([(await create(club)).status, (await create(club)).status]).toEqual([201, 409]);
    const body = { name: "Ann", club: club.id };
    expect((await api.send("POST", "/api/games", { body, token: club.token })).status).toBe(201);
  });
});

describe("the next game", () => {
  async function ended(club, players = ["Ann", "Ben", "Cat", "Dao"]) {
    const game = await gameIn(club, players);
    for (const seat of game.seats) await seat.tryPropose({ type: "end" });
    await wait(game, HOUR);
    return game;
  }

  async function subscriber(club) {
    const browser = newBrowser();
    await browser.send("PUT", `/api/clubs/${club.id}/subscription`, { subscribed: true });
    const email = await giveAddress(outside, browser);
    const object = personObject(env, hashOf(browser.cookies.get("/api").split("=")[1]));
    const mails = async () => {
      await runDurableObjectAlarm(object);
      return outside.mailsTo(email);
    };
    return { browser, mails };
  }

  const lobbiesOf = async (club) => (await club.view()).games.filter(({ phase }) => phase === "lobby");

  test("a rematch that was called before the club follows its game into it", async () => {
    const game = await ended(null);
    const next = await game.seats[1].post("/rematch");
    const club = await newClub();
    await game.seats[0].put("/club", { club: club.id });
    await wait(game, MINUTE);
    expect((await api.viewer(next.id, next.token).view()).club).toBe(club.id);
    expect(await lobbiesOf(club)).toMatchObject([{ id: next.id, names: ["Ben"] }]);
  });

  test("Play again leads to the club's open lobby, and never to the seat of another game's player", async () => {
    const club = await newClub();
    const [one, other] = [await ended(club), await ended(club, ["Eve", "Fah", "Gus", "Hal"])];
    const [first, again] = await Promise.all([one.seats[0].post("/rematch"), one.seats[1].post("/rematch")]);
    const third = await other.seats[0].post("/rematch");
    expect([again.id, third.id]).toEqual([first.id, first.id]);
    expect((await api.viewer(third.id, third.token).view()).you).toMatchObject({ name: "Eve", host: false });
    expect((await other.seats[0].post("/rematch")).seat).toBe(third.seat);
    expect(await lobbiesOf(club)).toHaveLength(1);
  });

  test("but not to one without room for all", async () => {
    const club = await newClub();
    const game = await ended(club);
    const full = (await api.send("POST", "/api/games", { body: { name: "Zed", club: club.id, bots: 8 } })).body;
    expect((await game.seats[0].post("/rematch")).id).not.toBe(full.id);
  });

  test.each([false, true])("a subscriber gets one mail for a rematch (a lobby was open: %s)", async (wasOpen) => {
    const club = await newClub();
    const [{ browser, mails }, absent] = [await subscriber(club), await subscriber(club)];
    const game = await ended(club, ["Ann", ["Ben", browser], "Cat", "Dao"]);
    const before = (await mails()).length;
    if (wasOpen) await wait((await create(club, "Zed")).body, MINUTE);
    const next = await game.seats[0].post("/rematch");
    for (const room of [next, game]) await wait(room, HOUR);
    expect([(await mails()).length - before, (await absent.mails()).length]).toEqual([1, 1]);
  });

  test.each(["quiet hours", "an outage", "nothing"])("an invitation that %s held past the start", async (cause) => {
    const club = await newClub();
    const { mails } = await subscriber(club);
    const quietHours = cause === "quiet hours" ? { from: "11:00", to: "14:00", timeZone: "UTC" } : null;
    const lobby = (
      await api.send("POST", "/api/games", { body: { name: "Ann", club: club.id, bots: 3, settings: { quietHours } } })
    ).body;
    await wait(lobby, MINUTE);
    // The person's own queue sends it only once its alarm rings.
    if (cause !== "an outage") await mails();
    await api.viewer(lobby.id, lobby.token).post("/start");
    await wait(lobby, 3 * HOUR);
    expect(await mails()).toHaveLength(cause === "nothing" ? 1 : 0);
  });

  test("an open page is told of a new table", async () => {
    const club = await newClub();
    const open = (id) => fetchWorker(`${ORIGIN}/api/clubs/${id}/socket`, { headers: { Upgrade: "websocket" } });
    expect((await open("a".repeat(20))).status).toBe(404);
    const { webSocket } = await open(club.id);
    const frames = [];
    webSocket.addEventListener("message", ({ data }) => frames.push(data));
    webSocket.accept();
    await expect.poll(() => frames).toEqual(["{}"]);
    await wait((await create(club)).body, MINUTE);
    await expect.poll(() => frames.length).toBeGreaterThan(1);
    webSocket.close();
  });
});

test("a club with no game is deleted in time, and one with a result or a game is kept at no cost", async () => {
  const [founder, played, playing] = [newBrowser(), await newClub(), await newClub()];
  const { id } = (await founder.send("POST", "/api/clubs", { name: "Idle" })).body;
  await wait((await create({ id })).body, 31 * DAY);
  await report(played, ["Ann", "Ben"]);
  await gameIn(playing, ["Ann"], { bots: 3 });
  vi.setSystemTime(Date.now() + LIMITS.unusedDays.club * DAY);
  const statuses = [];
  for (const club of [id, played.id, playing.id]) {
    await runDurableObjectAlarm(env.CLUBS.getByName(club));
    expect(await runInDurableObject(env.CLUBS.getByName(club), (_, { storage }) => storage.getAlarm())).toBeNull();
    statuses.push((await api.send("GET", `/api/clubs/${club}`)).status);
  }
  expect(statuses).toEqual([404, 200, 200]);
  expect(await founder.get("/api/me/clubs")).toEqual({ clubs: [] });
});

describe("its file", () => {
  const load = async (body, query = "") => {
    const response = await fetchWorker(`${ORIGIN}/api/clubs/import${query}`, { method: "POST", body });
    return { status: response.status, ...(await response.json()) };
  };
  const viewOf = async ({ id, token }, query = "") =>
    (await api.send("GET", `/api/clubs/${id}${query}`, { token })).body;

  /** With two seasons, a merged row and a removed one. */
  async function oldClub() {
    const club = await newClub("ก๊วนวันศุกร์");
    await report(club, ["Ann/person-ann", "พลอย/person-ploy", "Cy", "Dao"]);
    await report(club, ["Annie", "พลอย/person-ploy", "Cy", "Dao"], "witches");
    await club.send("POST", "/merges", { from: await rowOf(club, "Annie"), into: await rowOf(club, "Ann") });
    await club.send("DELETE", `/rows/${await rowOf(club, "Dao")}`);
    await club.send("POST", "/seasons", {});
    await report(club, ["Cy", "Ann/person-ann"]);
    return { club, file: (await club.send("GET", "/export")).body };
  }

  test("is only the founder's, and holds no person, token or link", async () => {
    const { club, file } = await oldClub();
    expect((await club.send("GET", "/export", undefined, null)).code).toBe("founder-only");
    expect((await club.send("GET", "/export", undefined, "guess")).code).toBe("wrong-token");
    for (const secret of ["person-", club.token, hashOf(club.token), club.id]) {
      expect(JSON.stringify(file)).not.toContain(secret);
    }
  });

  test("makes a new club with the same seasons, whose rows follow their names", async () => {
    const { club, file } = await oldClub();
    const copy = await load(JSON.stringify(file));
    expect(copy).toMatchObject({ status: 201, url: `${ORIGIN}/c/${copy.id}` });
    for (const query of ["?season=1", "?season=2"]) {
      const { id: _, ...before } = await viewOf(club, query);
      expect(await viewOf(copy, query)).toMatchObject(before);
    }
    expect((await api.send("GET", `/api/clubs/${copy.id}/export`, { token: copy.token })).body).toEqual(file);

    await report({ object: env.CLUBS.getByName(copy.id) }, ["Eve", "Annie/another-ann"]);
    const { allTime, games } = await viewOf(copy);
    expect(allTime.map(({ name, games }) => `${name} ${games}`)).toEqual(["Ann 4", "พลอย 2", "Cy 3", "Eve 1"]);
    expect(games.map(({ result }) => result.imported)).toEqual([undefined, true]);
  });

  test("loads with a byte-order mark, other line ends and other spacing", async () => {
    const { file } = await oldClub();
    const spaced = JSON.stringify(file, null, "\t");
    for (const text of [`\ufeff${spaced}`, spaced.replaceAll("\n", "\r\n"), ` ${spaced.replaceAll("\n", "\r")}\n\n`]) {
      const { id, token } = await load(text);
      expect((await api.send("GET", `/api/clubs/${id}/export`, { token })).body).toEqual(file);
    }
  });

  test("a repeat finds the same club, and another file makes another", async () => {
    const { file } = await oldClub();
    const query = "?requestId=a-secret-of-some-length";
    const [first, again] = [await load(JSON.stringify(file), query), await load(JSON.stringify(file), query)];
    const other = await load(JSON.stringify({ ...file, results: [] }), query);
    expect([again.id === first.id, other.id === first.id]).toEqual([true, false]);
    expect((await viewOf(again, "?season=1")).games).toHaveLength(2);
  });

  test("a full club of twelve fits", async () => {
    const { file } = await oldClub();
    const seats = Array(12).fill({ name: "น้ำฝนคนสวย", team: "witches", won: false, awards: ["finder"], row: null });
    const results = Array.from({ length: CLUB_LIMITS.games }, (_, n) => ({ ...file.results[0], game: `g${n}`, seats }));
    const { id } = await load(JSON.stringify({ ...file, results }));
    expect((await env.CLUBS.getByName(id).summary()).value.games).toBe(CLUB_LIMITS.games);
  });

  test("anything else is refused with its cause, and makes nothing", async () => {
    const { file } = await oldClub();
    const text = JSON.stringify(file);
    const edited = (edit) => {
      const copy = structuredClone(file);
      edit(copy);
      return JSON.stringify(copy);
    };
    const create = vi.spyOn(ClubStore.prototype, "create");
    onTestFinished(() => create.mockRestore());
    for (const [body, cause] of [
      [Buffer.from(`\ufeff${text}`, "utf16le"), "not in UTF-8"],
      [Buffer.from(text.replace("Ann", "Zoë").replace(/[ก-๛]/g, "x"), "latin1"), "not in UTF-8"],
      [text.slice(0, -20), "cut short"],
      ["", "not JSON"],
      ["[]", "no club's"],
      [edited((copy) => (copy.version = 2)), "upgrade the server"],
      [edited((copy) => (copy.name = " \u200b")), "name: expected a name"],
      [edited((copy) => (copy.results[1].at = 1798250000)), "results.1.at: expected milliseconds"],
      [edited((copy) => (copy.results[0].game = "../host")), "results.0.game"],
      [edited((copy) => (copy.seasons = 1)), "results.2.season"],
      [edited((copy) => copy.rows.shift()), "there is no row 1"],
      [edited((copy) => copy.rows.push(copy.rows[0])), "the same id"],
      [edited((copy) => copy.results.push(copy.results[0])), "listed twice"],
      [edited((copy) => (copy.results[0].seats[1].row = 1)), "the same row"],
      [edited((copy) => (copy.results[0].counts = false)), "does not count"],
      [edited((copy) => (copy.rows[0].aliases = Array(CLUB_LIMITS.aliases + 1).fill("A"))), "aliases"],
    ]) {
      expect(await load(body)).toMatchObject({ status: 400, error: { message: expect.stringContaining(cause) } });
    }
    setVars({ CLOSED: "on" });
    expect((await load(text)).error.code).toBe("closed");
    expect(create).not.toHaveBeenCalled();
  });
});
