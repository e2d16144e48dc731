import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { reasonFor } from "../api/action.ts";
import { withoutPunctuation } from "../router.ts";
import { useDraft } from "../storage.ts";
import { useListener, useRedraw } from "../ui/hooks.ts";
import { LoadingScreen, lazy } from "../ui/lazy.tsx";
import { DeadEnd } from "../ui/page.tsx";
import { leaveUntranslated } from "../ui/translation.ts";
import { useSeatedElsewhere } from "../visitor/seated.ts";
import { TableScreen } from "./table-screen.tsx";
import { type Game, useGame } from "./use-game.ts";

const Lobby = lazy(async () => (await import("../lobby/lobby.tsx")).Lobby);
const Arrival = lazy(async () => (await import("../visitor/arrival.tsx")).Arrival);
const OpenSeat = lazy(async () => (await import("../visitor/open-seat.tsx")).OpenSeat);
const Takeover = lazy(async () => (await import("../visitor/takeover.tsx")).Takeover);

interface GameScreenProps {
  id: string;
  /** Shown between the seats and the hand. */
  coach?: (game: Game) => ComponentChildren;
  onSeated?(): void;
  /** The fragment of a link that was meant for a seat's owner, and what to call once it has served. */
  arrival?: [fragment: string | null, onDone: () => void];
}

export function GameScreen({ id, coach, onSeated, arrival }: GameScreenProps): JSX.Element {
  const { game, failure } = useGame(id);
  useSeatedElsewhere(game, onSeated);
  const isSeated = Boolean(game?.view.you);
  useLayoutEffect(() => (isSeated ? arrival?.[1]() : undefined), [isSeated, arrival?.[0]]);
  if (!game) return failure ? <DeadEnd message={reasonFor(failure)} /> : <LoadingScreen />;
  leaveUntranslated(game.cast.names);
  if (arrival?.[0] && !isSeated) return <Arrival game={game} fragment={arrival[0]} onDone={arrival[1]} />;
  if (game.view.phase === "lobby") return <Lobby game={game} />;
  // Nothing of one viewer's screen may outlive their seat.
  return <TableScreen key={game.view.you?.name} game={game} coach={coach?.(game)} />;
}

/** A game's address, which may bring a way to a seat with it. */
export function GameAtLink({ id }: { id: string }): JSX.Element {
  // It waits for a name or a tap, so it must outlive a reload.
  const [kept, keep] = useDraft<string | null>(`${id}:link`, null);
  const [seatings, startOver] = useRedraw();
  const [, redraw] = useRedraw();
  const fragment = /\b(seat|ask|for|offer)=[^&]*/.exec(withoutPunctuation(location.hash))?.[0] ?? kept;
  const onDone = (): void => keep(null);
  useListener(["hashchange"], redraw);
  // It leaves the address bar at once, or it would be passed around as the game's link.
  useLayoutEffect(() => {
    if (!location.hash) return;
    history.replaceState(null, "", location.pathname + location.search);
    keep(fragment);
  });

  const [kind, link = ""] = fragment?.split("=") ?? [];
  if (kind === "seat") return <OpenSeat key={link} id={id} link={link} onDone={onDone} />;
  if (kind === "offer") return <Takeover id={id} offer={link} onDone={onDone} />;
  return <GameScreen key={seatings} id={id} onSeated={startOver} arrival={[fragment, onDone]} />;
}
