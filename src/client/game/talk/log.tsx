import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { story } from "#text/story.ts";
import { talk } from "#text/talk.ts";
import { colourOf } from "../../../protocol/cards.ts";
import type { LoggedEvent } from "../../../protocol/events.ts";
import { nameAt } from "../../../text/cast.ts";
import { isPublic, narrate } from "../../../text/narrate.ts";
import { useAttempt } from "../../api/attempt.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import type { EmblemName } from "../../ui/emblems.ts";
import { localTime } from "../local-time.ts";
import type { Game } from "../use-game.ts";

const EMBLEMS: Partial<Record<LoggedEvent["type"], EmblemName>> = {
  dawn: "dawn",
  morning: "dawn",
  "cat-given": "black-cat",
  "turn-skipped": "stocks",
  "turn-missed": "hourglass",
  drew: "draw",
  discarded: "discard",
  died: "grave",
  message: "grave",
  conspiracy: "conspiracy",
  gavel: "gavel",
  "night-pick": "dagger",
  scried: "tituba",
  proposed: "vote",
  decided: "vote",
  paused: "pause",
  resumed: "play",
  "stand-in": "bot",
  joined: "person",
  left: "leave",
};
const WEIGHTY: LoggedEvent["type"][] = ["revealed", "died", "drew-black", "night-pick", "over", "message"];

function emblemOf(event: LoggedEvent): EmblemName {
  if (!isPublic(event)) return "secret";
  if (event.type === "revealed") return event.tryal;
  return "card" in event ? event.card : (EMBLEMS[event.type] ?? "candle");
}

/** The text as text, with the names that it mentions picked out. */
function withMentions(text: string, mentions: string[]): ComponentChildren {
  if (mentions.length === 0) return text;
  const escaped = mentions
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text
    .split(new RegExp(`(@(?:${escaped.join("|")}))`, "i"))
    .map((part, place) => (place % 2 ? <b key={place}>{part}</b> : part));
}

function Line({ game, event }: { game: Game; event: LoggedEvent }): JSX.Element {
  const when = <time>{localTime(event.at, game.now())}</time>;
  const reader = game.view.you?.name ?? "";
  const bubble = (name: string, words: ComponentChildren, mentioned = false): JSX.Element => (
    <li class={`log-said ${name === reader ? "own" : ""} ${mentioned ? "mentioned" : ""}`}>
      <span>
        <bdi>{name}</bdi> {when}
      </span>
      <p dir="auto">{words}</p>
    </li>
  );
  if (event.type === "remark") return bubble(nameAt(game.cast, event.seat), story.remark(event, game.cast));
  if (event.type === "message" && event.channel !== "last-words") {
    return bubble(event.name, withMentions(event.text, event.mentions), event.mentions.includes(reader));
  }
  const sentence = narrate(story.narration, event, game.cast);
  if (event.type === "turn") {
    return (
      <li class="log-turn">
        {sentence} {when}
      </li>
    );
  }
  return (
    <li
      class={`log-event ${"card" in event ? colourOf(event.card) : ""} ${WEIGHTY.includes(event.type) ? "weighty" : ""}`}
    >
      <Emblem name={emblemOf(event)} />
      <span>{sentence}</span>
    </li>
  );
}

/** How near its end the log must be scrolled to follow new lines. */
const FOLLOW_PX = 60;

export function Log({
  game,
  events,
  unreadAfter = Infinity,
}: {
  game: Game;
  events: LoggedEvent[];
  unreadAfter?: number;
}): JSX.Element {
  const [attempt, busy] = useAttempt();
  const scroller = useRef<HTMLElement>(null);
  const fromEnd = useRef(0);
  const openedAt = useRef(game.view.cursor).current;
  const { readOlderEvents, view } = game;
  const firstUnread = events.find(
    (event) =>
      event.type === "message" && event.n > unreadAfter && event.n <= openedAt && event.name !== view.you?.name,
  );

  function keepPlace(): void {
    const log = scroller.current;
    if (log) log.scrollTop = log.scrollHeight - log.clientHeight - fromEnd.current;
  }
  // Older lines arrive above what is being read, and newer ones move it only for a reader who is at the end.
  useLayoutEffect(keepPlace, [events[0]?.n]);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(() => fromEnd.current < FOLLOW_PX && keepPlace());
    for (const part of [scroller.current, scroller.current?.lastElementChild]) if (part) resizing.observe(part);
    return () => resizing.disconnect();
  }, []);

  return (
    <section
      ref={scroller}
      class="log"
      aria-label={talk.log}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        fromEnd.current = log.scrollHeight - log.clientHeight - log.scrollTop;
      }}
    >
      {readOlderEvents && (
        <Button kind="quiet" data-action="older" busy={busy} onClick={() => attempt(readOlderEvents)}>
          {talk.older}
        </Button>
      )}
      {events.length === 0 && <p class="hint">{talk.empty}</p>}
      <ol class="log-lines">
        {events.map((event) => (
          <Fragment key={event.n}>
            {event === firstUnread && <li class="log-unread">{talk.unread}</li>}
            <Line game={game} event={event} />
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
