import { expect, test } from "vitest";
import { scenesOf } from "../../src/record/scenes.ts";
import { suspicionOf } from "../../src/record/suspicion.ts";
import { playedRecord } from "../support/played-record.ts";

const SECRETS = ["dealt", "received", "passed", "saw", "witches-met", "deck-order", "ballot"];
const TABLES = [
  [5, {}],
  [12, {}],
  [8, { secretDead: true, extraWitch: true, shuffledPass: true, accusedPicks: true }],
  [2, { ghosts: true }],
];

test.each(TABLES)("with %i players and %j, the odds rest on public facts alone", (players, options) => {
  const scenes = scenesOf(playedRecord("odds", players, "deal", options));
  const faceDown = scenes.map(({ events, table, ...scene }) => ({
    ...scene,
    events: events.filter(({ type }) => !SECRETS.includes(type)),
    table: { ...table, seats: table.seats.map((seat) => ({ ...seat, team: null, tryals: null, cards: null })) },
  }));
  const { odds } = suspicionOf(scenes);
  expect(suspicionOf(faceDown).odds).toEqual(odds);
  expect(odds.flat().filter((chance) => !(chance >= 0 && chance <= 1 + 1e-9))).toEqual([]);
});

test("every seat starts level, and its line ends with its life", () => {
  const scenes = scenesOf(playedRecord("odds", 5));
  const { odds } = suspicionOf(scenes);
  for (const [seat, line] of odds.entries()) {
    expect(line[0]).toBeCloseTo(1 / 5);
    expect(line).toHaveLength(scenes.filter(({ table }) => table.seats[seat].alive).length);
  }
});

test("the turning points are the largest swings, in the order of the game, each with an event of its scene", () => {
  const scenes = scenesOf(playedRecord("odds", 8));
  const { odds, turningPoints } = suspicionOf(scenes);
  const places = turningPoints.map(({ scene }) => scene);
  expect(places).toHaveLength(5);
  expect(places).toEqual(places.toSorted((one, other) => one - other));
  for (const { scene, cause } of turningPoints) expect(scenes[scene].events).toContain(cause);
  const swings = odds.flatMap((line) =>
    line.slice(1, scenes.length - 1).map((chance, before) => Math.abs(chance - line[before])),
  );
  expect(Math.max(...turningPoints.map(({ from, to }) => Math.abs(to - from)))).toBe(Math.max(...swings));
});
