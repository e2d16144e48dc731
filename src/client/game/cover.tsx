// Whatever depends on a role is drawn only while the cover is lifted, so a phone on the table gives nothing away.
import { createContext, type JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { dock } from "#text/dock.ts";
import { recall, remember } from "../storage.ts";
import { Button } from "../ui/button.tsx";
import { ACTIVITY, useListener } from "../ui/hooks.ts";
import { type Game, isAlive } from "./use-game.ts";

const IDLE_MS = 60_000;

export interface Cover {
  lifted: boolean;
  lift(lifted: boolean): void;
  /** The Tryals were dealt or passed, or the player has peeked, since the player last looked. It follows from public events, so every role has it. */
  hasNews: boolean;
}

export const CoverContext = createContext<Cover>({ lifted: false, lift: () => {}, hasNews: false });
export const useCover = (): Cover => useContext(CoverContext);

/** A look at a secret, which ends by itself when the page is hidden, or left alone for a minute. */
export function useGlimpse(): [lifted: boolean, lift: (lifted: boolean) => void] {
  const [lifted, lift] = useState(false);
  const timer = useRef<number | undefined>(undefined);
  const restartTimer = (): void => {
    clearTimeout(timer.current);
    if (lifted) timer.current = setTimeout(() => lift(false), IDLE_MS);
  };
  useEffect(restartTimer, [lifted]);
  useListener(ACTIVITY, restartTimer);
  useListener(["visibilitychange"], () => lift(false));
  return [lifted, lift];
}

export function useCoverState({ view, events, cast }: Game): Cover {
  const [lifted, lift] = useGlimpse();
  const key = `peeked:${view.id}:${view.you?.name}`;
  const [looked, setLooked] = useState(() => recall(key, -1));
  const lastNews =
    events.findLast((event) => event.type === "conspiracy" || (event.type === "peeked" && event.seat === cast.you))
      ?.at ?? 0;
  useEffect(() => {
    if (!lifted || looked >= lastNews) return;
    setLooked(lastNews);
    remember(key, lastNews);
  }, [lifted, lastNews]);
  return { lifted, lift, hasNews: isAlive(view) && !lifted && looked < lastNews };
}

export function CoverButton(): JSX.Element {
  const { lifted, lift, hasNews } = useCover();
  return (
    <Button
      class="cover-button"
      emblem={lifted ? "covered" : "secret"}
      data-action="uncover"
      onClick={() => lift(!lifted)}
    >
      {lifted ? dock.cover : dock.uncover}
      {hasNews && <span class="cover-news" role="img" aria-label={dock.newTryals} />}
    </Button>
  );
}
