import type { JSX } from "preact";
import { names } from "#text/names.ts";
import { table as text } from "#text/table.ts";
import { nightRange } from "../../../protocol/rules.ts";
import type { Table } from "../../../protocol/table.ts";
import type { Cast } from "../../../text/cast.ts";
import { PlayingCard } from "../../ui/card.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { narrowPlace, narrowSize, type Point, widePlace, wideSize } from "./places.ts";
import { Seat, type SeatExtras } from "./seat.tsx";

interface BoardProps {
  table: Table;
  cast: Cast;
  extrasOf?(seat: number): SeatExtras;
  onDeck?(): void;
}

/** A little more than the fullest deck: the candle's whole height. */
const FULL_DECK = 50;

/** Which card from the top Night is, for all that the table knows. */
function untilNight(table: Table): string[] {
  const { earliest, latest } = nightRange(table);
  if (earliest === latest) return text.untilNight(`${latest + 1}`);
  return table.scried ? text.nightAnyTime(`${table.deck}`) : text.untilNight(`${earliest + 1}–${latest + 1}`);
}

/** The deck, as a candle that burns down to Night, the Witch cards found, and the discard pile. */
function Piles({ table, onDeck }: BoardProps): JSX.Element {
  const dark = table.phase === "night" || table.phase === "confession";
  const top = table.discard.at(-1);
  const [before, count, after] = dark ? ["", names.phase.night] : untilNight(table);
  const found = table.seats.flatMap(({ revealed }) => revealed).filter((tryal) => tryal === "witch").length;
  const Tag = onDeck ? "button" : "div";
  return (
    <Tag class="piles" data-part="deck" onClick={onDeck}>
      {dark ? (
        <Emblem name="night" />
      ) : (
        <span class="deck-candle" style={{ "--left": Math.min(1, table.deck / FULL_DECK) }} />
      )}
      <span class="piles-count">
        <span>
          {before} <b>{count}</b>
        </span>{" "}
        {after}
      </span>
      <span class="piles-found" data-found={found}>
        <span aria-hidden="true">
          {Array.from({ length: table.witchCards }, (_, card) => (
            <span key={card} class={card < found ? "mini-tryal witch up" : "mini-tryal"}>
              <Emblem name="witch" />
            </span>
          ))}
        </span>
        <span class="unseen">{names.tryal.witch}: </span>
        {text.found(found, table.witchCards)}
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

const asStyle = (name: string, [x, y]: Point): Record<string, number> => ({ [`--${name}-x`]: x, [`--${name}-y`]: y });

/** The seats in turn order round the table. It knows nothing but what it is given, so the replay draws it too. */
export function Board(props: BoardProps): JSX.Element {
  const { table, cast, extrasOf } = props;
  const players = table.seats.length;
  const size = { ...asStyle("narrow-size", narrowSize(players)), ...asStyle("wide-size", wideSize(players)) };
  return (
    <div class="board" data-phase={table.phase} style={size}>
      <div class="board-top">
        <Piles {...props} />
        <ol class="board-seats" aria-label={text.seats}>
          {table.seats.map((_, seat) => {
            const place = (seat - (cast.you ?? 0) + players) % players;
            const at = {
              ...asStyle("narrow", narrowPlace(place, players)),
              ...asStyle("wide", widePlace(place, players)),
            };
            return (
              <li key={seat} style={at}>
                <Seat table={table} cast={cast} index={seat} {...extrasOf?.(seat)} />
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
