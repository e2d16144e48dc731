import type { JSX } from "preact";
import { cards } from "#text/cards.ts";
import { details } from "#text/details.ts";
import type { Card } from "../../../protocol/cards.ts";
import { tally } from "../../../text/cast.ts";
import { Explained, PlayingCard } from "../../ui/card.tsx";

export function CardList({ pile, inFront }: { pile: Card[]; inFront?: boolean }): JSX.Element {
  if (pile.length === 0) return <p class="hint">{details.nothing}</p>;
  return (
    <ul class="details-cards">
      {tally(pile).map(([card, count]) => (
        <li key={card}>
          <Explained card={<PlayingCard card={card} count={count} />}>
            {inFront && card === "alibi" ? details.alibiInFront : cards.card[card]}
          </Explained>
        </li>
      ))}
    </ul>
  );
}
