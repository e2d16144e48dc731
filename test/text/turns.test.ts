import { expect, test } from "vitest";
import { story as enStory } from "../../src/text/en/story.ts";
import { turns as en } from "../../src/text/en/turns.ts";
import { story as thStory } from "../../src/text/th/story.ts";
import { turns as th } from "../../src/text/th/turns.ts";
import { inTurns, turnLine } from "../../src/text/turns.ts";

const cast = { names: ["Oat", "Mind", "Fah"], you: null };
const english = (events) => inTurns(events).map((run) => turnLine(en, enStory.narration, run, cast));
const accuses = (target) => ({ type: "played", seat: 0, card: "accusation", target });

test("a turn is told in a line", () => {
  const events = [
    { type: "turn", seat: 0 },
    ...Array.from({ length: 7 }, () => accuses(1)),
    { type: "revealed", seat: 1, tryal: "not-witch", cause: "accusation", by: 0 },
    { type: "discarded", seat: 1, cards: ["accusation"], cause: "reveal" },
  ];
  expect(english(events)).toEqual(["Oat accused Mind 7 times and turned up Not a Witch."]);
  expect(turnLine(th, thStory.narration, events, cast)).toBe("Oat กล่าวหา Mind 7 ครั้ง แล้วเปิดเจอ “ไม่ใช่แม่มด”");
});

test("a deed that is repeated is told once", () => {
  const stocks = { type: "played", seat: 0, card: "stocks", target: 2 };
  expect(english([{ type: "turn", seat: 0 }, stocks, stocks, accuses(1)])).toEqual([
    "Oat played Stocks on Fah twice and accused Mind.",
  ]);
});

test("a Night has a line of its own, and secret events change no line", () => {
  const events = [
    { type: "turn", seat: 2 },
    { type: "drew", seat: 2, count: 1 },
    { type: "received", seat: 2, cards: ["alibi"] },
    { type: "drew-black", seat: 2, card: "night" },
    { type: "witches-met", seats: [0] },
    { type: "gavel", seat: 0 },
    { type: "night-pick", seat: 1, outcome: "killed" },
    { type: "died", seat: 1, cause: "night", team: "town", tryals: [] },
    { type: "turn", seat: 0 },
  ];
  expect(english(events)).toEqual([
    "Fah drew 1 card and Night.",
    "The witches killed Mind, an innocent.",
    "Oat’s turn.",
  ]);
});
