import { expect, test } from "vitest";
import { definitionOf } from "../../src/commands/teaching/definitions.ts";
import { termAskedIn, termNamed } from "../../src/commands/teaching/terms.ts";
import { COMMAND_TEXT } from "../../src/commands/text.ts";
import { CARDS, CHARACTERS, TRYALS } from "../../src/protocol/cards.ts";
import { TABLE_OPTIONS } from "../../src/protocol/rules.ts";
import { tableWith } from "./table.ts";

const CONCEPTS = Object.keys(COMMAND_TEXT.en.teaching.concepts);
const OTHERS = ["cards", "characters", "red", "green", "blue", "black", "turn", "death", "goal"];

test.each([...CARDS, ...TRYALS, ...CHARACTERS, ...TABLE_OPTIONS, ...CONCEPTS, ...OTHERS])(
  "%s is asked for by its title in either language, and by its id",
  (term) => {
    const [en, th] = [COMMAND_TEXT.en, COMMAND_TEXT.th].map((text) => definitionOf(term, null, text));
    expect(termAskedIn(`What does ${en.title} do?`, null)).toBe(term);
    expect(termAskedIn(`${th.title}คืออะไร`, null)).toBe(term);
    expect(termNamed(term, null)).toBe(term);
    expect(th.lines.filter((line) => !/\p{Script=Thai}/u.test(line))).toEqual([]);
  },
);

test.each([
  ["กติกา", "rules"],
  ["วิธีเล่น", "rules"],
  ["เล่นยังไงอะ", "rules"],
  ["How do I play?", "rules"],
  ["การ์ดแมวดำนี่เอาไว้ทำอะไรอะครับ", "black-cat"],
  ["ค้อน คือ อะไร?", "gavel"],
  ["อาบิเกลทำอะไรได้บ้าง", "abigail-williams"],
  ["ทิทูบาคือใคร", "tituba"],
  ["what's Proctor's power", "john-proctor"],
  ["what do the blue cards do again?", "blue"],
  ["what is Dawn", "setup"],
  ...[
    "who is the witch?",
    "แม่มดคือใคร",
    "what does John do?",
    "what is for dinner",
    "what's the plan?",
    "what's the point",
    "what is the order",
    "ทำอะไรอยู่",
    "evidence",
    "I know what the gavel does",
    "แมวดำคืออะไรที่น่ากลัวมาก",
    "rules are rules",
    "",
  ].map((talk) => [talk, null]),
])("%j asks about %s", (text, term) => {
  expect(termAskedIn(text, null)).toBe(term);
});

test("at a table a player stands for their character, and a question goes with a move", () => {
  const table = tableWith({ seats: { 0: { character: "tituba" }, 2: { character: "john-proctor" } } });
  expect(
    ["what does Ann do?", "ตัวละครของเราทำอะไรได้", "what does John do", "draw\nwhat is Piety?"].map((text) =>
      table.reply(text),
    ),
  ).toEqual(["show rules john-proctor", "show rules tituba", "show rules john-proctor", "draw | show rules piety"]);
});

test("a chapter says what this table's options change", () => {
  const night = (rules) => definitionOf("night", tableWith({ rules }).view, COMMAND_TEXT.en).lines.join("\n");
  expect(night({ hiddenNight: true })).toContain("Hidden Night (at this table)");
  expect(night({})).not.toContain("Hidden Night");
});
