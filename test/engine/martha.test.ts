import { expect, test } from "vitest";
import { CHARACTERS } from "../../src/protocol/cards.ts";
import { accusations, overSeeds, stage } from "../support/story.ts";

const MARTHA = "martha-corey";
const LAST_CARD = ["not-witch"];

test.each(CHARACTERS.filter((name) => name !== MARTHA))(
  "she has the ability of %s on her right, not her left",
  (name) => {
    expect(stage({ character: { 0: MARTHA, 4: name } }).seat(0).ability).toBe(name);
    expect(stage({ character: { 0: MARTHA, 1: name } }).seat(0).ability).toBeNull();
  },
);

test("she looks past the dead, and points that then reach her limit wait for the next red card", () => {
  const game = stage({
    character: { 0: "sarah-good", 1: "george-burroughs", 2: MARTHA },
    tryals: { 1: LAST_CARD },
    hand: { 0: ["accusation", "accusation"] },
    front: { 1: accusations(7), 2: accusations(7) },
  });
  expect(game.seat(2).limit).toBe(8);
  game.play(0, "accusation", 1);
  expect(game.seat(2)).toMatchObject({ ability: "sarah-good", points: 7, limit: 7, hidden: 3 });
  expect(game.prompt(0).kind).toBe("turn");
  expect(game.play(0, "accusation", 2).prompt(0)).toMatchObject({ kind: "reveal", target: 2 });
});

test("she counts her own uses of a limited ability", () => {
  const game = stage({ character: { 0: "tituba", 1: MARTHA } });
  game.scry(0).move(0, { type: "arrange" }).draw(0);
  expect([game.seat(0).usesLeft, game.seat(1).usesLeft]).toEqual([0, 1]);
  expect(game.scry(1).move(1, { type: "arrange" }).offeredTypes(1)).not.toContain("scry");
});

test("she counts each borrowed ability apart", () => {
  const character = { 0: "samuel-parris", 1: "tituba", 2: MARTHA };
  const game = stage({ character, turn: 2, tryals: { 1: LAST_CARD }, hand: { 2: ["witness"] } });
  game.scry(2).move(2, { type: "arrange" }).play(2, "witness", 1);
  expect(game.seat(2)).toMatchObject({ ability: "samuel-parris", usesLeft: 2 });
});

test("beside John, the cards are dealt between them at random, John first", () => {
  const johnsShare = overSeeds((seed) => {
    const hand = { 1: ["witness"], 2: ["alibi", "curse", "piety"] };
    const game = stage({ seed, turn: 1, character: { 4: "john-proctor", 0: MARTHA }, tryals: { 2: LAST_CARD }, hand });
    expect(game.play(1, "witness", 2).hand(0)).toHaveLength(1);
    return game.hand(4).toSorted().join();
  });
  expect(johnsShare).toEqual(["alibi,curse", "alibi,piety", "curse,piety"]);
});

test("she does not inherit from John himself", () => {
  const hand = { 0: ["witness"], 1: ["curse"] };
  const game = stage({ character: { 1: "john-proctor", 2: MARTHA }, tryals: { 1: LAST_CARD }, hand });
  expect([game.play(0, "witness", 1).hand(2), game.discarded("curse")]).toEqual([[], 1]);
});

test("nor from the player whose death makes John her neighbour", () => {
  const hand = { 0: ["witness"], 1: ["curse", "alibi"] };
  const game = stage({ character: { 0: "john-proctor", 2: MARTHA }, tryals: { 1: LAST_CARD }, hand });
  expect([game.play(0, "witness", 1).hand(0), game.hand(2)]).toEqual([["curse", "alibi"], []]);
});

test("as Mary's neighbour and Matchmaker partner, she outlives Mary", () => {
  const game = stage({
    character: { 1: "mary-warren", 2: MARTHA },
    tryals: { 1: LAST_CARD },
    hand: { 0: ["witness"] },
    front: { 1: ["matchmaker"], 2: ["matchmaker"] },
  });
  expect(game.play(0, "witness", 1).dead()).toEqual([1]);
});

test("she and Rebecca draw clockwise from whoever's turn it is", () => {
  const drawers = (turn) => {
    const game = stage({ turn, character: { 1: "rebecca-nurse", 2: MARTHA }, hand: { [turn]: ["witness"] } });
    return game.play(turn, "witness", 3).reveal(turn, 0).sequence("drew");
  };
  expect(drawers(0)).toEqual(["drew 1", "drew 2"]);
  expect(drawers(2)).toEqual(["drew 2", "drew 1"]);
});

test("as Rebecca she draws for Rebecca's own Tryal", () => {
  const game = stage({ character: { 1: "rebecca-nurse", 2: MARTHA }, hand: { 0: ["witness"] } });
  expect(game.play(0, "witness", 1).reveal(0, 0).sequence("drew")).toEqual(["drew 2"]);
});

test("her free confession stands though Phips dies before it is turned up", () => {
  const game = stage({ character: { 1: "william-phips", 2: MARTHA }, tryals: { 1: LAST_CARD }, deck: ["night"] });
  game.draw(0).night({ kill: 2 }).confess({ 1: 0, 2: "free" });
  expect([game.dead(), game.seat(2).revealed]).toEqual([[1], []]);
});
