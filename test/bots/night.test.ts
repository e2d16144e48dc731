import { describe, expect, test } from "vitest";
import { CONSTABLE, deal, stage, WITCH } from "../support/story.ts";
import { answers, decision, distinct, row, share, withSuspect } from "./seated.ts";

const ALLY = 1;
const nightfall = (scene = {}) => stage({ ...scene, deck: ["night"] }).draw(0);
const kills = (game, seat = WITCH) => answers(game, seat, 100).map(({ kill }) => kill);
const gavels = (game, seat = CONSTABLE) => answers(game, seat, 100).map(({ protect }) => protect);

describe("the witches' pick", () => {
  test("is never an ally, nor the holder of Asylum", () => {
    const game = nightfall({ players: 6, tryals: { [ALLY]: row(3, "witch") }, front: { 2: ["asylum"] } });
    expect(distinct(kills(game))).toEqual([0, 3, 5]);
  });

  test("follows an ally's, so that the vote is not split", () => {
    const game = nightfall({ players: 6, tryals: { [ALLY]: row(3, "witch") } });
    game.move(ALLY, { type: "night", kill: 5, protect: 0 });
    expect(distinct(kills(game))).toEqual([5]);
  });

  test("favours a Matchmaker's pair, and whoever will not confess", () => {
    const tryals = { 0: row(1), 1: row(1), 2: row(1) };
    const pair = kills(nightfall({ tryals, front: { 1: ["matchmaker"], 2: ["matchmaker"] } }));
    expect(share(pair, 1) + share(pair, 2)).toBeGreaterThan(0.75);
    expect(share(kills(nightfall({ tryals: { 2: row(1) } })), 2)).toBeGreaterThan(0.9);
  });

  test("is now and then the Witch card's holder, who then confesses, but never a stand-in", () => {
    const picks = (ownsSeat) => answers(nightfall(), WITCH, 100, { ownsSeat }).map(({ kill }) => kill);
    expect(share(picks(true), WITCH)).toBeGreaterThan(0.3);
    expect(share(picks(true), WITCH)).toBeLessThan(0.9);
    expect(picks(false)).not.toContain(WITCH);
    const confessions = answers(nightfall().night({ kill: WITCH, protect: 0 }), WITCH, 30, { pick: WITCH });
    expect(distinct(confessions.map(({ type }) => type))).toEqual(["confess"]);
  });

  test("at Dawn can be a witch, so that the Cat clears nobody", () => {
    const game = deal(5);
    const witch = game.asked().find((seat) => game.secrets(seat).team === "witches");
    const cats = answers(game, witch, 200).map(({ cat }) => cat);
    expect(share(cats, witch)).toBeGreaterThan(0.1);
    expect(share(cats, witch)).toBeLessThan(0.35);
  });
});

describe("the gavel", () => {
  test("goes to the trusted far more often than to the suspect", () => {
    const game = withSuspect({ filler: 1 }).draw(0);
    expect(share(gavels(game), 1)).toBeGreaterThan(0.4);
    expect(share(gavels(game), WITCH)).toBeLessThan(0.03);
  });

  test("is not wasted on the holder of Asylum", () => {
    expect(distinct(gavels(nightfall({ front: { 2: ["asylum"] } })))).toEqual([0, 1, 4]);
  });

  test("in a witch's hands never saves the victim", () => {
    const game = nightfall({ tryals: { [CONSTABLE]: row(3), [WITCH]: row(3, "constable", "witch") } });
    expect(answers(game, WITCH).filter(({ kill, protect }) => kill === protect)).toEqual([]);
  });
});

describe("confession", () => {
  const confessions = (seat, scene = {}, protect = 2) => answers(nightfall(scene).night({ kill: 1, protect }), seat);
  const kinds = (actions) => distinct(actions.map(({ type }) => type));

  test("is worth a Tryal at a small table, and not in a crowd", () => {
    expect(kinds(confessions(0))).toEqual(["confess"]);
    expect(kinds(confessions(0, { players: 12, tryals: { 5: row(3, "witch") } }))).toEqual(["pass"]);
  });

  test("takes a greater risk when it would leave one Tryal", () => {
    expect(kinds(confessions(0, { tryals: { 0: row(2) } }))).toEqual(["pass"]);
  });

  test("is needless with the gavel or Asylum", () => {
    expect(kinds(confessions(0, {}, 0))).toEqual(["pass"]);
    expect(kinds(confessions(0, { front: { 0: ["asylum"] } }))).toEqual(["pass"]);
  });

  test("is never fatal", () => {
    expect(kinds(confessions(0, { tryals: { 0: row(1) }, dead: [3] }))).toEqual(["pass"]);
    expect(kinds(confessions(WITCH, { tryals: { [WITCH]: ["witch", "witch"] }, dead: [3] }))).toEqual(["pass"]);
  });

  test("keeps the Constable's card down", () => {
    const tryals = { [CONSTABLE]: ["constable", "not-witch", "not-witch"] };
    expect(distinct(confessions(CONSTABLE, { tryals }).map(({ index }) => index))).toEqual([1]);
  });

  test("is free for William Phips", () => {
    expect(kinds(confessions(0, { character: { 0: "william-phips" } }))).toEqual(["confess-free"]);
  });

  test("is a witch's cover, and never shows its Witch card", () => {
    const actions = confessions(WITCH, { tryals: { [WITCH]: ["witch", "not-witch", "not-witch"] } });
    expect(kinds(actions)).toEqual(["confess", "pass"]);
    expect(actions.map(({ index }) => index)).not.toContain(0);
  });

  test("nor does its own Black Cat", () => {
    const tryals = { [WITCH]: ["witch", "not-witch"] };
    const game = stage({ turn: WITCH, tryals, front: { [WITCH]: ["black-cat"] }, deck: ["conspiracy"] }).draw(WITCH);
    expect(decision(game, WITCH)).toEqual({ type: "reveal", index: 1 });
  });
});
