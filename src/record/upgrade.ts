// Format 1 came before the rules had versions and options. All its games ran under version 1, with none set.
import type { GameRecord, RecordOfFormat1, TableOfFormat1 } from "../protocol/record.ts";
import { NO_OPTIONS } from "../protocol/rules.ts";
import type { Table } from "../protocol/table.ts";

/** An opening table of either format. Later steps hold only what changed, so they need nothing. */
export function upgradeOpening(table: TableOfFormat1 | Table): Table {
  const tryals = table.seats.flatMap(({ tryals, revealed }) => [...(tryals ?? []), ...revealed]);
  return { losers: [], witchCards: tryals.filter((tryal) => tryal === "witch").length, night: null, ...table };
}

export const upgradeRecord = (record: RecordOfFormat1): GameRecord => ({
  ...record,
  format: 2,
  rulesVersion: 1,
  rules: NO_OPTIONS,
  seating: "shuffle",
  opening: { ...record.opening, table: upgradeOpening(record.opening.table) },
});
