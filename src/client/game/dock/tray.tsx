import type { ComponentChildren, JSX } from "preact";
import { dock } from "#text/dock.ts";
import { names } from "#text/names.ts";
import type { Card } from "../../../protocol/cards.ts";
import { CARDS } from "../../../protocol/cards.ts";
import { tally } from "../../../text/cast.ts";
import { PlayingCard } from "../../ui/card.tsx";
import { CoverButton } from "../cover.tsx";

interface TrayProps {
  /** What to do now, in a line or two. */
  guide: ComponentChildren;
  /** A small control beside the guide. */
  aside?: ComponentChildren;
  /** What to choose from. */
  children?: ComponentChildren;
  actions?: ComponentChildren;
}

/** The shape that every question has, so that the buttons are always in the same place. */
export function Tray({ guide, aside, children, actions }: TrayProps): JSX.Element {
  return (
    <div class="tray">
      <div class="tray-guide">
        <p aria-live="polite">{guide}</p>
        {aside}
      </div>
      <div class="tray-choices">{children}</div>
      <div class="tray-actions">
        <CoverButton />
        {actions}
      </div>
    </div>
  );
}

interface HandProps {
  label?: string;
  cards: Card[];
  /** The others are dimmed. None is, when it is not the moment to play any. */
  playable?: Card[] | null;
  fresh?: Card[];
  selected?: Card;
  onTap(card: Card): void;
}

/** Cards of a kind lie in one pile, so that even a huge hand fits a phone. */
export function Hand({ label = dock.hand, cards, playable, fresh = [], selected, onTap }: HandProps): JSX.Element {
  if (cards.length === 0)
    return (
      <p class="hand-empty hint" data-part="hand">
        {dock.emptyHand}
      </p>
    );
  const piles = tally(cards.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b)));
  return (
    <ul class="hand" style={{ "--columns": Math.ceil(piles.length / 2) }} aria-label={label} data-part="hand">
      {piles.map(([card, count]) => (
        <li key={card}>
          <button
            type="button"
            class={playable && !playable.includes(card) ? "pick is-idle" : "pick"}
            data-card={card}
            title={names.card[card]}
            aria-pressed={card === selected}
            onClick={() => onTap(card)}
          >
            <PlayingCard card={card} count={count} />
            {fresh.includes(card) && <span class="pick-fresh">{dock.freshCard}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
