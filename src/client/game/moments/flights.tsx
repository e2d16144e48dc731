// Cards that cross the table. They hold nothing up.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LoggedEvent } from "../../../protocol/events.ts";
import { partnersIn } from "../../../record/claims.ts";
import { PlayingCard, TryalCard } from "../../ui/card.tsx";

const FLIGHT_MS = 650;
const PASS_MS = 2200;
const DECK = '[data-part="deck"]';
const HAND = '[data-part="hand"]';
const seatAt = (seat: number): string => `[data-seat="${seat}"]`;

function centreOf(selector: string): string | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`;
}

interface FlightProps {
  /** Selectors of the places that it passes, in order. */
  path: string[];
  ms?: number;
  delay?: number;
  children: ComponentChildren;
}

function Flight({ path, ms = FLIGHT_MS, delay = 0, children }: FlightProps): JSX.Element {
  const card = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const translate = path.flatMap((place) => centreOf(place) ?? []);
    if (translate.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    card.current?.animate(
      { translate, opacity: [0.4, 1, 1, 1, 1, 0], scale: [0.7, 1.1, 1, 0.5], rotate: ["-8deg", "6deg"] },
      { duration: ms, delay, easing: "ease-in-out" },
    );
  }, []);
  return (
    <span ref={card} class="flight">
      {children}
    </span>
  );
}

function flightsOf(event: LoggedEvent, you: number | null): FlightProps[] {
  const handOf = (seat: number): string => (seat === you && document.querySelector(HAND) ? HAND : seatAt(seat));
  const back = <TryalCard tryal={null} />;
  switch (event.type) {
    case "played": {
      const seats = event.to === undefined ? [event.target] : [event.target, event.to];
      const path = [handOf(event.seat), ...seats.map(seatAt)];
      return [{ path, ms: FLIGHT_MS * seats.length, children: <PlayingCard card={event.card} /> }];
    }
    case "drew":
      return Array.from({ length: event.count }, (_, card) => ({
        path: [DECK, handOf(event.seat)],
        delay: card * 120,
        children: <span class="card deck-back" />,
      }));
    case "conspiracy":
      return event.seats.flatMap((seat) => {
        const to = partnersIn(event, seat)?.to;
        const path = to === undefined ? [seatAt(seat), DECK, seatAt(seat)] : [seatAt(seat), seatAt(to)];
        return { path, ms: PASS_MS, children: back };
      });
    default:
      return [];
  }
}

export function Flights({ events, you }: { events: LoggedEvent[]; you: number | null }): JSX.Element {
  return (
    <div class="flights" aria-hidden="true">
      {events.flatMap((event) =>
        flightsOf(event, you).map((flight, place) => <Flight key={`${event.n} ${place}`} {...flight} />),
      )}
    </div>
  );
}
