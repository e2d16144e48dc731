// From the server's committed key and the browsers' randomness to a deal that neither side could have picked.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { CharacterMode } from "../protocol/settings.ts";
import type { Transition } from "./game.ts";
import { randomStream } from "./random.ts";
import { startGame } from "./setup.ts";

interface FrozenLobby {
  randomness: string[];
  lobby: string[];
  characters: CharacterMode;
}

export const commitmentOf = (serverKey: string): string => bytesToHex(sha256(hexToBytes(serverKey)));

export const stagedKey = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

/** `order[seat]` is that player's place in the lobby. */
export function dealFrom(
  serverKey: string,
  { randomness, lobby, characters }: FrozenLobby,
): Transition & { order: number[] } {
  const key = bytesToHex(
    hmac(sha256, hexToBytes(serverKey), utf8ToBytes(JSON.stringify([randomness, lobby, characters]))),
  );
  const order = randomStream(key, "seats").shuffled(lobby.map((_, place) => place));
  return { order, ...startGame({ key, players: lobby.length, characters }) };
}
