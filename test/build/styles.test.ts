import { expect, test } from "vitest";
import { buildStyles } from "../../scripts/build/styles.ts";

test("no two animations share a name, since all screens have one stylesheet and the last would replace the other", async () => {
  const { sheet } = await buildStyles();
  const names = Buffer.from(sheet.contents)
    .toString()
    .match(/(?<=@keyframes )[\w-]+/g);
  expect(names).toContain("turn-up");
  expect(names.filter((name, place) => names.indexOf(name) < place)).toEqual([]);
});
