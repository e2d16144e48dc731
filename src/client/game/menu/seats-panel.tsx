import type { JSX } from "preact";
import { dock } from "#text/dock.ts";
import { menu } from "#text/menu.ts";
import { votes } from "#text/votes.ts";
import { nameAt } from "../../../text/cast.ts";
import { Invite } from "../../invite/invite.tsx";
import { Deed, hasVoice, type PanelProps, propose } from "./propose.tsx";

/** Stepping away, giving a seat up, and finding a newcomer for one that the bot plays. */
export function SeatsPanel(props: PanelProps): JSX.Element {
  const { view, cast, call } = props.game;
  const { you, seats, motions } = view;
  const offers = you?.offers ?? [];
  const be = (presence: "here" | "away" | "left") => (): Promise<void> =>
    call("presence", { presence }).then(props.onDone);
  const underway = (seat: number): boolean =>
    offers.some((offer) => offer.seat === seat) ||
    motions.some(({ proposal }) => proposal.type === "offer" && proposal.seat === seat);
  const vacant = seats.flatMap(({ alive, absent }, seat) =>
    alive && absent && seat !== cast.you && !underway(seat) ? seat : [],
  );

  return (
    <>
      {cast.you !== null && seats[cast.you]?.alive && (
        <>
          <h3>{menu.yourSeat}</h3>
          <p class="hint">{menu.awayExplained}</p>
          {you?.absent ? (
            <Deed name="here" emblem="person" label={dock.takeBack} work={be("here")} />
          ) : (
            <Deed name="away" emblem="bot" label={menu.away} work={be("away")} />
          )}
          {you?.absent !== "left" && (
            <Deed name="leave" emblem="leave" label={menu.giveUp} warning={menu.giveUpWarning} work={be("left")} />
          )}
        </>
      )}
      <h3>{menu.newcomers}</h3>
      <p class="hint">{menu.offerExplained}</p>
      {hasVoice(view) &&
        vacant.map((seat) => (
          <Deed
            key={seat}
            name="offer"
            emblem="vote"
            label={menu.offer(nameAt(cast, seat))}
            warning={votes.cheatWarning}
            work={() => propose(props, { type: "offer", seat })}
          />
        ))}
      {offers.map(({ seat, url }) => (
        <div key={seat} class="stack" data-part="offer">
          <p class="notice">{menu.offerLink(nameAt(cast, seat))}</p>
          <Invite url={url} />
        </div>
      ))}
      {hasVoice(view) && !you?.host && (
        <>
          <h3>{menu.host}</h3>
          <Deed name="host" emblem="host" label={menu.askToHost} work={() => propose(props, { type: "host" })} />
        </>
      )}
    </>
  );
}
