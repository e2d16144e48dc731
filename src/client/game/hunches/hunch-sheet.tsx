// Naming the witches. The names are drawn only while the player is asking for them, as a role is.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { hunches } from "#text/hunches.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { toastFailure } from "../../api/action.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { SheetHandle } from "../../ui/sheet-stack.ts";
import { Name } from "../evidence/name.tsx";
import type { Game } from "../use-game.ts";

interface Hunch {
  /** The living among those named, since the dead score nothing and would only take up a place. */
  seats: number[];
  isFull: boolean;
  toggle(seat: number): void;
}

/** Each tap shows at once and is sent in its turn, so none is lost to the one before. A failure takes it back. */
export function useHunch({ view, call }: Game): Hunch {
  const [unsent, setUnsent] = useState<number[] | null>(null);
  const newest = useRef(unsent);
  const seats = (unsent ?? view.you?.hunch ?? []).filter((seat) => view.seats[seat]?.alive);
  function toggle(seat: number): void {
    const wanted = seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat];
    newest.current = wanted;
    setUnsent(wanted);
    call("hunch", { seats: wanted })
      .catch(toastFailure)
      .finally(() => newest.current === wanted && setUnsent(null));
  }
  return { seats, isFull: seats.length >= LIMITS.hunchSeats, toggle };
}

export function HunchSheet({ game, handle }: { game: Game; handle: SheetHandle }): JSX.Element {
  const { view, cast } = game;
  const { seats, isFull, toggle } = useHunch(game);
  const others = view.seats.flatMap(({ alive }, seat) => (alive && seat !== cast.you ? seat : []));
  return (
    <Sheet title={hunches.title} class="hunch-sheet" handle={handle}>
      <p>{hunches.sealed}</p>
      <div class="hunch-names">
        {others.map((seat) => (
          <Button
            key={seat}
            data-hunch={seat}
            emblem={seats.includes(seat) ? "hunch" : undefined}
            aria-pressed={seats.includes(seat)}
            disabled={isFull && !seats.includes(seat)}
            onClick={() => toggle(seat)}
          >
            <Name cast={cast} seat={seat} />
          </Button>
        ))}
      </div>
      <p class="hint">{hunches.scoring}</p>
      <Button kind="primary" data-action="hunch-done" onClick={handle.close}>
        {hunches.done}
      </Button>
    </Sheet>
  );
}
