import { expect, test } from "vitest";
import { checkCards, checkSomeoneIsAsked } from "../../scripts/soak/invariants.ts";
import { SECRET_EVENTS } from "../../scripts/soak/knowledge.ts";
import { playRandomGame } from "../../scripts/soak/random-game.ts";
import { CARDS, colourOf } from "../../src/protocol/cards.ts";
import { gameEvent } from "../../src/protocol/game-events.ts";
import { deal } from "../support/story.ts";

const FULL = process.env.FULL === "1";
const games = (count, checks) => Array.from({ length: count }, (_, number) => playRandomGame(number, checks));

test("under options drawn at random, all that is offered is accepted, the rest is refused, and the state survives JSON", () => {
  for (const { told } of games(FULL ? 200 : 16, "thorough")) {
    for (const { event } of told) expect(gameEvent.parse(event)).toEqual(event);
  }
});

test("whole games keep every card and always ask someone, and between them see every card and event", () => {
  const played = games(FULL ? 3000 : 250, "quick");
  const told = played.flatMap((game) => game.told);
  const seen = (pick) => new Set(told.flatMap(pick));
  expect(new Set(played.map(({ winner }) => winner))).toEqual(new Set(["town", "witches"]));
  expect(seen(({ event }) => event.type)).toEqual(new Set(gameEvent.options.map(({ shape }) => shape.type.value)));
  expect(seen(({ event }) => (event.type === "played" ? event.card : []))).toEqual(
    new Set(CARDS.filter((card) => colourOf(card) !== "black")),
  );
  expect(seen(({ event, to }) => (to === "all" ? [] : event.type))).toEqual(new Set(SECRET_EVENTS));
  expect(
    SECRET_EVENTS.filter(
      Set.prototype.has,
      seen(({ event, to }) => (to === "all" ? event.type : [])),
    ),
  ).toEqual([]);
});

test("the checks notice a lost card and a game that waits for nobody", () => {
  const { state } = deal(5);
  expect(() => checkCards({ ...state, deck: state.deck.slice(0, -1) })).toThrow(/night was made or lost/);
  expect(() => checkSomeoneIsAsked({ ...state, stack: [] })).toThrow(/someone is asked/);
});
