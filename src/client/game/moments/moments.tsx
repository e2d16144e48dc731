// The big events, shown one after another over the table. They hold nothing up, and any tap ends them.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { story } from "#text/story.ts";
import type { LoggedEvent } from "../../../protocol/events.ts";
import type { Cast } from "../../../text/cast.ts";
import { narrate } from "../../../text/narrate.ts";
import { PlayingCard, TryalCard } from "../../ui/card.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { useListener } from "../listen.ts";

const MOMENT_MS = 2200;
const FLIGHT_MS = 750;
/** When bots play fast, the oldest moments are dropped, so that the show never lags far behind the table. */
const MOST_WAITING = 4;

function centreOf(seat: number): string | undefined {
  const box = document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  return box && `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`;
}

/** A card that crosses the table from one seat to another. */
function Flight({
  from,
  to,
  slow,
  children,
}: {
  from: number;
  to: number;
  slow?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const card = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const translate = [centreOf(from), centreOf(to)].flatMap((centre) => centre ?? []);
    if (translate.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    card.current?.animate(
      { translate, opacity: [0, 1, 1, 1, 1, 0], scale: [0.5, 1, 1, 0.5] },
      { duration: slow ? MOMENT_MS * 0.8 : FLIGHT_MS, easing: "ease-in-out" },
    );
  }, []);
  return (
    <span ref={card} class="flight">
      {children}
    </span>
  );
}

function pictureOf(event: LoggedEvent): JSX.Element | null {
  switch (event.type) {
    case "revealed":
      return (
        <span class="moment-flip">
          <TryalCard tryal={null} />
          <TryalCard tryal={event.tryal} />
        </span>
      );
    case "died":
      return <Emblem name="grave" />;
    case "drew-black":
      return event.card === "night" ? <Emblem name="night" /> : <PlayingCard card="conspiracy" />;
    case "conspiracy":
      return <Emblem name="conspiracy" />;
    case "night-pick":
      return <Emblem name="dagger" />;
    case "cat-given":
      return <PlayingCard card="black-cat" />;
    default:
      return null;
  }
}

export function Moments({ events, cast }: { events: LoggedEvent[]; cast: Cast }): JSX.Element {
  const [queue, setQueue] = useState<LoggedEvent[]>([]);
  const [current] = queue;
  useEffect(() => {
    setQueue(([shown, ...waiting]) => [
      ...(shown ? [shown] : []),
      ...[...waiting, ...events.filter(pictureOf)].slice(-MOST_WAITING),
    ]);
  }, [events]);
  useEffect(() => {
    const timer = current && setTimeout(() => setQueue((shown) => shown.slice(1)), MOMENT_MS);
    return () => clearTimeout(timer);
  }, [current]);
  useListener(["click"], () => setQueue([]));

  return (
    <div class="moments" aria-hidden="true">
      {events.map(
        (event) =>
          event.type === "played" && (
            <Flight key={event.n} from={event.seat} to={event.target}>
              <PlayingCard card={event.card} />
            </Flight>
          ),
      )}
      {current && (
        <div
          key={current.n}
          class="moment"
          data-moment={current.type === "drew-black" ? `drew-${current.card}` : current.type}
        >
          <div class="moment-picture">{pictureOf(current)}</div>
          <p>{narrate(story.narration, current, cast)}</p>
        </div>
      )}
      {current?.type === "conspiracy" &&
        current.seats.map((seat, place, seats) => (
          <Flight key={`${current.n} ${seat}`} from={seats[(place + 1) % seats.length] ?? seat} to={seat} slow>
            <TryalCard tryal={null} />
          </Flight>
        ))}
    </div>
  );
}
