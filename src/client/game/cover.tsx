// Whatever depends on a role is drawn only while the cover is lifted, so a phone on the table gives nothing away.
import { createContext, type JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { table } from "#text/table.ts";
import { Button } from "../ui/button.tsx";
import { ACTIVITY, useListener } from "./listen.ts";

const IDLE_MS = 60_000;

export interface Cover {
  lifted: boolean;
  lift(lifted: boolean): void;
}

export const CoverContext = createContext<Cover>({ lifted: false, lift: () => {} });
export const useCover = (): Cover => useContext(CoverContext);

/** The cover falls by itself when the page is hidden, or left alone for a minute. */
export function useCoverState(): Cover {
  const [lifted, lift] = useState(false);
  const timer = useRef<number | undefined>(undefined);
  const restartTimer = (): void => {
    clearTimeout(timer.current);
    if (lifted) timer.current = setTimeout(() => lift(false), IDLE_MS);
  };
  useEffect(restartTimer, [lifted]);
  useListener(ACTIVITY, restartTimer);
  useListener(["visibilitychange"], () => lift(false));
  return { lifted, lift };
}

export function CoverButton(): JSX.Element {
  const { lifted, lift } = useCover();
  return (
    <Button
      class="cover-button"
      emblem={lifted ? "covered" : "secret"}
      data-action="uncover"
      onClick={() => lift(!lifted)}
    >
      {lifted ? table.cover : table.uncover}
    </Button>
  );
}
