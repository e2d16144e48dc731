import type { JSX } from "preact";
import { names } from "#text/names.ts";
import { table as text } from "#text/table.ts";
import { isRedInFront, type Tryal } from "../../../protocol/cards.ts";
import type { Table, TableSeat } from "../../../protocol/table.ts";
import { type Cast, nameAt, tally } from "../../../text/cast.ts";
import { Emblem } from "../../ui/emblem.tsx";
import type { EmblemName } from "../../ui/emblems.ts";
import type { Target } from "../aim.ts";

export interface Badge {
  emblem: EmblemName;
  label: string;
}

/** What a game in play adds to a seat. */
export interface SeatExtras {
  bot?: boolean;
  badges?: Badge[];
  /** The face-down row, for its owner's eyes. */
  tryals?: Tryal[];
  /** While seats are being chosen: this one as a target, or null if it is none. */
  target?: Target | null;
  chosen?: EmblemName[];
  onTap?(): void;
}

function MiniTryal({ tryal, down }: { tryal?: Tryal; down?: boolean }): JSX.Element {
  return <span class={`mini-tryal ${tryal ?? ""} ${down ? "down" : "up"}`}>{tryal && <Emblem name={tryal} />}</span>;
}

/** All that the tile shows, in words. */
function describe(seat: TableSeat, faceDown: Tryal[] | null): string[] {
  const listed = (tryals: Tryal[]): string => tryals.map((tryal) => names.tryal[tryal]).join(", ");
  return [
    seat.character && names.character[seat.character],
    seat.ability && text.ability[seat.ability],
    !seat.alive && text.dead,
    seat.team && names.team[seat.team],
    seat.alive && `${text.faceDown(seat.hidden)} ${listed(faceDown ?? [])}`,
    seat.revealed.length > 0 && `${text.faceUp}: ${listed(seat.revealed)}`,
    seat.alive && text.points(seat.points, seat.limit),
    ...seat.front.map((card) => !isRedInFront(card) && names.card[card]),
    seat.alive && text.inHand(seat.hand),
  ].flatMap((part) => part || []);
}

export function Seat({
  table,
  cast,
  index,
  ...extras
}: { table: Table; cast: Cast; index: number } & SeatExtras): JSX.Element | null {
  const seat = table.seats[index];
  if (!seat) return null;
  const { bot, target, chosen = [], onTap } = extras;
  const name = nameAt(cast, index);
  const faceDown = extras.tryals ?? seat.tryals;
  const active = table.phase === "turn" && table.turn === index;
  const badges = [...(extras.badges ?? [])];
  if (table.gavel === index) badges.push({ emblem: "gavel", label: text.gavel });
  if (seat.alive && seat.team === "witches") badges.push({ emblem: "witches", label: "" });
  const states = {
    you: cast.you === index,
    active,
    dead: !seat.alive,
    target,
    dimmed: target === null,
    chosen: chosen[0],
  };
  const spoken = [name, states.you && text.you, bot && text.bot, active && text.turnOf(name), target?.tag];
  const Tag = onTap ? "button" : "div";

  return (
    <Tag
      class={`seat ${Object.entries(states)
        .flatMap(([state, on]) => (on ? `is-${state}` : []))
        .join(" ")}`}
      data-seat={index}
      aria-pressed={target ? chosen.length > 0 : undefined}
      onClick={onTap}
    >
      <span class="unseen">
        {[...spoken, ...describe(seat, faceDown), ...badges.map(({ label }) => label)].filter(Boolean).join(", ")}
      </span>
      <span class="seat-face" aria-hidden="true">
        <span class="seat-portrait">
          <Emblem name={seat.alive ? (seat.character ?? "person") : "grave"} />
          {bot && <Emblem name="bot" />}
        </span>
        <b class="seat-name">{name}</b>
        <span class="seat-ability">
          {seat.alive ? seat.ability && text.ability[seat.ability] : seat.team && text.diedAs[seat.team]}
        </span>
        <span class="seat-tryals">
          {Array.from({ length: seat.hidden }, (_, place) => (
            <MiniTryal key={place} tryal={faceDown?.[place]} down />
          ))}
          {seat.revealed.map((tryal, place) => (
            <MiniTryal key={`up${place}`} tryal={tryal} />
          ))}
          {seat.alive && (
            <span class="seat-hand">
              <Emblem name="hand" />
              {seat.hand}
            </span>
          )}
        </span>
        {seat.alive && (
          <span class="seat-front">
            <span
              class="seat-points"
              style={{ "--points": seat.points, "--limit": seat.limit }}
              data-points={seat.points}
            >
              {seat.points}/{seat.limit}
            </span>
            {tally(seat.front.filter((card) => !isRedInFront(card))).map(([card, count]) => (
              <span key={card} class={`seat-token ${card === "stocks" ? "green" : "blue"}`}>
                <Emblem name={card} />
                {count > 1 && count}
              </span>
            ))}
          </span>
        )}
        <span class="seat-badges">
          {badges.map(({ emblem }) => (
            <span key={emblem} class={`seat-badge badge-${emblem}`}>
              <Emblem name={emblem} />
            </span>
          ))}
          {chosen.map((emblem) => (
            <span key={`chosen ${emblem}`} class="seat-badge badge-chosen">
              <Emblem name={emblem} />
            </span>
          ))}
        </span>
        {target?.tag && <span class={target.reveals ? "seat-forecast reveals" : "seat-forecast"}>{target.tag}</span>}
      </span>
    </Tag>
  );
}
