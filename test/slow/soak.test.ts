import { describe, expect, test } from "vitest";
import { audit } from "../../scripts/soak/audit.ts";
import { auditNews, sentenceOf } from "../../scripts/soak/news.ts";
import { wasTold } from "../../scripts/soak/reminders.ts";
import { soakServer } from "../../scripts/soak/run.ts";
import { apply, dealFrom } from "../../src/engine/index.ts";
import { isNews } from "../../src/protocol/event-types.ts";
import { chronicle } from "../../src/text/chronicle.ts";
import { reminders } from "../../src/text/en/reminders.ts";
import { story } from "../../src/text/en/story.ts";
import { NAMES } from "../support/api.ts";
import { playedRecord } from "../support/played-record.ts";

/** A short run may well meet none of these. */
const BY_CHANCE = /^faults of|token had expired|told again/;

test("a short soak loses and doubles nothing", { timeout: 400_000 }, async () => {
  const tally = await soakServer({ kills: 3, moves: 400, tables: 4, minutes: 6 });
  expect(Object.entries(tally).filter(([what, count]) => count === 0 && !BY_CHANCE.test(what))).toEqual([]);
});

describe("the soak's audit", () => {
  const record = playedRecord("audited");
  const moves = [];
  let { state } = dealFrom(record.key, record);
  for (const [place, step] of record.steps.entries()) {
    step.at = (place + 1) * 3000;
    const { type, ...move } = step.input;
    if (type === "move") moves.push({ prompt: `q${state.question}`, ...move });
    ({ state } = apply(state, step.input));
  }

  const expected = { turnSeconds: 3, moves, lines: [], handovers: 0 };

  test("passes a record that holds what was acknowledged", () => {
    expect(audit(record, expected).deadlines).toBe(record.steps.length - moves.length);
  });

  test.each([
    [/were lost/, { moves: [...moves, moves[20]] }],
    [/doubled/, { moves: moves.toSpliced(20, 1) }],
    [/passed early/, { turnSeconds: 4 }],
    [/A line/, { lines: ["Never logged"] }],
    [/paused/, { handovers: 1 }],
  ])("finds %s", (fault, change) => {
    expect(() => audit(record, { ...expected, ...change })).toThrow(fault);
  });
});

describe("the soak's check of a group's news", () => {
  const cast = { names: NAMES, you: null };
  const said = (text) => ({ type: "message", channel: "town", seat: 0, name: "Ann", text, mentions: [] });
  const log = playedRecord("audited")
    .steps.flatMap(({ events }) => events.filter(isNews))
    .flatMap((event, place) => (event.type === "turn" ? [event, said(`Line ${place}x`)] : event));
  const messages = chronicle(story, log, cast).map(({ text, kind }) => ({ text, kind, isInDoubt: false }));
  const line = messages.findIndex(({ kind }) => kind === "talk");
  const nextLine = messages.findIndex(({ kind }, place) => kind === "talk" && place > line);
  const death = messages.findIndex(({ text }) =>
    text.includes(
      sentenceOf(
        log.find(({ type }) => type === "died"),
        cast,
      ),
    ),
  );
  const swapped = (one, other) => messages.with(one, messages[other]).with(other, messages[one]);
  const inDoubt = (place) => ({ ...messages[place], isInDoubt: true });

  test("passes the whole news, and counts apart what came again after a lost answer", () => {
    expect(auditNews(log, cast, messages).repeats).toBe(0);
    const repeated = messages.toSpliced(death, 0, inDoubt(death)).toSpliced(line, 0, inDoubt(line));
    expect(auditNews(log, cast, repeated).repeats).toBe(1);
  });

  test.each([
    ["a lost line", /Line.*never came/, messages.toSpliced(line, 1)],
    ["a lost turn", /never came/, messages.toSpliced(line + 1, 1)],
    ["a lost death", /never came/, messages.toSpliced(death, 1)],
    ["a doubled line", /Line.*came twice/, messages.toSpliced(line, 0, messages[line])],
    ["a line repeated though it was known to be told", /came twice/, [...messages, inDoubt(line)]],
    ["a doubled death", /came twice/, messages.toSpliced(death, 0, messages[death])],
    ["lines out of order", /lines came out of order/, swapped(line, nextLine)],
    ["a death told early", /out of order/, [messages[death], ...messages.toSpliced(death, 1)]],
  ])("finds %s", (_, fault, sent) => {
    expect(() => auditNews(log, cast, sent)).toThrow(fault);
  });
});

describe("the soak's check that a seat was told", () => {
  const reach = { addresses: ["U1"], mention: { group: "C1", user: "U1" } };
  const { night, dawn } = reminders.asked;

  test.each([
    ["a reminder", true, "U1", 10, night.headline],
    ["a mention in the group", true, "C1", 10, "U1"],
    ["a message from before the question", false, "U1", 9, night.headline],
    ["a message about another question", false, "U1", 10, dawn.headline],
    ["someone else's reminder", false, "U2", 10, night.headline],
    ["the group's news", false, "C1", 10, night.headline],
  ])("%s counts: %s", (_, counts, to, at, text) => {
    expect(wasTold((address) => (address === to ? [{ at, text }] : []), reach, "night", 10)).toBe(counts);
  });
});
