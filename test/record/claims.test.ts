import { expect, test } from "vitest";
import { clashesIn, partnersIn } from "../../src/record/claims.ts";

// Seat 2 is dead, so seat 1 takes from seat 3, and seat 4 from seat 0.
const pass = { type: "conspiracy", seats: [0, 1, 3, 4] };
const says = (seat, type, tryal) => ({ type: "claim", seat, claim: { type, ...(tryal && { tryal }) } });
const clashing = (...events) => [...clashesIn(events).keys()].map((event) => events.indexOf(event)).sort();

test("a Tryal goes to the seat that was on its giver's right at the time", () => {
  expect(partnersIn(pass, 3)).toEqual({ to: 1, from: 4 });
  expect(partnersIn(pass, 0)).toEqual({ to: 4, from: 1 });
  expect(partnersIn(pass, 2)).toBeNull();
  expect(partnersIn({ ...pass, shuffled: true }, 3)).toBeNull();
});

test("a giver and a taker who name different cards clash, and nobody else does", () => {
  expect(clashing(pass, says(3, "gave", "not-witch"), says(1, "got", "witch"), says(4, "got", "witch"))).toEqual([
    1, 2,
  ]);
  expect(clashing(pass, says(3, "gave", "witch"), says(1, "got", "witch"))).toEqual([]);
});

test("a player who changes their story clashes with themselves, and one who repeats it does not", () => {
  expect(clashing(pass, says(3, "got", "witch"), says(3, "got", "not-witch"))).toEqual([1, 2]);
  expect(clashing(says(3, "constable"), says(3, "constable"))).toEqual([]);
});

test("there is one Constable, whether claimed outright or by a pass", () => {
  expect(clashing(says(0, "constable"), says(1, "constable"))).toEqual([0, 1]);
  expect(clashing(pass, says(3, "gave", "constable"), says(3, "constable"))).toEqual([1, 2]);
  expect(clashing(pass, says(3, "gave", "constable"), says(1, "constable"))).toEqual([]);
  expect(clashing(pass, says(0, "got", "constable"), says(1, "got", "constable"))).toEqual([1, 2]);
});

test("claims with a Conspiracy between them never clash", () => {
  expect(clashing(says(0, "constable"), pass, says(1, "constable"))).toEqual([]);
  expect(clashing(pass, says(3, "gave", "witch"), pass, says(1, "got", "not-witch"))).toEqual([]);
});

test("after a shuffled pass, claims about passes are never paired", () => {
  const claims = [says(3, "gave", "witch"), says(1, "got", "constable"), says(0, "constable"), says(4, "constable")];
  expect(clashing({ ...pass, shuffled: true }, ...claims)).toEqual([3, 4]);
});

test("opinions never clash", () => {
  const about = (type) => ({ type: "claim", seat: 0, claim: { type, seat: 1 } });
  expect(clashing(pass, about("suspect"), about("trust"))).toEqual([]);
});
