// What this browser saw and added before the deal, kept so that the ending can look for it in the record.
import type { View } from "../../protocol/view.ts";
import type { Witness } from "../../record/witness.ts";
import type { Input } from "../api/games.ts";
import { randomHex } from "../api/request.ts";
import { recall, remember } from "../storage.ts";

export const recallDeal = (id: string): Witness =>
  recall(`deal:${id}`, { commitment: null, randomness: [], start: null });

const note = (id: string, news: Partial<Witness>): void => remember(`deal:${id}`, { ...recallDeal(id), ...news });

/** Only the first one counts: a server that later shows another has changed its key. */
export function noteCommitment({ id, deal }: View): void {
  if (recallDeal(id).commitment === null) note(id, { commitment: deal.commitment });
}

/** Sends fresh randomness with a request, and remembers it for the game that accepted it. */
export async function addRandomness(send: (randomness: string) => Promise<{ id: string }>): Promise<string> {
  const randomness = randomHex();
  const { id } = await send(randomness);
  note(id, { randomness: [...recallDeal(id).randomness, randomness] });
  return id;
}

/** Starts the game from the lobby as `view` shows it. After this last share, the server has nothing left to choose. */
export async function freezeLobby(view: View, start: (input: Input<"start">) => Promise<View>): Promise<void> {
  const lobby = view.seats.map(({ name }) => name);
  noteCommitment(view);
  await addRandomness(async (last) => {
    const started = await start({ randomness: last, lobby });
    const randomness = [...view.deal.randomness, last];
    note(view.id, { start: { randomness, lobby, characters: view.settings.characters } });
    return started;
  });
}
