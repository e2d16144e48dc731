// Which options even out a game, as measured among bots: see docs/bots.md. Free of zod.
import type { TableOption } from "./rules.ts";

const EVENED_BY: Record<number, TableOption[]> = {
  4: ["extraWitch"],
  5: ["extraWitch"],
};

/** The options that bring the town's wins near a half with this many players. None where the town is not well ahead. */
export const evenOptions = (players: number): TableOption[] => EVENED_BY[players] ?? [];
