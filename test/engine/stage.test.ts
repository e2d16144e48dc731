import { expect, test } from "vitest";
import { stagedKey, stageGame } from "../../src/engine/index.ts";
import { accusations, INNOCENT, positionOf, Story, stage } from "../support/story.ts";

const staged = (position) => stageGame(position, stagedKey("seed"));
const rows = (...tryals) => ({ seats: tryals.map((row) => ({ tryals: row })) });
const withSeat1 = (seat) => {
  const position = positionOf({});
  return { ...position, seats: position.seats.with(1, { tryals: INNOCENT, ...seat }) };
};

test("only the seats' Tryals are required: Night is the deck, and the other cards are discards", () => {
  const game = new Story(staged(rows(["witch"], ["not-witch"], ["not-witch"], ["not-witch"])));
  expect(game.table()).toMatchObject({ phase: "turn", turn: 0, deck: 1 });
  expect(game.table().discard).toHaveLength(58);
});

test("seats, rows and the deck keep the order given", () => {
  const row = ["not-witch", "witch", "not-witch"];
  const game = stage({ tryals: { 1: row }, deck: ["curse", "night", "alibi"], filler: 0, turn: 2 });
  expect([game.secrets(1).tryals, game.state.deck, game.asked()]).toEqual([row, ["curse", "night", "alibi"], [2]]);
});

test("the witches know each other, one who only once held the card too", () => {
  const game = stage({ onceWitch: [1] });
  expect([game.secrets(1).allies, game.secrets(4).allies, game.secrets(0).allies]).toEqual([[4], [1], []]);
});

test("a seat with no Tryal face down is dead, and play starts at the first who lives", () => {
  expect([stage({ dead: [0] }).dead(), stage({ dead: [0] }).asked()]).toEqual([[0], [1]]);
});

test("uses that are spent stay spent", () => {
  const usesLeft = (used) => stage({ character: { 0: "samuel-parris" }, used: { 0: used } }).seat(0).usesLeft;
  expect([0, 1, 2, 99].map(usesLeft)).toEqual([2, 1, 0, 0]);
});

test("the same seed and moves give the same game, and another seed another", () => {
  const played = (seed) =>
    stage({ seed, deck: ["conspiracy", "night"], filler: 0 })
      .draw(0)
      .deadline()
      .deadline().told;
  expect(played("a")).toEqual(played("a"));
  expect(played("a")).not.toEqual(played("b"));
});

test("the position is left as it was given", () => {
  const position = positionOf({ hand: { 0: ["witness"] }, front: { 1: ["evidence"] }, dead: [2, 3] });
  const before = structuredClone(position);
  new Story(staged(position)).play(0, "witness", 1).reveal(0, 0);
  expect(position).toEqual(before);
});

test.each([
  ["three seats", rows(["witch"], INNOCENT, INNOCENT), /4 to 12 seats, not 3/],
  ["thirteen seats", positionOf({ players: 13 }), /4 to 12 seats, not 13/],
  ["a seat with no Tryals", withSeat1({ tryals: [] }), /Seat 1 has 0 Tryals/],
  ["a seat with six", withSeat1({ revealed: INNOCENT }), /Seat 1 has 6 Tryals/],
  ["no Witch card", positionOf({ tryals: { 4: INNOCENT } }), /one to three Witch cards, not 0/],
  ["four Witch cards", withSeat1({ tryals: ["witch", "witch", "witch"] }), /one to three Witch cards, not 4/],
  ["two Constables", withSeat1({ revealed: ["constable"] }), /one Constable/],
  ["a character twice", positionOf({ character: { 0: "tituba", 2: "tituba" } }), /tituba is there twice/],
  ["two Witnesses", positionOf({ hand: { 0: ["witness"] }, front: { 1: ["witness"] } }), /2 copies of witness/],
  ["36 Accusations", positionOf({ hand: { 0: accusations(28) } }), /36 copies of accusation/],
  ["two Nights", positionOf({ deck: ["night", "night"] }), /2 copies of night/],
  ["a black card in a hand", withSeat1({ hand: ["conspiracy"] }), /black card/],
  ["a card in front that never stays", withSeat1({ front: ["arson"] }), /arson in front/],
  ["both Matchmakers on one seat", withSeat1({ front: ["matchmaker", "matchmaker"] }), /both Matchmakers/],
  ["a living player with a Witch card face up", withSeat1({ revealed: ["witch"] }), /so it is dead/],
  ["a dead player with cards", positionOf({ dead: [1], hand: { 1: ["alibi"] } }), /is dead/],
  ["the turn of a dead player", positionOf({ dead: [1], turn: 1 }), /not a living player/],
  ["the turn of no seat", positionOf({ turn: -1 }), /not a living player/],
  ["only witches alive", positionOf({ onceWitch: [0, 1, 2, 3] }), /already won by the witches/],
  [
    "every Witch card face up",
    { seats: [{ tryals: [], revealed: ["witch"] }, ...rows(INNOCENT, INNOCENT, INNOCENT).seats] },
    /already won by the town/,
  ],
])("refused, with the reason: %s", (_, position, reason) => {
  expect(staged(position).refusal).toMatch(reason);
});
