import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reasonFor } from "../api/attempt.ts";
import { callGame } from "../api/games.ts";
import { Loading, lazy } from "../ui/lazy.tsx";
import { DeadEnd } from "../ui/page.tsx";
import { toast } from "../ui/toast.tsx";
import { useListener } from "./listen.ts";
import { TableScreen } from "./table-screen.tsx";
import { type Game, useGame } from "./use-game.ts";

const Lobby = lazy(async () => (await import("../lobby/lobby.tsx")).Lobby);
const Takeover = lazy(async () => (await import("../lobby/takeover.tsx")).Takeover);

interface GameScreenProps {
  id: string;
  /** Shown between the seats and the hand. */
  coach?: (game: Game) => ComponentChildren;
}

const Waiting = (): JSX.Element => (
  <main>
    <Loading />
  </main>
);

export function GameScreen({ id, coach }: GameScreenProps): JSX.Element {
  const { game, failure } = useGame(id);
  if (!game) return failure ? <DeadEnd message={reasonFor(failure)} /> : <Waiting />;
  if (game.view.phase === "lobby") return <Lobby game={game} />;
  // Nothing of one viewer's screen may outlive their seat.
  return <TableScreen key={game.view.you?.name} game={game} coach={coach?.(game)} />;
}

interface Secrets {
  link?: string | null;
  offer?: string | null;
}

/** Takes a seat's secret out of the address bar at once, or it would be passed around as the game's link. */
function takeSecrets(): Secrets {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return { link: fragment.get("seat"), offer: fragment.get("offer") };
}

async function openSeat(id: string, link: string): Promise<void> {
  if ((await window.openingSeat) !== link) await callGame({ id }, "openLink", { link });
}

/** A game's address, which may bring a seat with it. */
export function GameAtLink({ id }: { id: string }): JSX.Element {
  const [{ link, offer }, setSecrets] = useState(takeSecrets);
  useListener(["hashchange"], () => setSecrets(takeSecrets()));
  useLayoutEffect(() => {
    if (!link) return;
    openSeat(id, link)
      .catch((thrown) => toast(reasonFor(thrown)))
      .finally(() => setSecrets({}));
  }, [id, link]);

  if (link) return <Waiting />;
  return offer ? <Takeover id={id} offer={offer} onDone={() => setSecrets({})} /> : <GameScreen id={id} />;
}
