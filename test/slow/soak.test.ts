import { describe, expect, test } from "vitest";
import { audit } from "../../scripts/soak/audit.ts";
import { soakServer } from "../../scripts/soak/run.ts";
import { apply, dealFrom } from "../../src/engine/index.ts";
import { playedRecord } from "../support/played-record.ts";

test("a short soak loses and doubles nothing", { timeout: 400_000 }, async () => {
  const tally = await soakServer({ kills: 3, moves: 400, tables: 4, minutes: 6 });
  expect(Object.entries(tally).filter(([, count]) => count === 0)).toEqual([]);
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

  const ledger = { turnSeconds: 3, moves, lines: [], handovers: 0 };

  test("passes a true ledger", () => {
    expect(audit(record, ledger).deadlines).toBe(record.steps.length - moves.length);
  });

  test.each([
    [/were lost/, { moves: [...moves, moves[20]] }],
    [/doubled/, { moves: moves.toSpliced(20, 1) }],
    [/passed early/, { turnSeconds: 4 }],
    [/A line/, { lines: ["Never logged"] }],
    [/paused/, { handovers: 1 }],
  ])("finds %s", (fault, change) => {
    expect(() => audit(record, { ...ledger, ...change })).toThrow(fault);
  });
});
