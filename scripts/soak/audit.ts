// Compares what the clients were told with what the game's record says happened.
import assert from "node:assert/strict";
import { apply, clockRuleOf, dealFrom, waitsOnlyAtLivePace } from "../../src/engine/index.ts";
import type { Action } from "../../src/protocol/actions.ts";
import { isSame } from "../../src/protocol/changes.ts";
import type { GameRecord } from "../../src/protocol/record.ts";
import { checkRecord } from "../../src/record/check.ts";

/** What a game's record must hold. */
export interface Expected {
  turnSeconds: number | null;
  /** Each move that the server acknowledged. */
  moves: { prompt: string; seat: number; action: Action }[];
  /** What was said in town. */
  lines: string[];
  /** Each comes with one pause and one resume. */
  handovers: number;
  isEndedByVote: boolean;
}

function auditAroundTheGame({ id, steps }: GameRecord, { lines, handovers }: Expected): void {
  const events = steps.flatMap((step) => step.events);
  const said = events.flatMap((event) => (event.type === "message" ? [event.text] : []));
  assert.deepEqual(said.toSorted(), lines.toSorted(), `A line of ${id} was lost or doubled`);
  for (const once of ["paused", "handed-over", "resumed"]) {
    assert.equal(events.filter(({ type }) => type === once).length, handovers, `"${once}" in ${id}`);
  }
}

/** Throws unless the record has each acknowledged move once, no other but a stand-in's, and no deadline before its time. */
export function audit(record: GameRecord, expected: Expected): { deadlines: number } {
  const { turnSeconds, moves } = expected;
  auditAroundTheGame(record, expected);
  assert("confirmed" in checkRecord(record), `The record of ${record.id} does not fit the rules`);
  const unfound = [...moves];
  const standIns = new Set<number>();
  let { state } = dealFrom(record.key, record);
  let [clockStarted, deadlines] = [record.opening.at, 0];

  for (const { at, input, events } of record.steps) {
    const prompt = `q${state.question}`;
    if (input?.type === "move") {
      const place = unfound.findIndex((move) => isSame(move, { prompt, seat: input.seat, action: input.action }));
      if (place >= 0) unfound.splice(place, 1);
      else assert(standIns.has(input.seat), `A move was doubled, or never acknowledged, at ${prompt} of ${record.id}`);
    } else if (input?.type === "abandon") assert(expected.isEndedByVote, `${record.id} was ended without a vote`);
    else if (input && (turnSeconds !== null || !waitsOnlyAtLivePace(state))) {
      // A deadline that fired twice would end the next question before its time.
      const isDue = turnSeconds !== null && at >= clockStarted + turnSeconds * 1000;
      assert(isDue, `A deadline passed early at ${prompt} of ${record.id}`);
      deadlines++;
    }
    for (const event of events) {
      if (event.type === "stand-in") standIns.add(event.seat);
      if (event.type === "returned" || event.type === "handed-over") standIns.delete(event.seat);
    }
    const next = input ? apply(state, input) : { state };
    assert("state" in next);
    if (clockRuleOf(next.state)?.id !== clockRuleOf(state)?.id) clockStarted = at;
    state = next.state;
  }
  assert.deepEqual(unfound, [], `Acknowledged moves of ${record.id} were lost`);
  return { deadlines };
}
