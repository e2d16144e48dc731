// What a tap on a seat or on the deck tells: every card there, with its text.
import type { JSX } from "preact";
import { cards } from "#text/cards.ts";
import { details } from "#text/details.ts";
import { names } from "#text/names.ts";
import { table } from "#text/table.ts";
import { time } from "#text/time.ts";
import type { Card } from "../../../protocol/cards.ts";
import type { SeatView } from "../../../protocol/view.ts";
import { nameAt, tally } from "../../../text/cast.ts";
import { useAttempt } from "../../api/attempt.ts";
import { Button } from "../../ui/button.tsx";
import { CharacterCard, Explained, PlayingCard, TryalCard } from "../../ui/card.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { MARK_EMBLEMS } from "../board/live-board.tsx";
import { useCover } from "../cover.tsx";
import type { Notebook } from "../notes.ts";
import type { Game } from "../use-game.ts";

interface DetailsProps {
  game: Game;
  of: "deck" | number;
  notebook: Notebook;
  onClose(): void;
}

function CardList({ pile, inFront }: { pile: Card[]; inFront?: boolean }): JSX.Element {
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

function Marks({
  game,
  index,
  notebook: { notes, save },
}: {
  game: Game;
  index: number;
  notebook: Notebook;
}): JSX.Element {
  const [attempt, busy] = useAttempt();
  const current = notes?.marks[index];
  return (
    <fieldset class="details-marks" disabled={!notes}>
      <legend class="hint">{details.mark}</legend>
      {(["trusted", "unsure", "suspect"] as const).map((mark) => {
        const toggled = mark === current ? null : mark;
        const marks = game.view.seats.map((_, seat) => (seat === index ? toggled : (notes?.marks[seat] ?? null)));
        return (
          <Button
            key={mark}
            emblem={MARK_EMBLEMS[mark]}
            data-mark={mark}
            aria-pressed={mark === current}
            busy={busy}
            onClick={() => attempt(() => save({ marks }))}
          >
            {table.mark[mark]}
          </Button>
        );
      })}
    </fieldset>
  );
}

function SeatDetails({ game, seat, index }: { game: Game; seat: SeatView; index: number }): JSX.Element {
  const { view, cast } = game;
  const faces = useCover().lifted && index === cast.you ? view.you?.tryals : undefined;
  const { character, ability, usesLeft } = seat;
  const living = view.seats
    .map((_, step) => (index + step) % view.seats.length)
    .filter((each) => view.seats[each]?.alive);
  const facts = [
    seat.team && !seat.alive && table.diedAs[seat.team],
    seat.alive && table.inHand(seat.hand),
    seat.alive && details.neighbours(nameAt(cast, living[1] ?? index), nameAt(cast, living.at(-1) ?? index)),
    seat.absent ? details.absent[seat.absent] : seat.bot && table.bot,
    view.host === index && details.host,
    seat.alive && view.settings.reserveSeconds > 0 && details.reserve(time.short(seat.reserve)),
  ];
  return (
    <>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      {character && (
        <Explained card={<CharacterCard character={character} />}>
          <span>{cards.character[character]}</span>
          {ability && ability !== character && <b>{details.borrowed(cards.character[ability])}</b>}
          {usesLeft !== null && <b>{details.usesLeft(usesLeft)}</b>}
        </Explained>
      )}
      <h3>{details.tryals}</h3>
      <div class="details-tryals">
        {Array.from({ length: seat.hidden }, (_, place) => faces?.[place] ?? null)
          .concat(seat.revealed)
          .map((tryal, place) => (
            <TryalCard key={place} tryal={tryal} />
          ))}
      </div>
      {[...new Set([...(faces ?? []), ...seat.revealed])].map((tryal) => (
        <p key={tryal} class="hint">
          <b>{names.tryal[tryal]}:</b> {cards.tryal[tryal]}
        </p>
      ))}
      {seat.alive && (
        <>
          <h3>
            {details.inFront} <span class="hint">{table.points(seat.points, seat.limit)}</span>
          </h3>
          <CardList pile={seat.front} inFront />
        </>
      )}
    </>
  );
}

export function Details({ game, of, notebook, onClose }: DetailsProps): JSX.Element | null {
  const { view, cast } = game;
  if (of === "deck") {
    return (
      <Sheet title={details.deckTitle} class="details" onClose={onClose}>
        <Explained card={<PlayingCard card="night" />}>
          <b>{view.scried ? details.deckScried(view.deck) : details.deck(view.deck)}</b>
          <span>{cards.card.night}</span>
        </Explained>
        <h3>
          {details.discardPile} <span class="hint">{details.cards(view.discard.length)}</span>
        </h3>
        <CardList pile={view.discard.toReversed()} />
      </Sheet>
    );
  }
  const seat = view.seats[of];
  if (!seat) return null;
  return (
    <Sheet title={seat.name} class="details" onClose={onClose}>
      <SeatDetails game={game} seat={seat} index={of} />
      {view.you && of !== cast.you && seat.alive && (
        <div class="details-foot">
          <Marks game={game} index={of} notebook={notebook} />
        </div>
      )}
    </Sheet>
  );
}
