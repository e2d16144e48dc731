// What the reader alone knows and thinks of a seat.
import type { JSX } from "preact";
import { details } from "#text/details.ts";
import { dock } from "#text/dock.ts";
import { hunches } from "#text/hunches.ts";
import { table } from "#text/table.ts";
import { useAction } from "../../api/action.ts";
import { Button } from "../../ui/button.tsx";
import { useCover } from "../cover.tsx";
import { useHunch } from "../hunches/hunch-sheet.tsx";
import type { Notebook } from "../notes.ts";
import type { SeatProps } from "./record.tsx";

function knowledgeOf({ game: { view, events }, index }: SeatProps): string[] {
  const passes = events
    .flatMap((event) => (event.type === "passed" && event.seat === view.you?.seat ? event : []))
    .flatMap(({ seat, gave, to, got, from }, place) => {
      const known = [
        seat === index && details.known.swapped(gave, got),
        to === index && details.known.gave(gave),
        from === index && details.known.got(got),
      ];
      return known.flatMap((words) => (words ? `${details.conspiracy(place + 1)}: ${words}` : []));
    });
  const peeks = view.you?.peeks.filter(({ target }) => target === index) ?? [];
  return [
    ...(view.you?.allies.includes(index) ? [details.known.ally] : []),
    ...passes,
    ...peeks.map(({ tryal, stale }) => details.known.saw(tryal, stale)),
  ];
}

function InHunch({ game, index }: SeatProps): JSX.Element {
  const { seats, isFull, toggle } = useHunch(game);
  const isNamed = seats.includes(index);
  return (
    <>
      <Button
        emblem="hunch"
        data-hunch={index}
        aria-pressed={isNamed}
        disabled={isFull && !isNamed}
        onClick={() => toggle(index)}
      >
        {hunches.onSeat}
      </Button>
      <p class="hint">{hunches.sealed}</p>
    </>
  );
}

/** From before there were hunches, or from a program. It can only be taken off here. */
function Mark({ index, notebook: { notes, save } }: { index: number; notebook: Notebook }): JSX.Element | null {
  const [act, busy] = useAction();
  const mark = notes?.marks[index];
  if (!mark) return null;
  return (
    <p class="spread">
      {hunches.oldMark(table.mark[mark])}
      <Button
        data-action="unmark"
        busy={busy}
        onClick={() => act(() => save({ marks: notes.marks.with(index, null) }))}
      >
        {hunches.removeMark}
      </Button>
    </p>
  );
}

export function Private(props: SeatProps & { notebook: Notebook }): JSX.Element | null {
  const { view, cast } = props.game;
  const { lifted, lift } = useCover();
  if (!view.you) return null;
  const known = knowledgeOf(props);
  const mayName = cast.you !== null && props.index !== cast.you && view.seats[props.index]?.alive;
  return (
    <section class="details-private" data-part="private">
      <header class="spread">
        <h3>{details.onlyYou}</h3>
        <Button emblem={lifted ? "covered" : "secret"} data-action="uncover" onClick={() => lift(!lifted)}>
          {lifted ? dock.cover : dock.uncover}
        </Button>
      </header>
      {lifted && known.map((words, place) => <p key={place}>{words}</p>)}
      {lifted && known.length === 0 && <p class="hint">{details.known.nothing}</p>}
      {lifted && <Mark {...props} />}
      {lifted && mayName && <InHunch {...props} />}
    </section>
  );
}
