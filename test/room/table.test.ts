// Claims, the shared screen's view, the bots' speed, and the table options as the room runs them.
import { describe, expect, test } from "vitest";
import { alarmOf, api, listen, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const DRAW = { type: "draw" };
const BOT = { bot: true };
const namesOf = ({ seats }) => seats.map(({ name }) => name);

describe("a claim", () => {
  const claimBy = (viewer, claim, more) =>
    viewer.send("POST", "/messages", { requestId: crypto.randomUUID(), channel: "town", claim, ...more });

  test("is public, and a lie is answered as the truth is", async () => {
    const game = await api.stage();
    const claim = { type: "constable" };
    for (const seat of [0, 1]) expect(await claimBy(game.seats[seat], claim)).toMatchObject({ status: 201, body: {} });
    const told = (await game.spectator.events()).slice(-2).map(({ n, at, ...event }) => event);
    expect(told).toEqual([0, 1].map((seat) => ({ type: "claim", seat, claim })));
  });

  test("is made in town, by a living player of a game in play, about a seat that there is", async () => {
    const game = await api.stage(
      { players: 5, seats: { 4: { tryals: [], revealed: ["not-witch"] } } },
      { moderator: true },
    );
    const claim = { type: "suspect", seat: 1 };
    const answers = [
      await claimBy(game.seats[0], claim, { channel: "witches" }),
      await claimBy(game.seats[0], claim, { text: "both" }),
      await claimBy(game.seats[4], claim),
      await claimBy(game.moderator, claim),
      await claimBy((await api.lobby()).seats[0], claim),
      await claimBy(game.seats[0], { type: "trust", seat: 5 }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([400, 400, 403, 403, 409, 422]);
  });
});

test("as=spectator ignores the caller's seat in the view, the events and the socket", async () => {
  const game = await api.stage();
  const [witch] = game.seats;
  const sockets = [await listen(witch, "?as=spectator&after=0"), await listen(game.spectator, "?after=0")];
  await witch.move(DRAW);
  expect(await witch.get("?as=spectator")).toEqual(await game.view());
  expect(await witch.get("/events?as=spectator")).toEqual(await game.spectator.get("/events"));
  expect(await sockets[0].settled()).toEqual(await sockets[1].settled());
});

test("an answer says what time the server has", async () => {
  const { headers } = await (await api.stage()).spectator.send("GET", "");
  expect(Date.parse(headers.get("Date"))).toBe(Date.now());
});

test("who can be reached is shown in the lobby alone", async () => {
  const game = await api.lobby();
  expect((await game.view()).seats.map(({ reachable }) => reachable)).toEqual([false, false, false, false]);
  expect(JSON.stringify(await game.seats[0].post("/start"))).not.toContain("reachable");
});

test("a player who is alone with bots sets their speed, and nobody else does", async () => {
  const game = await api.stage({ seats: { 1: BOT, 2: BOT, 3: BOT } });
  expect((await game.seats[0].put("/bot-speed", { speed: "fast" })).botSpeed).toBe("fast");
  await game.seats[0].move(DRAW);
  expect((await alarmOf(game)) - Date.now()).toBe(150);

  const shared = await api.stage({ seats: { 2: BOT, 3: BOT } });
  expect((await shared.seats[0].view()).botSpeed).toBeNull();
  expect((await shared.seats[0].send("PUT", "/bot-speed", { speed: "fast" })).status).toBe(409);
});

test("the host orders the seats, and listed seating keeps that order", async () => {
  const game = await api.lobby(6, { seating: "listed" });
  const names = namesOf(await game.view()).toReversed();
  const order = (seat, names) => game.seats[seat].send("PUT", "/seating", { names });
  expect((await order(1, names)).status).toBe(403);
  for (const wrong of [names.slice(1), names.with(0, names[1]), [...names, names[0]]])
    expect((await order(0, wrong)).code).toBe("lobby-changed");
  expect(namesOf((await order(0, names)).body)).toEqual(names);
  expect(namesOf(await game.seats[0].post("/start"))).toEqual(names);
});

describe("ghosts", () => {
  const GHOSTS = { rules: { ghosts: true } };

  test.each([2, 3])(
    "fill a table of %i, are never asked, have no vote, and stay out of the rematch",
    async (players) => {
      const game = await api.lobby(players, GHOSTS);
      const { seats } = await game.seats[0].post("/start");
      expect(seats.filter(({ ghost, bot }) => ghost && !bot)).toHaveLength(4 - players);
      await game.answerAll();
      expect((await game.view()).phase).not.toBe("dawn");
      for (const seat of game.seats.slice(0, 2)) await seat.propose({ type: "end" });
      const next = await game.seats[0].post("/rematch");
      expect(namesOf(await api.viewer(next.id).view())).toEqual(["Ann"]);
    },
  );

  test("are refused with a fourth player or an option that they rule out, with the reason", async () => {
    const four = await api.lobby(4, GHOSTS);
    const answers = [
      await four.seats[0].send("POST", "/start"),
      await four.seats[0].send("PATCH", "/settings", { rules: { extraWitch: true } }),
      await (await api.lobby(4)).seats[0].send("PATCH", "/settings", GHOSTS),
      await api.send("POST", "/api/games", {
        body: { name: "Ann", settings: { rules: { ghosts: true, accusedPicks: true } } },
      }),
    ];
    for (const answer of answers) expect(answer).toMatchObject({ status: 422, code: "options-clash" });
    expect((await (await api.lobby(1, GHOSTS)).seats[0].send("POST", "/start")).code).toBe("too-few-players");
  });

  test("come or go with the start itself, and a start that is refused changes nothing", async () => {
    const start = async (players, settings, ghosts) => {
      const [host] = (await api.lobby(players, settings)).seats;
      const { status } = await host.send("POST", "/start", { ghosts });
      return [status, (await host.view()).settings.rules.ghosts];
    };
    expect(await start(2, {}, true)).toEqual([200, true]);
    expect(await start(4, GHOSTS, false)).toEqual([200, false]);
    expect(await start(4, {}, true)).toEqual([422, false]);
    expect(await start(3, GHOSTS, false)).toEqual([422, true]);
    expect(await start(3, {}, undefined)).toEqual([422, false]);
  });

  test("in a staged game keep their places among the tokens, which open nothing", async () => {
    const game = await api.stage({ turn: 1, seats: { 0: { ghost: true }, 2: { ghost: true } } });
    expect((await game.seats[0].send("GET", "")).status).toBe(401);
    expect(await game.seats[1].view()).toMatchObject({ settings: GHOSTS, you: { seat: 1, host: true } });
  });
});

test("an open confession that was given with the ballot shows after its delay, while the others are still asked", async () => {
  const game = await api.stage({ deck: ["night", "accusation"] }, { rules: { openConfession: true } });
  await game.seats[0].move(DRAW);
  await game.seats[3].put("/order", { plays: [], caution: "careful" });
  for (const [seat, viewer] of game.seats.entries()) {
    const confession = seat === 2 ? { type: "confess", index: 0 } : undefined;
    await viewer.move({ type: "night", kill: 2, protect: seat === 3 ? 2 : 3 }, { confession });
  }
  const { deadline } = await game.view();
  expect((await game.view()).seats[2].hidden).toBe(3);
  await wait(game, MINUTE);
  expect(await game.view()).toMatchObject({ phase: "confession", deadline, seats: { 2: { hidden: 2 } } });
  expect((await game.seats[3].view()).you.orders).toMatchObject({ turn: null, dropped: "table-changed" });
});

test.each([
  [90, 1],
  [86_400, 0],
])("at %i s a turn, when the accused picks, seat %i is asked next", async (turnSeconds, asked) => {
  const seats = { 0: { hand: ["witness", "alibi"] }, 1: { tryals: Array(4).fill("not-witch") } };
  const game = await api.stage({ seats }, { turnSeconds, rules: { accusedPicks: true } });
  expect((await game.seats[0].move({ type: "play", card: "witness", target: 1 })).asked).toBe(asked);
});
