import { describe, expect, test } from "vitest";
import { gameOf } from "../../src/engine/index.ts";
import { INNOCENT, stage, WITCH } from "../support/story.ts";

const LAST_CARD = ["not-witch"];
const SECOND_WITCH = { 1: ["witch", "not-witch"] };
const matched = (a, b) => ({ [a]: ["matchmaker"], [b]: ["matchmaker"] });

describe("a player dies", () => {
  test("when their Witch card is turned up: the row, the cards and the team are all shown", () => {
    const game = stage({
      tryals: SECOND_WITCH,
      hand: { 0: ["witness"], 1: ["curse"] },
      front: { 1: ["asylum", "stocks"] },
    });
    game.play(0, "witness", 1).reveal(0, 0);
    expect(game.seat(1)).toMatchObject({ alive: false, team: "witches", hidden: 0, hand: 0, front: [] });
    expect(game.seat(1).revealed).toEqual(["witch", "not-witch"]);
    expect(["curse", "asylum", "stocks"].map(game.discarded)).toEqual([1, 1, 3]);
    expect([game.table().winner, game.table().turn]).toEqual([null, 2]);
  });

  test("when their last Tryal is turned up, and everyone learns that they had once held a Witch card", () => {
    const game = stage({ tryals: { 1: LAST_CARD }, onceWitch: [1], hand: { 0: ["witness"] } });
    expect(game.seat(1).team).toBeNull();
    game.play(0, "witness", 1);
    expect(game.events("died")).toEqual([{ type: "died", seat: 1, cause: "last-tryal", team: "witches", tryals: [] }]);
  });

  test("with their Matchmaker partner, whatever protects the partner", () => {
    const front = { 1: ["matchmaker"], 2: ["matchmaker", "asylum", "piety"] };
    const game = stage({ tryals: { 1: LAST_CARD }, hand: { 0: ["witness"] }, front }).play(0, "witness", 1);
    expect(game.events("died").map(({ cause }) => cause)).toEqual(["last-tryal", "matchmaker"]);
    expect(game.dead()).toEqual([1, 2]);
  });

  test("alone, while the other Matchmaker is in a hand", () => {
    const hand = { 0: ["witness"], 2: ["matchmaker"] };
    const game = stage({ tryals: { 1: LAST_CARD }, hand, front: { 1: ["matchmaker"] } });
    expect(game.play(0, "witness", 1).dead()).toEqual([1]);
  });

  test("in their own turn, which then passes on", () => {
    const game = stage({ tryals: { 1: LAST_CARD }, hand: { 0: ["witness", "stocks"] }, front: matched(0, 1) });
    expect([game.play(0, "witness", 1).dead(), game.asked()]).toEqual([[0, 1], [2]]);
  });
});

describe("the town wins", () => {
  test("when every Witch card is face up, even while a witch who passed one on lives", () => {
    const game = stage({ onceWitch: [1], hand: { 0: ["witness"] } });
    game.play(0, "witness", WITCH).reveal(0, 2);
    expect(game.table()).toMatchObject({ phase: "over", winner: "town", turn: null });
    expect(game.seat(1)).toMatchObject({ alive: true, team: "witches" });
  });

  test("when a dead player's row shows the second Witch card", () => {
    const game = stage({ tryals: { [WITCH]: ["witch", "not-witch", "witch"] }, hand: { 0: ["witness"] } });
    expect(game.play(0, "witness", WITCH).reveal(0, 0).table().winner).toBe("town");
  });

  test("when both teams would win at once", () => {
    // Deaths are checked one at a time, so no play gets here. The check itself must still prefer the town.
    const { state } = stage({ onceWitch: [0, 1, 2] });
    const players = state.players.map((player, seat) => (seat < 3 ? player : { ...player, alive: false, tryals: [] }));
    const game = gameOf({ ...state, players });
    expect(game.rulebook.ending(game)).toEqual({ winner: "town" });
  });

  test("before the witch's Matchmaker partner would die", () => {
    const game = stage({ hand: { 0: ["witness"] }, front: matched(1, WITCH) });
    game.play(0, "witness", WITCH).reveal(0, 2);
    expect([game.table().winner, game.dead()]).toEqual(["town", [WITCH]]);
  });
});

describe("the witches win", () => {
  test("when the last townsperson dies, before that takes the last Witch card's holder along", () => {
    const scene = { dead: [2, 3], onceWitch: [0], tryals: { 1: LAST_CARD }, front: matched(1, WITCH) };
    const game = stage({ ...scene, hand: { 0: ["witness"] } }).play(0, "witness", 1);
    expect([game.table().winner, game.seat(WITCH).alive]).toEqual(["witches", true]);
  });

  test("when a Conspiracy converts the last townsperson, who wins with them", () => {
    const game = stage({ dead: [1, 2], onceWitch: [0], tryals: { [WITCH]: ["witch"] }, deck: ["conspiracy"] }).draw(0);
    expect([game.table().winner, game.seat(3).team]).toEqual(["witches", "witches"]);
    expect(game.hand(0)).toEqual([]);
  });
});

describe("when the game is over", () => {
  test("every hand, row and team is shown, and none before", () => {
    const game = stage({ hand: { 0: ["witness"], 1: ["curse"] } });
    expect(game.seat(1)).toMatchObject({ team: null, cards: null, tryals: null });
    game.play(0, "witness", WITCH).reveal(0, 2);
    expect(game.seat(1)).toMatchObject({ team: "town", cards: ["curse"], tryals: INNOCENT });
  });

  test("nobody is asked and nothing is accepted", () => {
    const game = stage().abandon();
    expect([game.table().phase, game.table().winner, game.asked(), game.prompt(0)]).toEqual(["over", null, [], null]);
    expect(game.refusal(0, { type: "draw" })).toMatch(/over/);
    expect(game.deadline).toThrow(/over/);
  });
});

describe("with two players left", () => {
  test("their blue cards leave the game, from fronts and hands alike, and nothing else does", () => {
    const game = stage({
      dead: [2, 3],
      tryals: { 1: LAST_CARD },
      hand: { 0: ["witness", "piety", "robbery"], [WITCH]: ["black-cat", "alibi"] },
      front: { 0: ["asylum", "evidence"] },
    }).play(0, "witness", 1);
    expect([game.hand(0), game.front(0), game.hand(WITCH)]).toEqual([["robbery"], ["evidence"], ["alibi"]]);
    expect(["piety", "asylum", "black-cat"].map(game.discarded)).toEqual([0, 0, 0]);
    expect(game.offered(0)).toEqual([{ type: "end" }]);
  });

  test("a blue card, Robbery or Scapegoat that is drawn leaves the game and is replaced", () => {
    const deck = ["asylum", "robbery", "alibi", "scapegoat", "matchmaker", "curse"];
    const game = stage({ dead: [1, 2, 3], deck }).draw(0);
    expect(game.hand(0)).toEqual(["alibi", "curse"]);
    expect(game.events("left-game").flatMap(({ cards }) => cards)).toEqual([
      "asylum",
      "robbery",
      "scapegoat",
      "matchmaker",
    ]);
  });

  test("the rule comes after the Matchmaker, which still kills one of the two", () => {
    const game = stage({ dead: [2, 3], tryals: { 1: LAST_CARD }, hand: { 0: ["witness"] }, front: matched(0, 1) });
    expect(game.play(0, "witness", 1).table().winner).toBe("witches");
  });

  test("the rule comes after John, who loses the blue cards that he has just inherited", () => {
    const scene = { dead: [2, 3], character: { 0: "john-proctor" }, tryals: { 1: LAST_CARD } };
    const game = stage({ ...scene, hand: { 0: ["witness"], 1: ["alibi"] }, front: { 1: ["asylum"] } });
    expect(game.play(0, "witness", 1).hand(0)).toEqual(["alibi"]);
  });

  test("Parris is not offered the cards that would leave the game", () => {
    const offered = stage({ dead: [1, 2, 3], character: { 0: "samuel-parris" } }).offered(0);
    expect(offered.flatMap(({ card }) => card ?? []).sort()).toEqual(
      ["accusation", "evidence", "witness", "alibi", "stocks", "arson", "curse"].sort(),
    );
  });
});
