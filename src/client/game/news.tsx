import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { story } from "#text/story.ts";
import { ui } from "#text/ui.ts";
import type { LoggedEvent } from "../../protocol/events.ts";
import { digest } from "../../text/digest.ts";
import { isPublic, narrate } from "../../text/narrate.ts";
import { IconButton } from "../ui/button.tsx";
import type { Missed } from "./seen.ts";
import type { Game } from "./use-game.ts";

const RECAP_LINES = 5;
const FRESH_MS = 10_000;
/** These follow on the heels of what matters, and must not take its line. */
const ROUTINE: LoggedEvent["type"][] = ["turn", "characters", "discarded", "inherited", "morning"];

export const isNews = (event: LoggedEvent): boolean => isPublic(event) && !event.late;

/** "Since you last looked". It makes way once the player starts on an answer. */
export function Recap({
  game,
  missed,
  dismissed,
}: {
  game: Game;
  missed: Missed;
  dismissed?: boolean;
}): JSX.Element | null {
  const [closed, setClosed] = useState<Missed | null>(null);
  const answering = `${game.view.prompt?.id}${Boolean(game.view.prompt?.answer)}`;
  const asked = game.view.prompt !== null;
  useEffect(() => {
    if (dismissed) setClosed(missed);
  }, [dismissed]);
  useEffect(() => (asked ? () => setClosed(missed) : undefined), [answering]);

  const events = game.events.filter(({ n, at }) => n > missed.after && at <= missed.until);
  const lines = digest(story, events, game.cast, RECAP_LINES);
  const onlyTheStart = lines.length === 1 && events.some(({ type }) => type === "started");
  if (closed === missed || lines.length === 0 || onlyTheStart) return null;
  return (
    <section class="recap parchment" aria-labelledby="recap-title">
      <h2 id="recap-title">{story.title}</h2>
      <IconButton emblem="close" label={ui.close} onClick={() => setClosed(missed)} />
      <ul>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** The newest batch of public events that happened before the player's eyes. */
export function useFreshEvents(game: Game): LoggedEvent[] {
  const [fresh, setFresh] = useState<LoggedEvent[]>([]);
  const handled = useRef(game.view.cursor);
  useEffect(() => {
    const arrived = game.events.filter(({ n }) => n > handled.current);
    handled.current = arrived.at(-1)?.n ?? handled.current;
    const news = arrived.filter((event) => isNews(event) && game.now() - event.at < FRESH_MS);
    if (news.length > 0 && !document.hidden) setFresh(news);
  }, [game.events]);
  return fresh;
}

interface NewsProps {
  game: Game;
  fresh: LoggedEvent[];
  hidden: boolean;
  onOpen(): void;
}

/** The last thing that happened, in one line, and everything new for a screen reader. */
export function News({ game, fresh, hidden, onOpen }: NewsProps): JSX.Element {
  const tell = (event: LoggedEvent): string => narrate(story.narration, event, game.cast);
  const last = game.events.findLast((event) => isNews(event) && !ROUTINE.includes(event.type));
  return (
    <div class={hidden ? "unseen" : "news"}>
      <p class="unseen" aria-live="polite">
        {fresh.map(tell).join(" ")}
      </p>
      {!hidden && (
        <button type="button" key={last && tell(last)} hidden={!last} onClick={onOpen}>
          <span>{last && tell(last)}</span>
        </button>
      )}
    </div>
  );
}
