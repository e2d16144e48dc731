import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { moments } from "#text/moments.ts";
import { story } from "#text/story.ts";
import { ui } from "#text/ui.ts";
import { visits } from "#text/visits.ts";
import { traitsOf } from "../../../protocol/event-types.ts";
import { digest, isTownMessage } from "../../../text/digest.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { eventsIn, type Missed } from "../seen.ts";
import type { Game } from "../use-game.ts";
import { Hint } from "./hint.tsx";

const RECAP_LINES = 5;

const Lines = ({ lines }: { lines: string[] }): JSX.Element => (
  <ul>
    {lines.map((line, place) => (
      <li key={place}>{line}</li>
    ))}
  </ul>
);

/** The story on the curtain. It stops short of the first surprise until it is asked to go on, so that Watch is still worth it. */
export function MissedStory({ game, missed }: { game: Game; missed: Missed }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const events = eventsIn(missed, game);
  const surprise = events.findIndex((event) => traitsOf(event).moment === "suspense");
  const told = events.filter((event, place) => isWhole || place < surprise || isTownMessage(event));
  const first = events[surprise];
  const teaser = first?.type === "revealed" ? moments.turning(first, game.cast) : moments.coming;
  const lines = digest(story, told, game.cast, isWhole ? 2 * RECAP_LINES : RECAP_LINES - 1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="missed-story parchment stack" aria-live="polite" tabIndex={0}>
      <Lines lines={isWhole ? lines : [...lines, teaser]} />
      {!isWhole && (
        <Button data-action="outcome" onClick={() => setWhole(true)}>
          {visits.outcome}
        </Button>
      )}
    </div>
  );
}

interface RecapProps {
  game: Game;
  /** Null once the curtain has told it. */
  missed: Missed | null;
  dismissed?: boolean;
}

/** "Since you last looked". It makes way once the player starts on an answer, and a hint may then have its place. */
export function Recap({ game, missed, dismissed }: RecapProps): JSX.Element {
  const [closed, setClosed] = useState<Missed | null>(null);
  const answering = `${game.view.prompt?.id}${Boolean(game.view.prompt?.answer)}`;
  const asked = game.view.prompt !== null;
  useEffect(() => {
    if (dismissed) setClosed(missed);
  }, [dismissed]);
  useEffect(() => (asked ? () => setClosed(missed) : undefined), [answering]);

  const events = missed ? eventsIn(missed, game) : [];
  const lines = digest(story, events, game.cast, RECAP_LINES);
  const onlyTheStart = lines.length === 1 && events.some(({ type }) => type === "started");
  if (closed === missed || lines.length === 0 || onlyTheStart) return <Hint game={game} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="recap parchment" aria-labelledby="recap-title" tabIndex={0}>
      <h2 id="recap-title">{story.title}</h2>
      <IconButton emblem="close" label={ui.close} onClick={() => setClosed(missed)} />
      <Lines lines={lines} />
    </section>
  );
}
