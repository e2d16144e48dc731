import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { story } from "#text/story.ts";
import { talk } from "#text/talk.ts";
import { turns } from "#text/turns.ts";
import type { LoggedEvent } from "../../../protocol/events.ts";
import { isPublic, seatsConcerned } from "../../../text/narrate.ts";
import { inTurns, turnLine } from "../../../text/turns.ts";
import { useCover } from "../cover.tsx";
import { Ring } from "../evidence/ring.tsx";
import { localTime } from "../local-time.ts";
import { isSpoken } from "../news/is-news.ts";
import type { Game } from "../use-game.ts";
import { EventLine } from "./event-line.tsx";
import { Scroller } from "./scroller.tsx";

const WEIGHTY: LoggedEvent["type"][] = ["revealed", "died", "conspiracy", "night-pick", "over"];

function Turn({ game, run }: { game: Game; run: LoggedEvent[] }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { cast } = game;
  const line = turnLine(turns, story.narration, run, cast);
  const first = run.find(isPublic);
  if (!line || !first) return null;
  const seat = first.type === "turn" || first.type === "turn-skipped" ? first.seat : undefined;
  return (
    <li class={run.some(({ type }) => WEIGHTY.includes(type)) ? "log-turn weighty" : "log-turn"} data-colour={seat}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span>{line}</span> <time>{localTime(first.at, game.now())}</time>
        </summary>
        {open && (
          <ol class="log-steps">
            {run.map((event) => (
              <Fragment key={event.n}>
                {event.type !== "turn" && <EventLine event={event} cast={cast} />}
                {event.type === "conspiracy" && !event.shuffled && (
                  <li class="log-ring">
                    <Ring pass={event} cast={cast} />
                  </li>
                )}
              </Fragment>
            ))}
          </ol>
        )}
      </details>
    </li>
  );
}

/** The game a turn to a line. Each unfolds, and with the cover lifted also tells what this player alone was told. */
export function Log({ game }: { game: Game }): JSX.Element {
  const { names } = game.cast;
  const { lifted } = useCover();
  const [about, setAbout] = useState(-1);
  const events = game.events.filter((event) => !event.late && !isSpoken(event) && (lifted || isPublic(event)));
  const concerns = (event: LoggedEvent): boolean =>
    event.type !== "conspiracy" && seatsConcerned(event, names).includes(about);
  const lines = inTurns(events)
    .filter((run) => about < 0 || run.some(concerns))
    .map((run) => <Turn key={run.find(isPublic)?.n} game={game} run={run} />);
  return (
    <>
      <Scroller key={about} game={game} label={talk.log} lines={lines} />
      <select aria-label={talk.filter} value={about} onChange={(event) => setAbout(Number(event.currentTarget.value))}>
        <option value={-1}>{talk.everyone}</option>
        {names.map((name, seat) => (
          <option key={name} value={seat}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}
