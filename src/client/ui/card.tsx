import type { ComponentChildren, JSX } from "preact";
import { names } from "#text/names.ts";
import { ui } from "#text/ui.ts";
import { CARD_FACTS, type Card, type Character, type Colour, type Tryal } from "../../protocol/cards.ts";
import { Emblem } from "./emblem.tsx";

// Cards take their size from --card-width, and are made of spans so that a button can hold them.

/** The corner mark has a shape for each colour, so that the colour is never the only sign. */
export function ColourMark({ colour, points }: { colour: Colour; points?: number }): JSX.Element {
  return (
    <span class={`colour-mark ${colour}`} aria-hidden="true">
      {points || ""}
    </span>
  );
}

export function PlayingCard({ card, count = 1 }: { card: Card; count?: number }): JSX.Element {
  const { colour, points } = CARD_FACTS[card];
  return (
    <span class={`card ${colour}`}>
      <ColourMark colour={colour} points={points} />
      <Emblem name={card} />
      <span class="card-name">{names.card[card]}</span>
      {count > 1 && <span class="card-count"> ×{count}</span>}
    </span>
  );
}

/** `null` is a Tryal that lies face down. */
export function TryalCard({ tryal }: { tryal: Tryal | null }): JSX.Element {
  return (
    <span class={`card tryal ${tryal ?? "back"}`}>
      <Emblem name={tryal ?? "candle"} />
      <span class={tryal ? "card-name" : "unseen"}>{tryal ? names.tryal[tryal] : ui.faceDown}</span>
    </span>
  );
}

export function CharacterCard({ character }: { character: Character }): JSX.Element {
  return (
    <span class="card character">
      <Emblem name={character} />
      <span class="card-name">{names.character[character].replace(" ", "\n")}</span>
    </span>
  );
}

/** A card beside what it does. */
export function Explained({ card, children }: { card: JSX.Element; children: ComponentChildren }): JSX.Element {
  return (
    <span class="explained">
      {card}
      <span>{children}</span>
    </span>
  );
}
