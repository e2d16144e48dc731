// "This is my seat": the ways back in for someone whose browser does not hold their seat.
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { hashOf } from "../../src/base/signing.ts";
import { ownersOf, unsubscribe } from "../../src/person/address.ts";
import { addressOf } from "../../src/person/records.ts";
import { DAILY_LIMITS } from "../../src/protocol/limits.ts";
import { quietAction } from "../support/api.ts";
import { newAddress, useOutside } from "../support/mailbox.ts";
import { api, DAY, listen, MINUTE, nextAlarm, ORIGIN, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

function visitorTo({ spectator }) {
  const requestId = crypto.randomUUID();
  return {
    code: async () => (await spectator.post("/codes", { requestId })).code,
    reclaim: (seat, from = "2001:db8:1:1::1") =>
      spectator.send("POST", "/reclaim", { requestId, seat }, { "CF-Connecting-IP": from }),
    withdraw: () => spectator.send("POST", "/reclaim/withdraw", { requestId }),
    collect: () => spectator.post("/collect", { requestId }),
  };
}

describe("a code", () => {
  test("typed into the seat's browser lets the new one in, and nobody else sees a thing", async () => {
    const game = await api.stage();
    const [visitor, other] = [visitorTo(game), visitorTo(game)];
    const rival = await listen(game.seats[0]);
    const code = await visitor.code();
    await other.code();
    expect(await visitor.code()).toBe(code);
    expect(await visitor.collect()).toEqual({ state: "waiting" });

    const inThai = ` ${code.replace(/\d/g, (digit) => "๐๑๒๓๔๕๖๗๘๙"[digit]).replace(/.../, "$& ")} `;
    for (const typed of [inThai, code])
      expect((await game.seats[1].send("POST", "/codes/enter", { code: typed })).status).toBe(204);
    expect((await game.seats[0].send("POST", "/codes/enter", { code })).code).toBe("wrong-code");
    const { seat, token } = await visitor.collect();
    expect(seat).toBe(1);
    expect(await api.viewer(game.id, token).view()).toEqual(await game.seats[1].view());
    expect(await other.collect()).toEqual({ state: "waiting" });
    expect(await rival.settled()).toEqual([]);
  });

  test("that is mistyped or stale is refused, and a guessable id gets none", async () => {
    const game = await api.stage();
    const visitor = visitorTo(game);
    const code = await visitor.code();
    expect((await game.seats[1].send("POST", "/codes/enter", { code: `${code}0` })).code).toBe("wrong-code");
    await wait(game, 15 * MINUTE);
    expect((await game.seats[1].send("POST", "/codes/enter", { code })).code).toBe("wrong-code");
    expect(await visitor.collect()).toEqual({ state: "closed" });
    expect((await game.spectator.send("POST", "/codes", { requestId: "1" })).status).toBe(400);
  });
});

describe("the table's handover", () => {
  async function asked(position) {
    const game = await api.stage(position, { turnSeconds: null });
    const visitor = visitorTo(game);
    const [motion] = (await visitor.reclaim(0)).body.motions;
    const vote = (seat, agree) => game.seats[seat].post("/votes", { motion: motion.id, agree });
    return { game, visitor, motion, vote };
  }

  test("keeps the name and the host's place, goes only to the browser that asked, and is announced", async () => {
    const { game, visitor, motion, vote } = await asked();
    expect(motion).toMatchObject({ proposal: { type: "offer", seat: 0, reclaim: true }, by: "Ann", needed: 3 });
    expect((await visitor.reclaim(0)).body).toMatchObject({ motions: [motion], you: null, canReclaim: [1, 2, 3] });
    expect((await visitorTo(game).reclaim(0)).status).toBe(409);
    for (const seat of [1, 2, 3]) await vote(seat, true);
    await wait(game, DAY - MINUTE);
    expect(await visitor.collect()).toEqual({ state: "waiting" });

    await wait(game, MINUTE);
    const { you } = await api.viewer(game.id, (await visitor.collect()).token).view();
    expect(you).toMatchObject({ seat: 0, name: "Ann", team: "witches", host: true, offers: [] });
    expect((await game.spectator.events()).at(-1)).toMatchObject({ type: "handed-over", from: "Ann", name: "Ann" });
    expect((await game.seats[0].send("GET", "")).status).toBe(401);
  });

  test.each([0, 2])("is stopped by seat %i's refusal", async (seat) => {
    const { game, visitor, vote } = await asked();
    await vote(1, true);
    await vote(seat, false);
    expect(await visitor.collect()).toEqual({ state: "closed" });
    expect((await game.seats[0].view()).you.seat).toBe(0);
  });

  test("never passes on silence, and cannot be asked for without end", async () => {
    const { game, visitor } = await asked();
    await wait(game, 2 * DAY);
    expect(await visitor.collect()).toEqual({ state: "closed" });
    for (let count = 0; count < DAILY_LIMITS.reclaims; count++) {
      const [{ id }] = (await visitorTo(game).reclaim(0)).body.motions;
      await game.seats[0].post("/votes", { motion: id, agree: false });
    }
    expect((await visitorTo(game).reclaim(0, "2001:db8:1:1::2")).status).toBe(429);
    // The owner's own tries are not used up by that.
    expect((await visitorTo(game).reclaim(0, "192.0.2.7")).status).toBe(200);
  });

  test("can be changed or withdrawn, by the browser that asked alone", async () => {
    const { game, visitor } = await asked();
    const seatsAsked = async () => (await game.view()).motions.map(({ proposal }) => proposal.seat);
    expect((await visitor.reclaim(9)).code).toBe("no-such-seat");
    await visitorTo(game).withdraw();
    expect(await seatsAsked()).toEqual([0]);
    await visitor.reclaim(1);
    expect(await seatsAsked()).toEqual([1]);
    for (let times = 0; times < 2; times++) expect((await visitor.withdraw()).status).toBe(204);
    expect([await seatsAsked(), await visitor.collect()]).toEqual([[], { state: "closed" }]);
  });

  test("is not for a bot's seat, nor where one rival alone could grant it", async () => {
    const game = await api.stage({ seats: { 2: { bot: true }, 3: { bot: true } } });
    expect((await game.view()).canReclaim).toEqual([]);
    expect((await visitorTo(game).reclaim(0)).code).toBe("too-few-voters");
    expect((await visitorTo(game).reclaim(2)).code).toBe("seat-in-use");
  });
});

describe("at a table of two, the other person lets a browser in", () => {
  const outside = useOutside();

  /** Ann has missed a turn at a live pace, and the game is paused. */
  async function missed() {
    const game = await api.stage({ seats: { 2: { bot: true }, 3: { bot: true } } }, { turnSeconds: 60 });
    await wait(game, MINUTE);
    await game.seats[0].post("/motions", { proposal: { type: "pause" } });
    return game;
  }

  async function agreed() {
    const game = await missed();
    const visitor = visitorTo(game);
    const [motion] = (await visitor.reclaim(0)).body.motions;
    await game.seats[1].post("/votes", { motion: motion.id, agree: true });
    return { game, visitor };
  }

  test("once its seat has missed a turn, and after a day, at any pace", async () => {
    const { game, visitor } = await agreed();
    expect((await visitorTo(game).reclaim(1)).code).toBe("too-few-voters");
    await wait(game, DAY - 1);
    expect(await visitor.collect()).toEqual({ state: "waiting" });
    await wait(game, 1);
    expect(await visitor.collect()).toMatchObject({ state: "granted", seat: 0 });
  });

  test("not once its holder has moved", async () => {
    const { game, visitor } = await agreed();
    await game.seats[0].post("/motions", { proposal: { type: "resume" } });
    await game.seats[1].move({ type: "draw" });
    while ((await game.view()).asked !== 0) await nextAlarm(game);
    expect(await visitor.collect()).toEqual({ state: "waiting" });
    await game.seats[0].move(quietAction((await game.seats[0].view()).prompt));
    expect(await visitor.collect()).toEqual({ state: "closed" });
  });

  test("not if its owner can be reached, which the view does not show", async () => {
    const game = await missed();
    await outside.confirmAddress(game.seats[0]);
    expect((await game.view()).canReclaim).toEqual([0]);
    expect((await visitorTo(game).reclaim(0)).code).toBe("seat-has-contact");
  });

  test("nor after someone has stopped its mail by a forwarded reminder", async () => {
    const [game, email] = [await missed(), newAddress()];
    await outside.confirmAddress(game.seats[0], { email });
    const { unsubscribe: token } = addressOf((await ownersOf(env, hashOf(email)))[0]).details;
    await unsubscribe(env, token, ORIGIN);
    expect((await game.seats[0].get("/reminders")).channels).toEqual([]);
    expect((await visitorTo(game).reclaim(0)).code).toBe("seat-has-contact");
  });
});

test("a seat's link works with a full stop after it", async () => {
  const game = await api.stage();
  const { url } = await game.seats[1].post("/links");
  expect((await game.spectator.post("/open", { link: `${url.split("#seat=")[1]}.` })).seat).toBe(1);
});

test("asking for a seat at Night shows nobody what it holds, or whether it has answered", async () => {
  async function seenWhen(witch, hasAnswered) {
    const seats = Object.fromEntries(
      [0, 1, 2, 3].map((seat) => [seat, { tryals: [seat === witch ? "witch" : "not-witch"] }]),
    );
    const game = await api.stage({ seats, deck: ["night", "accusation"] }, { turnSeconds: null });
    await game.seats[0].move({ type: "draw" });
    if (hasAnswered) await game.seats[1].move({ type: "night", kill: 2 });
    const sockets = [await listen(game.spectator), await listen(game.seats[3])];
    const visitor = visitorTo(game);
    const { body } = await visitor.reclaim(1);
    for (const seat of [0, 2, 3]) await game.seats[seat].post("/votes", { motion: body.motions[0].id, agree: true });
    const waiting = await visitor.collect();
    const startedAt = Date.now();
    await wait(game, DAY);
    const seen = [body, waiting, ...(await Promise.all(sockets.map(({ settled }) => settled())))];
    vi.setSystemTime(startedAt);
    return JSON.stringify(seen).replaceAll(game.id, "");
  }
  const seen = await seenWhen(1, true);
  expect(seen).toContain("handed-over");
  expect(await seenWhen(2, false)).toBe(seen);
});
