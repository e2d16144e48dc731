// Who sits at the table, and who of them still lives.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { crierPage as words } from "#text/crier-page.ts";
import { MAX_PLAYERS } from "../../protocol/cards.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isLongerThan, tidied, withoutInvisibles } from "../../protocol/typed-text.ts";
import { useDraft } from "../storage.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { Check, Field } from "../ui/fields.tsx";

export interface Roll {
  /** In seating order. */
  names: string[];
  dead: string[];
  hasConstable: boolean;
}

export const newRoll = (names: string[] = []): Roll => ({ names, dead: [], hasConstable: true });

function faultOf(names: string[]): string | null {
  if (names.length > MAX_PLAYERS) return words.tooMany(MAX_PLAYERS);
  if (names.some((name) => isLongerThan(name, LIMITS.nameGraphemes))) return words.tooLong(LIMITS.nameGraphemes);
  const folded = names.map((name) => withoutInvisibles(name).toLowerCase());
  const twice = names.find((_, place) => folded.indexOf(folded[place] ?? "") < place);
  return twice ? words.taken(twice) : null;
}

interface RollProps {
  roll: Roll;
  onChange(roll: Roll): void;
}

function AddNames({ roll, onChange }: RollProps): JSX.Element {
  const [typed, setTyped] = useDraft("crier-name", "");
  const [fault, setFault] = useState<string | null>(null);
  function add(event: Event): void {
    event.preventDefault();
    const added = typed.split(",").map(tidied).filter(withoutInvisibles);
    const names = [...roll.names, ...added];
    setFault(faultOf(names));
    if (faultOf(names) || added.length === 0) return;
    onChange({ ...roll, names });
    setTyped("");
  }
  return (
    <form class="crier-add" onSubmit={add}>
      <Field
        label={words.name}
        hint={words.nameHint}
        error={fault}
        value={typed}
        onInput={setTyped}
        autocomplete="off"
      />
      <Button type="submit">{words.add}</Button>
    </form>
  );
}

export function RollEditor({ roll, onChange }: RollProps): JSX.Element {
  const { names, dead } = roll;
  const without = (list: string[], name: string): string[] => list.filter((other) => other !== name);
  return (
    <>
      <Check
        label={words.hasConstable}
        hint={words.constableHint}
        checked={roll.hasConstable}
        onChange={(hasConstable) => onChange({ ...roll, hasConstable })}
      />
      {names.length > 0 && <p class="hint">{words.markDead}</p>}
      <ol class="crier-roll">
        {names.map((name, place) => {
          const isDead = dead.includes(name);
          return (
            <li key={name} data-dead={isDead}>
              <button
                type="button"
                aria-pressed={isDead}
                aria-label={words.hasDied(name)}
                onClick={() => onChange({ ...roll, dead: isDead ? without(dead, name) : [...dead, name] })}
              >
                <Emblem name={isDead ? "grave" : "person"} />
                <bdi>{name}</bdi>
              </button>
              <IconButton
                class="points-up"
                emblem="play"
                label={words.moveUp(name)}
                disabled={place === 0}
                onClick={() => onChange({ ...roll, names: without(names, name).toSpliced(place - 1, 0, name) })}
              />
              <IconButton
                emblem="close"
                label={words.remove(name)}
                onClick={() => onChange({ ...roll, names: without(names, name), dead: without(dead, name) })}
              />
            </li>
          );
        })}
      </ol>
      {names.length < MAX_PLAYERS && <AddNames roll={roll} onChange={onChange} />}
    </>
  );
}
