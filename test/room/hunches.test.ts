// Each score is worked by hand. Seat 0 is the witch, unless a test says otherwise.
import { describe, expect, test } from "vitest";
import { awardsOf } from "../../src/record/awards.ts";
import { checkRecord } from "../../src/record/check.ts";
import { alarmOf, api, DAY, evict, listen, storedBy, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const PLAIN = Array(20).fill("accusation");
const witnesses = { hand: ["witness"] };
const name = (game, seat, ...seats) => game.seats[seat].put("/hunch", { seats });
const draw = (game, seat) => game.seats[seat].move({ type: "draw" });
const witness = (game, seat, target) => game.seats[seat].move({ type: "play", card: "witness", target });

/** Ends the game by vote unless it is over, which counts nothing. */
async function scoresOf(game) {
  for (const seat of game.seats) {
    const { phase, motions, you, seats } = (await seat.send("GET", "")).body;
    if (phase === "over" || !you || !seats[you.seat].alive) continue;
    if (motions[0]) await seat.vote(motions[0].id, true);
    else await seat.propose({ type: "end" });
  }
  return (await game.view()).seats.map(({ hunchScore }) => hunchScore);
}

async function night(game, kill, confess = () => undefined) {
  await game.answerAll((_, seat) => ({ type: "night", kill, protect: seat === 0 ? 1 : 0 }));
  await game.answerAll((_, seat) => confess(seat));
}

describe("the score", () => {
  test("is 2 for a living witch and -1 for a living townsperson, nothing for the dead, and never a witch's", async () => {
    const seats = { 5: { tryals: [], revealed: ["not-witch"] } };
    const game = await api.stage({ players: 7, seats, deck: ["night", ...PLAIN] });
    await name(game, 0, 1);
    await name(game, 1, 0);
    await name(game, 2, 0, 3, 5);
    await name(game, 3, 1, 2, 4);
    await name(game, 4, 5);
    await name(game, 5, 0);
    await draw(game, 0);
    expect(await scoresOf(game)).toEqual([null, 2, 1, -3, 0, 2, null]);
  });

  test("is counted as the Night is drawn and again before its death, each time with the hunch of that moment", async () => {
    const game = await api.stage({ players: 5, deck: ["night", ...PLAIN] });
    await name(game, 1, 0);
    await name(game, 2, 3);
    await name(game, 3, 0);
    await draw(game, 0);
    await name(game, 3);
    await name(game, 4, 0);
    await night(game, 3);
    await name(game, 2, 0);
    expect(await scoresOf(game)).toEqual([null, 2 + 2, -1 - 1, 2, 2]);
  });

  test("takes no count at a reveal or at a Night's end that kills nobody", async () => {
    const game = await api.stage({ seats: { 0: witnesses }, deck: ["night", ...PLAIN] });
    await name(game, 1, 0);
    await witness(game, 0, 2);
    await game.seats[0].move({ type: "reveal", index: 0 });
    await draw(game, 1);
    await night(game, 0);
    expect(await scoresOf(game)).toEqual([null, 2, null, null]);
  });

  test("counts the witch whose death ends the game as living", async () => {
    const game = await api.stage({ turn: 1, seats: { 0: { tryals: ["witch"] }, 1: witnesses } });
    await name(game, 2, 0);
    await witness(game, 1, 0);
    expect(await scoresOf(game)).toEqual([null, null, 2, null]);
  });

  test("counts a Matchmaker's two deaths once, and a later death again", async () => {
    const matched = { tryals: ["not-witch"], front: ["matchmaker"] };
    const nearly = { tryals: ["not-witch"], front: ["evidence", "evidence"] };
    const seats = { 0: witnesses, 1: { hand: ["accusation"] }, 3: matched, 4: matched, 5: nearly };
    const game = await api.stage({ players: 6, seats });
    await name(game, 2, 0, 4);
    await name(game, 3, 0);
    await witness(game, 0, 3);
    await game.seats[1].move({ type: "play", card: "accusation", target: 5 });
    expect(await scoresOf(game)).toEqual([null, null, 2 - 1 + 2, 2 + 2, null, null]);
  });

  test("counts a fatal confession and the Night's victim once", async () => {
    const game = await api.stage({ players: 6, seats: { 4: { tryals: ["not-witch"] } }, deck: ["night", ...PLAIN] });
    await draw(game, 0);
    await name(game, 2, 0);
    await night(game, 3, (seat) => (seat === 4 ? { type: "confess", index: 0 } : undefined));
    expect((await game.view()).seats.filter(({ alive }) => !alive)).toHaveLength(2);
    expect(await scoresOf(game)).toEqual([null, null, 2, null, null, null]);
  });

  test("counts a Conspiracy, and apart from it the death that its Black Cat brings", async () => {
    const seats = { 3: { tryals: ["not-witch"], front: ["black-cat"] } };
    const game = await api.stage({ players: 5, seats, deck: ["conspiracy", ...PLAIN] });
    await name(game, 2, 0);
    await draw(game, 0);
    expect((await scoresOf(game))[2]).toBe(2 + 2);
  });

  test("takes a convert for a townsperson at their Conspiracy, and for a witch afterwards", async () => {
    const game = await api.stage({ players: 5, seats: { 0: { tryals: ["witch"] } }, deck: ["conspiracy", "night"] });
    await name(game, 4, 0);
    await name(game, 2, 4);
    await draw(game, 0);
    expect(await game.seats[4].view()).toMatchObject({ phase: "night", you: { team: "witches" } });
    expect(await scoresOf(game)).toEqual([null, null, -1 + 2, null, 2]);
  });

  test("counts a ghost by its team, also at a black card that is discarded", async () => {
    const seats = { 0: { ghost: true }, 2: { ghost: true } };
    const deck = ["accusation", "accusation", "night", ...PLAIN];
    const game = await api.stage({ turn: 1, seats, deck }, { rules: { ghosts: true } });
    await name(game, 1, 0);
    await name(game, 3, 2);
    await draw(game, 1);
    expect(await scoresOf(game)).toEqual([null, 2, null, -1]);
  });

  test("stays with a seat that is handed over, whose hunch is cleared", async () => {
    const game = await api.stage({ players: 5, deck: ["night", ...PLAIN] }, { turnSeconds: null });
    await name(game, 2, 0);
    await draw(game, 0);
    await game.seats[2].put("/presence", { presence: "left" });
    const { motions } = await game.seats[0].propose({ type: "offer", seat: 2 });
    for (const seat of [1, 3, 4]) await game.seats[seat].tryVote(motions[0].id, true);
    await wait(game, 3 * DAY);
    const [{ url }] = (await game.seats[0].view()).you.offers;
    const { token } = await game.spectator.post("/takeover", { offer: url.split("#offer=")[1], name: "Newcomer" });
    game.seats[2] = api.viewer(game.id, token);
    expect((await game.seats[2].view()).you.hunch).toEqual([]);
    await night(game, 3);
    expect(await scoresOf(game)).toEqual([null, null, 2, null, null]);
  });

  test("earns an award if it is the best, shared in a tie, and the record shows why", async () => {
    const game = await api.stage({ turn: 1, seats: { 0: { tryals: ["witch"] }, 1: witnesses } });
    await name(game, 1, 0, 2);
    await game.seats[1].say("town", "Hm");
    await name(game, 2, 0);
    await name(game, 3, 0);
    await witness(game, 1, 0);
    const record = await game.spectator.get("/record");
    expect(record.hunches.map(({ after, seat, seats }) => [after, seat, seats])).toEqual([
      [0, 1, [0, 2]],
      [1, 2, [0]],
      [1, 3, [0]],
    ]);
    expect(awardsOf(record)[0]).toMatchObject({ kind: "hunch", seats: [2, 3], count: 2 });
    expect(checkRecord(record)).toHaveProperty("confirmed");
    const wrong = { ...record, hunches: [{ after: 0, seat: 1, seats: [2] }] };
    expect(awardsOf(wrong).map(({ kind }) => kind)).not.toContain("hunch");
  });
});

test("a hunch shows to its owner alone, and a score to nobody before the end", async () => {
  const game = await api.stage({ deck: ["night", ...PLAIN] });
  const others = [game.seats[0], game.spectator];
  const [before, socket] = [await Promise.all(others.map((other) => other.view())), await listen(game.seats[0])];
  expect((await name(game, 1, 3, 0)).you.hunch).toEqual([3, 0]);
  expect(await Promise.all(others.map((other) => other.view()))).toEqual(before);
  expect(await socket.settled()).toEqual([]);
  await draw(game, 0);
  await evict(game);
  const view = await game.seats[1].view();
  expect(view.you.hunch).toEqual([3, 0]);
  expect(JSON.stringify(view)).not.toContain("hunchScore");
});

test("a hunch is refused with its reason, and changes nothing then", async () => {
  const game = await api.stage({ players: 5, seats: { 4: { bot: true } } }, { moderator: true });
  const refusalOf = async (viewer, seats) => {
    const { status, body } = await viewer.send("PUT", "/hunch", { seats });
    return `${status} ${body.error.message}`;
  };
  const stored = await storedBy(game);
  expect(await refusalOf(game.seats[0], [1, 2, 3, 4])).toBe("422 A hunch names 3 seats at most");
  expect(await refusalOf(game.seats[0], [1, 0])).toBe("422 A hunch cannot name your own seat");
  expect(await refusalOf(game.seats[0], [1, 1])).toBe("422 A hunch names each seat once");
  expect(await refusalOf(game.seats[0], [5])).toBe("422 There is no seat 5");
  expect(await refusalOf(game.seats[4], [0])).toBe("422 A bot makes no hunch");
  expect(await refusalOf(game.seats[0], "1")).toMatch(/^400 /);
  expect(await refusalOf(game.spectator, [1])).toMatch(/^401 /);
  expect(await refusalOf(game.moderator, [1])).toMatch(/^403 /);
  expect(await storedBy(game)).toEqual(stored);
  expect(await refusalOf((await api.lobby()).seats[0], [1])).toBe("409 The game has not started");
  expect(await scoresOf(game)).toEqual([null, null, null, null, null]);
  expect(await refusalOf(game.seats[0], [1])).toBe("409 The game is over");
});

test("a hunch wakes nothing, takes no seat back, and writes only the snapshot", async () => {
  const game = await api.stage({ deck: Array(35).fill("accusation") }, { missesBeforeBot: 10 });
  await game.seats[2].put("/presence", { presence: "away" });
  await wait(game, 12 * DAY);
  const [view, alarm, { room: _, ...rows }] = [await game.view(), await alarmOf(game), await storedBy(game)];
  expect(view).toMatchObject({ sleeping: true, seats: { 2: { absent: "away" } } });
  expect((await name(game, 2, 0)).you).toMatchObject({ hunch: [0], absent: "away" });
  expect([await game.view(), await alarmOf(game)]).toEqual([view, alarm]);
  expect(await storedBy(game)).toMatchObject(rows);
});

test("a late repeat does not undo a newer hunch", async () => {
  const game = await api.stage();
  const first = { requestId: "first", seats: [2] };
  await game.seats[1].put("/hunch", first);
  await name(game, 1, 0);
  expect((await game.seats[1].put("/hunch", first)).you.hunch).toEqual([0]);
});
