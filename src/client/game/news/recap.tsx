import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { story } from "#text/story.ts";
import { ui } from "#text/ui.ts";
import { digest } from "../../../text/digest.ts";
import { IconButton } from "../../ui/button.tsx";
import { eventsIn, type Missed } from "../seen.ts";
import type { Game } from "../use-game.ts";

const RECAP_LINES = 5;

interface RecapProps {
  game: Game;
  missed: Missed;
  dismissed?: boolean;
}

/** "Since you last looked". It makes way once the player starts on an answer. */
export function Recap({ game, missed, dismissed }: RecapProps): JSX.Element | null {
  const [closed, setClosed] = useState<Missed | null>(null);
  const answering = `${game.view.prompt?.id}${Boolean(game.view.prompt?.answer)}`;
  const asked = game.view.prompt !== null;
  useEffect(() => {
    if (dismissed) setClosed(missed);
  }, [dismissed]);
  useEffect(() => (asked ? () => setClosed(missed) : undefined), [answering]);

  const events = eventsIn(missed, game);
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
