import { expect, test } from "vitest";
import { quickRandom, randomTable } from "../../scripts/soak/random-game.ts";
import { eventsOf } from "../../src/record/events.ts";
import { scenesOf } from "../../src/record/scenes.ts";
import { storyOf } from "../../src/record/story.ts";
import { playedRecord } from "../support/played-record.ts";

const records = Array.from({ length: 45 }, (_, index) => {
  const { players, rules } = randomTable(quickRandom(`story ${index}`));
  return playedRecord(`story ${index}`, players, "deal", rules);
});
const witchCardsIn = (rows) => rows.flatMap((row, seat) => row.filter((tryal) => tryal === "witch").map(() => seat));

test("each Witch card's path ends where the card lies, face up or down", () => {
  for (const record of records) {
    const { seats } = scenesOf(record).at(-1).table;
    const { witchCards } = storyOf(record);
    const ends = (up) =>
      witchCards.filter(({ turnedUp }) => Boolean(turnedUp) === up).map(({ path }) => path.at(-1).seat);
    expect(ends(true).sort((a, b) => a - b)).toEqual(witchCardsIn(seats.map(({ revealed }) => revealed)));
    expect(ends(false).sort((a, b) => a - b)).toEqual(witchCardsIn(seats.map(({ tryals }) => tryals)));
  }
  expect(records.some((record) => storyOf(record).witchCards.some(({ path }) => path.length > 2))).toBe(true);
});

test("a witch is one from the Conspiracy that converted them", () => {
  for (const record of records) {
    const since = record.opening.table.seats.map(({ team }) => (team === "witches" ? 0 : null));
    let conspiracies = 0;
    for (const event of eventsOf(record)) {
      if (event.type === "conspiracy") conspiracies++;
      if (event.type === "passed" && event.converted) since[event.seat] = conspiracies;
    }
    expect(storyOf(record).witchSince).toEqual(since);
  }
});

test("each Night has its own victim, and the witches' chat goes with the ballot that it led to", () => {
  const record = structuredClone(records.find((each) => storyOf(each).ballots.length > 2));
  const said = { type: "message", channel: "witches", seat: 0, name: "Ann", text: "the tall one", mentions: [] };
  const firstNight = record.steps.findIndex(({ events }) => events.some(({ phase }) => phase === "night"));
  record.steps.splice(firstNight, 0, {
    at: 0,
    input: null,
    events: [said, { ...said, channel: "town" }],
    changes: null,
  });
  const [dawn, first, second] = storyOf(record).ballots;
  const pick = eventsOf(record).find(({ type }) => type === "night-pick");
  expect([dawn.night, first.night, second.night]).toEqual([0, 1, 2]);
  expect([dawn.chat, first.chat, second.chat]).toEqual([[], [said], []]);
  expect(first).toMatchObject({ chosen: pick.seat, outcome: pick.outcome });
});

test("the replay tells every event once, renames a seat that changed hands, and stops at the end", () => {
  const record = structuredClone(records[0]);
  const handover = { type: "handed-over", seat: 1, from: record.names[1], name: "Newcomer" };
  record.steps.splice(9, 0, { at: 0, input: null, events: [handover], changes: null });
  const told = structuredClone(eventsOf(record));
  record.steps.push({ at: 0, input: null, events: [{ type: "rematch", id: "next", by: "Ann" }], changes: null });
  const scenes = scenesOf(record);
  expect(scenes.flatMap(({ events }) => events)).toEqual(told);
  expect([scenes[0].names[1], scenes.at(-1).names[1]]).toEqual([record.names[1], "Newcomer"]);
  expect(scenes.at(-1).table).toMatchObject({ phase: "over", winner: record.winner });
});

test("the replay's deck has on top the card that is drawn next", () => {
  let draws = 0;
  for (const record of records) {
    const scenes = scenesOf(record);
    scenes.slice(0, -1).forEach(({ deck, table }, place) => {
      expect(deck).toHaveLength(table.deck);
      const [first, second] = scenes[place + 1].events;
      const drawn = [first, second].find((event) => event?.type === "received");
      if (first.type !== "drew" || !drawn || table.seats.filter(({ alive }) => alive).length < 3) return;
      expect(drawn.cards[0]).toBe(deck[0]);
      draws++;
    });
  }
  expect(draws).toBeGreaterThan(500);
});
