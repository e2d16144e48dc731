import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LoggedEvent } from "../../protocol/events.ts";
import type { View } from "../../protocol/view.ts";
import type { Cast } from "../../text/cast.ts";
import type { CallName, Input, Output } from "../api/call.ts";
import type { Failure, Unseating } from "../api/request.ts";
import { useListener, useRedraw } from "../ui/hooks.ts";
import { Connection } from "./connection/connection.ts";
import { endOf } from "./connection/log.ts";

/** A game as this browser may see it now. */
export interface Game {
  view: View;
  cast: Cast;
  /** The log's tail, oldest first. */
  events: LoggedEvent[];
  /** Whether the events have caught up with the view. */
  logIsCurrent: boolean;
  /** Null once the log is here from its beginning. */
  readOlderEvents: (() => Promise<void>) | null;
  offline: boolean;
  /** How this browser lost the seat that it had here. */
  unseated: Unseating | null;
  /** Has the next move, message or hunch say that the player has looked this far. */
  carrySeen(cursor: number): void;
  /** Calls a route, and settles once the view shows what that changed. */
  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>>;
}

/** Whether the viewer has a seat, and lives. */
export const isAlive = ({ seats, you }: View): boolean => seats[you?.seat ?? -1]?.alive === true;

/** Follows a game. Until it has first been read there is no `game`, and perhaps a `failure` that says why. */
export function useGame(id: string, spectator = false): { game: Game | null; failure: Failure | null } {
  const [, redraw] = useRedraw();
  const connection = useMemo(() => new Connection(id, redraw, spectator), [id]);

  // Not `useEffect`, which would wait for a frame.
  useLayoutEffect(() => {
    void connection.catchUp();
    return () => connection.close();
  }, [connection]);
  useListener(["visibilitychange", "focus", "pageshow", "online", "offline"], () => {
    if (!document.hidden) void connection.resume();
  });

  const { view, log, failure } = connection;
  const game: Game | null = view && {
    view,
    cast: { names: view.seats.map(({ name }) => name), you: view.you?.seat ?? null, seats: view.seats },
    events: log.events,
    logIsCurrent: endOf(log) >= view.cursor,
    readOlderEvents: log.after > 0 ? () => connection.readOlderEvents() : null,
    offline: failure !== null || !navigator.onLine,
    unseated: connection.unseated,
    carrySeen(cursor) {
      connection.looked = cursor;
    },
    call: (name, input) => connection.call(name, input),
  };
  return { game, failure };
}
