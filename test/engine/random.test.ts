import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { randomStream, stagedKey } from "../../src/engine/index.ts";
import { deal, seeds, stage, WITCH } from "../support/story.ts";

const KEY = stagedKey("random");
const times = (count, draw) => Array.from({ length: count }, draw);

/** Pearson's statistic against an even spread over this many kinds. */
function chiSquare(samples, kinds) {
  const counts = Object.values(Object.groupBy(samples, String)).map((group) => group.length);
  expect(counts).toHaveLength(kinds);
  const even = samples.length / kinds;
  return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

test("a stream is HMAC-SHA-256 of its label and a counter, as another implementation computes it", () => {
  const block = (index) => createHmac("sha256", Buffer.from(KEY, "hex")).update(`deck/0#${index}`).digest();
  const bytes = Buffer.concat([block(0), block(1)]);
  const random = randomStream(KEY, "deck/0");
  expect(times(16, () => random.below(2 ** 32))).toEqual(times(16, (_, word) => bytes.readUInt32BE(word * 4)));
});

test("there is no modulo bias, at a bound where it would make the lowest third twice as likely", () => {
  const random = randomStream(KEY, "bias");
  const thirds = times(6000, () => Math.floor(random.below(3 * 2 ** 30) / 2 ** 30));
  expect(chiSquare(thirds, 3)).toBeLessThan(13.8); // The 99.9th percentile, as below.
});

test("every order of four cards is as likely as any other", () => {
  const random = randomStream(KEY, "orders");
  const orders = times(12_000, () => random.shuffled([1, 2, 3, 4]));
  expect(chiSquare(orders, 24)).toBeLessThan(49.7);
});

test("the Witch card is dealt to every place of every row alike", () => {
  const places = seeds(2000).map((seed) =>
    deal(4, "none", seed)
      .state.players.flatMap(({ tryals }) => tryals)
      .indexOf("witch"),
  );
  expect(chiSquare(places, 20)).toBeLessThan(43.8);
});

test("choosing from nothing is an error, not an endless loop", () => {
  expect(() => randomStream(KEY, "none").pick([])).toThrow(RangeError);
});

test("a tie, a silent witch or a silent Constable shifts nothing that comes later", () => {
  const ballot = (kill) => ({ type: "night", kill, protect: 0 });
  const futureAfter = (answers) => {
    const front = { 1: ["asylum"] };
    const game = stage({ deck: ["alibi", "night"], filler: 0, onceWitch: [2], front }).draw(0);
    for (const [seat, kill] of answers) game.move(seat, ballot(kill));
    const { deck, streams } = game.deadline().confess({ 0: 0, 1: 0, 2: 0, 3: 0, 4: 0 }).state;
    return { deck, streams };
  };
  const agreed = futureAfter([2, 3, WITCH].map((seat) => [seat, 1]));
  expect(futureAfter([2, 3, WITCH].map((seat) => [seat, seat % 3]))).toEqual(agreed);
  expect(futureAfter([])).toEqual(agreed);
});
