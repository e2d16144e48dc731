// Which options even out a game, as measured among bots: see docs/bots.md. Free of zod.
import type { TableOption } from "./rules.ts";

const EVENED_BY: Record<number, TableOption[]> = {
  4: ["extraWitch"],
  5: ["extraWitch"],
};

/** The options that bring the town's wins to 45–60% with this many players. None where the standard game is there already. */
export const evenOptions = (players: number): TableOption[] => EVENED_BY[players] ?? [];
