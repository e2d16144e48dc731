import { useLayoutEffect, useRef } from "preact/hooks";
import { isNews } from "../../protocol/event-types.ts";
import type { LoggedEvent } from "../../protocol/events.ts";
import { pathOf } from "../api/call.ts";
import { now } from "../api/clock.ts";
import { inApp } from "../in-app/current.ts";
import { ACTIVITY, useListener, useRedraw } from "../ui/hooks.ts";
import { remindsSoon } from "./connection/log.ts";
import type { Game } from "./use-game.ts";

/** A report of its own costs the server a request and a written row. One that rides with a move costs neither. */
const REPORT_EVERY_MS = 60_000;
/** How long after their last touch someone still counts as looking. */
const ATTENTION_MS = 15_000;
/** What arrives this soon after coming back happened while the player was away. */
const CATCHING_UP_MS = 4000;

/** An event that arrives later than this is no longer happening. */
const FRESH_MS = 10_000;

export const isFresh = ({ at }: LoggedEvent): boolean => now() - at < FRESH_MS;

/** The events, by number, that happened while the player was not looking. */
export interface Missed {
  after: number;
  /** The server's time at which they came back. */
  until: number;
}

export const eventsIn = ({ after, until }: Missed, { events }: Game): LoggedEvent[] =>
  events.filter(({ n, at }) => n > after && at <= until);

/**
 * Tells the server how far its player has looked, which calls off reminders. So a tab that is merely open, even in
 * plain view, reports nothing: someone must have just opened or touched it. Nor is anything seen before
 * the screen says that it is `showing` it, so what waits behind the curtain is offered again after a reload.
 */
export function useSeen(game: Game): { missed: Missed; showing(upTo: number): void } {
  const { id, cursor, you } = game.view;
  const seen = you?.seen ?? cursor;
  const [, redraw] = useRedraw();
  const marks = useRef({
    missed: { after: seen, until: now() },
    arrived: cursor,
    shown: 0,
    looked: seen,
    reported: seen,
    reportedAt: 0,
    activeAt: Date.now(),
    backAt: Date.now(),
  }).current;

  function comeBack(): void {
    marks.missed = { after: Math.max(marks.looked, seen), until: now() };
  }

  // News that is old when it arrives was missed too, as it is by a phone that lost its signal.
  const news = game.events.filter((event) => event.n > marks.arrived && isNews(event));
  if (news.some((event) => !isFresh(event) && event.at > marks.missed.until)) comeBack();
  marks.arrived = news.at(-1)?.n ?? marks.arrived;

  const isReported = (): boolean => !you || marks.looked <= Math.max(marks.reported, seen);

  function report(): void {
    if (isReported()) return;
    marks.reported = marks.looked;
    marks.reportedAt = Date.now();
    const body = JSON.stringify({ cursor: marks.looked });
    // Not through the API client: this must outlive the page, and its failure is no news to the player.
    (inApp ?? window)
      .fetch(pathOf("seen", { id }), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body,
        keepalive: true,
      })
      .catch(() => {
        marks.reported = seen;
      });
  }

  function look(): void {
    if (document.hidden || Date.now() - marks.activeAt > ATTENTION_MS) return;
    marks.looked = Math.max(marks.looked, marks.shown);
    game.carrySeen(marks.looked);
    if (isReported()) return;
    const isPressing = remindsSoon(game.view, eventsIn(marks.missed, game), marks.missed.until);
    const justBack = Date.now() - marks.backAt < CATCHING_UP_MS && marks.reportedAt < marks.backAt;
    const since = isPressing ? marks.reportedAt : Math.max(marks.reportedAt, marks.backAt);
    if ((isPressing && justBack) || Date.now() - since > REPORT_EVERY_MS) report();
  }

  useLayoutEffect(look);
  useLayoutEffect(() => {
    const timer = setTimeout(report, Math.max(marks.reportedAt, marks.backAt) + REPORT_EVERY_MS - Date.now());
    return () => clearTimeout(timer);
  });
  useListener(ACTIVITY, () => {
    marks.activeAt = Date.now();
    look();
  });
  useListener(["pagehide"], report);
  useListener(["visibilitychange"], () => {
    marks.activeAt = marks.backAt = document.hidden ? 0 : Date.now();
    if (document.hidden) return report();
    comeBack();
    redraw();
  });
  return {
    missed: marks.missed,
    showing(upTo): void {
      marks.shown = upTo;
    },
  };
}
