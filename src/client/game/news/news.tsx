import type { JSX } from "preact";
import { story } from "#text/story.ts";
import type { LoggedEvent } from "../../../protocol/events.ts";
import { narrate } from "../../../text/narrate.ts";
import type { Game } from "../use-game.ts";
import { isNews } from "./is-news.ts";

/** These follow on the heels of what matters, and must not take its line. */
const ROUTINE: LoggedEvent["type"][] = ["turn", "characters", "discarded", "inherited", "morning"];
/** Of the things that one move sets off, these are the news, the greatest first. */
const HEADLINES: LoggedEvent["type"][] = ["over", "died", "night-pick", "revealed", "conspiracy"];

function latestNews(events: LoggedEvent[]): LoggedEvent | undefined {
  const news = events.filter((event) => isNews(event) && !ROUTINE.includes(event.type));
  const last = news.at(-1);
  const together = news.filter(({ at }) => at === last?.at);
  return HEADLINES.map((type) => together.findLast((event) => event.type === type)).find(Boolean) ?? last;
}

interface NewsProps {
  game: Game;
  fresh: LoggedEvent[];
  onOpen(event: LoggedEvent): void;
}

/** The last thing that happened, in one line, and everything new for a screen reader. */
export function News({ game, fresh, onOpen }: NewsProps): JSX.Element {
  const tell = (event: LoggedEvent): string => narrate(story.narration, event, game.cast);
  const last = latestNews(game.events);
  return (
    <>
      <p class="unseen" aria-live="polite">
        {fresh.map(tell).join(" ")}
      </p>
      {last && (
        <button type="button" key={tell(last)} onClick={() => onOpen(last)}>
          <span>{tell(last)}</span>
        </button>
      )}
    </>
  );
}
