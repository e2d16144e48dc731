import { createGame } from "../api/games.ts";
import { repeatable } from "../api/repeatable.ts";
import { addRandomness } from "../deal/memory.ts";

/** Opens a lobby with this browser's share of the shuffle, and resolves to its id. Trying again makes no second one. */
export function newGame(input: Parameters<typeof createGame>[0]): Promise<string> {
  return repeatable("create", input, (requestId) =>
    addRandomness((randomness) => createGame({ ...input, requestId, randomness })),
  );
}
