import { home } from "#text/home.ts";
import { callGame, createGame } from "../api/games.ts";
import { addRandomness, freezeLobby } from "../deal/memory.ts";
import { lastName } from "../lobby/name-form.tsx";
import { navigate } from "../router.ts";

/** The smallest table with two Witch cards. */
const BOTS = 5;

/** Starts a game against bots, with no deadlines, and opens it. */
export async function playAgainstBots(): Promise<void> {
  const name = lastName() || home.guestName;
  const id = await addRandomness((randomness) =>
    createGame({ name, bots: BOTS, language: LANGUAGE, settings: { turnSeconds: null }, randomness }),
  );
  await freezeLobby(await callGame({ id }, "view", {}), (input) => callGame({ id }, "start", input));
  navigate(`/g/${id}`);
}
