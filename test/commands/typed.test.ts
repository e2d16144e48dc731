// Model-written replies with which the reader was developed. They guard it, and are no measure of it.
import { expect, test } from "vitest";
import { samples, score } from "../../scripts/replies/score.ts";
import typed from "../fixtures/replies/typed.json";

test("replies as people type them are understood, or left undone if they ask for nothing", () => {
  const scored = samples.parse(typed).map((sample) => ({ ...sample, ...score(sample) }));
  expect(scored.filter(({ verdict }) => ["wrong guess", "refused", "misread"].includes(verdict))).toEqual([]);
});

test.each([
  ["draw", "draw", "at once"],
  ["darw", "draw", "after one yes"],
  ["darw", "evidence 3", "wrong guess"],
  ["lol", "draw", "refused"],
  ["draw", "nothing", "misread"],
  ["darw", "nothing", "rightly not done"],
])("%j that means %j is scored as %s", (text, meaning, verdict) => {
  expect(score({ situation: "turn", language: "en", text, meaning }).verdict).toBe(verdict);
});
