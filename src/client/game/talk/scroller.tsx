import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { talk } from "#text/talk.ts";
import { useAttempt } from "../../api/attempt.ts";
import { Button } from "../../ui/button.tsx";
import type { Game } from "../use-game.ts";

/** How near its end it must be scrolled to follow new lines. */
const FOLLOW_PX = 60;

interface ScrollerProps {
  game: Game;
  label: string;
  lines: ComponentChildren[];
}

/** Lines, oldest first. It opens at the one marked `.log-unread`, or else at the end. */
export function Scroller({ game: { readOlderEvents, events }, label, lines }: ScrollerProps): JSX.Element {
  const [attempt, busy] = useAttempt();
  const scroller = useRef<HTMLElement>(null);
  const fromEnd = useRef(0);
  const opened = useRef(false);

  function keepPlace(): void {
    const log = scroller.current;
    if (!log || log.clientHeight === 0) return;
    const unread = opened.current ? null : log.querySelector<HTMLElement>(".log-unread");
    if (unread) fromEnd.current = Math.max(0, log.scrollHeight - log.clientHeight - unread.offsetTop);
    opened.current = lines.length > 0 || opened.current;
    log.scrollTop = log.scrollHeight - log.clientHeight - fromEnd.current;
  }
  const newest = useRef(keepPlace);
  newest.current = keepPlace;
  // Older lines arrive above what is being read, and newer ones move it only for a reader who is at the end.
  useLayoutEffect(keepPlace, [events[0]?.n]);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(() => fromEnd.current < FOLLOW_PX && newest.current());
    for (const part of [scroller.current, scroller.current?.lastElementChild]) if (part) resizing.observe(part);
    return () => resizing.disconnect();
  }, []);

  return (
    <section
      ref={scroller}
      class="log"
      aria-label={label}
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
      {lines.length === 0 && <p class="hint">{talk.empty}</p>}
      <ol class="log-lines">{lines}</ol>
    </section>
  );
}
