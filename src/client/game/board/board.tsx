import type { JSX } from "preact";
import { names } from "#text/names.ts";
import { table as text } from "#text/table.ts";
import type { Table } from "../../../protocol/table.ts";
import type { Cast } from "../../../text/cast.ts";
import { PlayingCard } from "../../ui/card.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { narrowPlace, widePlace } from "./places.ts";
import { Seat, type SeatExtras } from "./seat.tsx";

interface BoardProps {
  table: Table;
  cast: Cast;
  extrasOf?(seat: number): SeatExtras;
  onDeck?(): void;
}

/** A little more than the fullest deck: the candle's whole height. */
const FULL_DECK = 50;

/** The deck, as a candle that burns down to Night, and the discard pile. */
function Piles({ table, onDeck }: BoardProps): JSX.Element {
  const dark = table.phase === "night" || table.phase === "confession";
  const top = table.discard.at(-1);
  const Tag = onDeck ? "button" : "div";
  return (
    <Tag class="piles" data-part="deck" onClick={onDeck}>
      {dark ? (
        <Emblem name="night" />
      ) : (
        <span class="deck-candle" style={{ "--left": Math.min(1, table.deck / FULL_DECK) }} />
      )}
      <span class="piles-count">
        <b>{dark ? names.phase.night : table.deck}</b>{" "}
        {!dark && (table.scried ? text.nightAnyTime : text.untilNight(table.deck))}
      </span>
      {top && (
        <span class="piles-discard">
          <span aria-hidden="true">
            <PlayingCard card={top} />
          </span>
          {text.discards(table.discard.length)}
        </span>
      )}
    </Tag>
  );
}

/** The seats in turn order round the table. It knows nothing but what it is given, so the replay draws it too. */
export function Board(props: BoardProps): JSX.Element {
  const { table, cast, extrasOf } = props;
  const players = table.seats.length;
  return (
    <div class="board" data-players={players} data-phase={table.phase} style={{ "--players": players }}>
      <div class="board-top">
        <Piles {...props} />
        <ol class="board-seats" aria-label={text.seats}>
          {table.seats.map((_, seat) => {
            const place = (seat - (cast.you ?? 0) + players) % players;
            const [x, y] = narrowPlace(place, players);
            const [wideX, wideY] = widePlace(place, players);
            return (
              <li key={seat} style={{ "--narrow-x": x, "--narrow-y": y, "--wide-x": wideX, "--wide-y": wideY }}>
                <Seat table={table} cast={cast} index={seat} {...extrasOf?.(seat)} />
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
