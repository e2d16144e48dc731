import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

const WORD_RANGE = 2 ** 32;

function* wordsOf(key: string, label: string): Generator<number, never> {
  const keyBytes = hexToBytes(key);
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, keyBytes, utf8ToBytes(`${label}#${block}`));
    const words = new DataView(bytes.buffer, bytes.byteOffset);
    for (let offset = 0; offset < bytes.length; offset += 4) yield words.getUint32(offset);
  }
}

/** Choices made from a source of 32-bit words. */
export function randomFrom(nextWord: () => number): Random {
  function below(bound: number): number {
    if (!(bound >= 1)) throw new RangeError("There is nothing to choose from");
    // Words past the last whole multiple of the bound would favour the small results.
    const usable = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = nextWord();
      if (word < usable) return word % bound;
    }
  }

  function pick<Item>(items: readonly Item[]): Item {
    const item = items[below(items.length)];
    if (item === undefined) throw new RangeError("The list has a gap");
    return item;
  }

  function shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(below(rest.length), 1));
  }

  return { below, pick, shuffled };
}

/** HMAC-SHA-256 in counter mode under a 256-bit key in hex. A short seed could be searched from the cards one player sees. */
export function randomStream(key: string, label: string): Random {
  const words = wordsOf(key, label);
  return randomFrom(() => words.next().value);
}
