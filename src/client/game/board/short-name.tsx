import type { JSX } from "preact";
import type { Cast } from "../../../text/cast.ts";

const LETTERS = /\P{M}\p{M}*/gu;
/** Names that begin with this many of the same letters may look alike once they are cut short. */
const ALIKE = 5;
/** A word that began no more than this many letters before the difference is shown from its beginning. */
const LEAD = 3;

const lettersOf = (name: string): string[] => name.match(LETTERS) ?? [];

/** A name in two parts: a head that may be cut short, and the tail, if it needs one, that tells it from the others. */
function headAndTail(name: string, names: readonly string[]): [head: string, tail: string] {
  const letters = lettersOf(name);
  const sharedWith = (other: string): number => {
    const theirs = lettersOf(other.toLowerCase());
    const difference = letters.findIndex((letter, place) => letter.toLowerCase() !== theirs[place]);
    return difference < 0 ? letters.length : difference;
  };
  const shared = Math.max(0, ...names.filter((other) => other !== name).map(sharedWith));
  if (shared < ALIKE) return [name, ""];
  const space = letters.lastIndexOf(" ", shared);
  const cut = space > 0 && shared - space <= LEAD ? space : shared;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** A name that fits any width, and still differs from every other at the table. */
export function ShortName({ cast: { names }, seat }: { cast: Cast; seat: number }): JSX.Element {
  const [head, tail] = headAndTail(names[seat] ?? "", names);
  return (
    <span class="short-name" dir="auto">
      <span>{head}</span>
      {tail && <span>{tail}</span>}
    </span>
  );
}
