import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dock } from "#text/dock.ts";
import { names } from "#text/names.ts";
import { ui } from "#text/ui.ts";
import type { Forecast, Play, PlayOption } from "../../../protocol/actions.ts";
import { type Card, colourOf } from "../../../protocol/cards.ts";
import { forecastFor } from "../../../protocol/options.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { toast } from "../../ui/toast.tsx";
import { type Target, useAim } from "../aim.ts";
import type { Game } from "../use-game.ts";
import { type Draft, nextPart, playsFor } from "./play-draft.ts";
import { Hand, Tray } from "./tray.tsx";

const CardCount = lazy(async () => (await import("../commentary.tsx")).CardCount);
const CardText = lazy(async () => (await import("../commentary.tsx")).CardText, "unseen");

export interface Playing {
  options: PlayOption[];
  forecasts: Forecast[];
  /** Each seat's points, where plays that are only planned have changed them. */
  points?: Record<number, number>;
  confirm: string;
  /** What to know before confirming. */
  caveat?: string | false;
  busy: boolean;
  onPlay(play: Play, times: number): void;
  /** The way to stop playing, which a card that stays picked up must not hide. */
  finish?: ComponentChildren;
}

interface PlayPickerProps {
  game: Game;
  hand?: Card[];
  /** How cards are played, or why none can be now. */
  playing: Playing | string;
  /** What the tray shows while no card is picked up. */
  guide: ComponentChildren;
  aside?: ComponentChildren;
  actions?: ComponentChildren;
}

function whyNotOn({ view, cast }: Game, card: Card, seat: number): string {
  if (seat === cast.you) return dock.why.yourself;
  if (!view.seats[seat]?.alive) return dock.why.dead;
  return colourOf(card) === "red" ? dock.why.piety : dock.why.nothingThere;
}

/** The cards that have come to the hand since the player's last turn began. In a pile they would go unnoticed. */
function freshCards({ events, cast }: Game): Card[] {
  const began = events.findLastIndex((event) => event.type === "turn" && event.seat === cast.you);
  return began < 0 ? [] : events.slice(began).flatMap((event) => (event.type === "received" ? event.cards : []));
}

/** The hand: tap a card, tap its target on the board, read what it will do, and confirm. */
export function PlayPicker({
  game,
  hand = game.view.you?.hand ?? [],
  playing,
  guide,
  aside,
  actions,
}: PlayPickerProps): JSX.Element {
  const [lifted, setDraft] = useState<Draft | null>(null);
  const live = typeof playing === "string" ? null : playing;
  const { options = [], forecasts = [] } = live ?? {};
  const draft = lifted && hand.includes(lifted.card) ? lifted : null;
  const plays = draft ? playsFor(options, draft) : [];
  const part = draft && nextPart(plays, draft);
  const whole = part ? undefined : plays[0];
  const times = draft?.several?.times ?? 1;
  const held = hand.filter((card) => card === draft?.card).length;
  // After a play the card stays picked up while there are more of it, but its target must be tapped again.
  // Not `useEffect`, which runs a frame later and would undo a tap that came in between.
  useLayoutEffect(() => setDraft(draft && { card: draft.card, as: draft.as }), [hand.length]);

  // A finished draft still takes taps, which change its last seat.
  const field = draft?.target !== undefined && plays.some(({ to }) => to !== undefined) ? "to" : "target";
  const base = draft && { card: draft.card, as: draft.as, target: field === "to" ? draft.target : undefined };
  const seats = new Set(base ? playsFor(options, base).flatMap((play) => play[field] ?? []) : []);
  const effectOf = (play: Draft): Pick<Target, "tag" | "reveals"> & Pick<Forecast, "twist"> => {
    const forecast = forecastFor(forecasts, play);
    if (!forecast) return {};
    const seat = forecast.to ?? forecast.target;
    const before = live?.points?.[seat] ?? game.view.seats[seat]?.points;
    const { points, reveal, twist } = { ...forecast, ...(seat === draft?.target && draft.several) };
    return { tag: twist && points === before ? undefined : `${before} → ${points}`, reveals: reveal, twist };
  };
  useAim(
    base && draft && seats.size > 0
      ? {
          targets: [...seats].map((seat): Target => ({ seat, ...effectOf({ ...base, [field]: seat }) })),
          chosen: [draft.target, draft.to].flatMap((seat, place) =>
            seat === undefined ? [] : { seat, emblem: place === 0 ? draft.card : "check" },
          ),
          begun: true,
          onSeat(seat): void {
            if (seats.has(seat)) setDraft({ ...base, [field]: seat });
            else if (seat === draft.target) setDraft({ ...base, target: undefined });
            else toast(whyNotOn(game, draft.card, seat));
          },
        }
      : null,
  );

  function lift(card: Card): void {
    setDraft(card === draft?.card ? null : { card, as: options.find((option) => option.card === card)?.as });
  }

  function describe({ card, as }: Draft): ComponentChildren {
    if (whole) {
      const { tag, reveals, twist } = effectOf(whole);
      const needsWords = twist || (!tag && colourOf(card) !== "red");
      return (
        <>
          <b>
            {times > 1 && `${times} × `}
            {dock.play(whole, game.cast)}
          </b>{" "}
          {tag && dock.effect(tag, reveals)} {needsWords && <CardText card={card} twist={twist} />} {live?.caveat}
        </>
      );
    }
    if (part === "to" || part === "pick") return <b>{dock.step[part]}</b>;
    const reason = typeof playing === "string" ? playing : (dock.unplayable[card] ?? dock.why.allPious);
    return (
      <>
        <CardText card={card} as={as} /> <b>{part ? dock.step.target : reason}</b>
      </>
    );
  }

  function choices(draft: Draft): ComponentChildren {
    if (whole && live) {
      return (
        <Button kind="primary" data-action="confirm" busy={live.busy} onClick={() => live.onPlay(whole, times)}>
          {live.confirm}
        </Button>
      );
    }
    if (draft.target !== undefined) return null;
    const other = options.find(({ card, as }) => card === draft.card && as !== draft.as);
    if (!other) return live?.finish;
    return (
      <Button data-action="other-use" onClick={() => setDraft({ card: draft.card, as: other.as })}>
        {dock.useAs(names.card[other.as ?? other.card])}
      </Button>
    );
  }

  const putDown = (
    <IconButton kind="plain" emblem="close" label={ui.cancel} data-action="cancel" onClick={() => setDraft(null)} />
  );
  return (
    <Tray
      guide={draft ? describe(draft) : guide}
      aside={!draft && aside}
      actions={
        draft && live ? (
          <>
            {putDown}
            {choices(draft)}
          </>
        ) : (
          actions
        )
      }
    >
      {draft && part === "pick" ? (
        <Hand
          label={dock.step.pick}
          cards={plays.flatMap(({ pick }) => pick ?? [])}
          onTap={(pick) => setDraft({ ...draft, pick })}
        />
      ) : whole && held > 1 && (whole.card === "accusation" || whole.card === "evidence") ? (
        <CardCount
          view={game.view}
          play={whole}
          held={held}
          points={live?.points?.[whole.target]}
          times={times}
          onChange={(several) => setDraft({ ...whole, several })}
        />
      ) : (
        <Hand
          cards={hand}
          playable={live && options.map(({ card }) => card)}
          fresh={freshCards(game)}
          selected={draft?.card}
          onTap={lift}
        />
      )}
    </Tray>
  );
}
