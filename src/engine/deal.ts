// From the server's committed key and the browsers' randomness to a deal that neither side could have picked.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { NO_OPTIONS, optionsIn, type Rules, type RulesVersion } from "../protocol/rules.ts";
import type { CharacterMode, Settings } from "../protocol/settings.ts";
import type { Transition } from "./game.ts";
import { randomStream } from "./random.ts";
import { startGame } from "./setup.ts";

interface FrozenLobby {
  randomness: string[];
  lobby: string[];
  characters: CharacterMode;
  rules?: Rules;
  seating?: Settings["seating"];
  rulesVersion?: RulesVersion;
}

export const commitmentOf = (serverKey: string): string => bytesToHex(sha256(hexToBytes(serverKey)));

export const stagedKey = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

/** `order[seat]` is that player's place in the lobby, or null for a ghost. */
export function dealFrom(
  serverKey: string,
  { randomness, lobby, characters, rules = NO_OPTIONS, seating = "shuffle", rulesVersion }: FrozenLobby,
): Transition & { order: (number | null)[] } {
  // The key covers every choice, or the server could try several and keep the deal that it liked. Choices left at
  // their defaults add nothing, so a game without any is dealt as it was before they existed.
  const choices = [...optionsIn(rules), ...(seating === "listed" ? [seating] : [])];
  const message = JSON.stringify([randomness, lobby, characters, ...choices]);
  const key = bytesToHex(hmac(sha256, hexToBytes(serverKey), utf8ToBytes(message)));
  const places = lobby.map((_, place) => place);
  const seated = seating === "listed" ? places : randomStream(key, "seats").shuffled(places);
  const deal = startGame({ key, players: lobby.length, characters, rules, version: rulesVersion });
  return { ...deal, order: deal.state.players.map(({ ghost }) => (ghost ? null : (seated.shift() ?? null))) };
}
