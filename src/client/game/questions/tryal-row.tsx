import type { JSX } from "preact";
import { questions } from "#text/questions.ts";
import type { Tryal } from "../../../protocol/cards.ts";
import { TryalCard } from "../../ui/card.tsx";

interface TryalRowProps {
  places: number[];
  /** The row's faces, where the player may and wants to see them. */
  faces?: Tryal[];
  chosen: number | null;
  onChoose(index: number): void;
}

export function TryalRow({ places, faces, chosen, onChoose }: TryalRowProps): JSX.Element {
  return (
    <ul class="hand">
      {places.map((index) => (
        <li key={index}>
          <button
            type="button"
            class="pick"
            data-tryal={index}
            aria-pressed={index === chosen}
            onClick={() => onChoose(index)}
          >
            <span class="unseen">{questions.place(index + 1)}</span>
            <TryalCard tryal={faces?.[index] ?? null} />
          </button>
        </li>
      ))}
    </ul>
  );
}
