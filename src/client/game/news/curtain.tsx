// Someone who comes back after a Tryal was turned up chooses between watching it and being told.
import type { JSX } from "preact";
import { table } from "#text/table.ts";
import { isLivePace } from "../../../protocol/limits.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Loading } from "../../ui/lazy.tsx";
import { isOn } from "../preferences/switches.ts";
import { eventsIn, type Missed } from "../seen.ts";
import type { Game } from "../use-game.ts";

/** Until the log is here there is no telling, and the table itself would give the surprise away. */
export function mayHoldSurprise(missed: Missed, game: Game): boolean {
  const { prompt, settings, cursor } = game.view;
  if (!isOn("moments") || (prompt && isLivePace(settings.turnSeconds))) return false;
  if (game.events.length === 0) return cursor > missed.after && !game.offline;
  return eventsIn(missed, game).some(({ type }) => type === "revealed" || type === "night-pick");
}

interface CurtainProps {
  /** False while there is nothing to choose yet, or the choice is being carried out. */
  ready: boolean;
  onChoose(watch: boolean): void;
}

export function Curtain({ ready, onChoose }: CurtainProps): JSX.Element {
  if (!ready) return <Loading />;
  return (
    <section class="curtain stack">
      <Emblem name="crier" />
      <h2>{table.missed}</h2>
      <Button kind="primary" emblem="play" data-action="watch" onClick={() => onChoose(true)}>
        {table.watch}
      </Button>
      <Button data-action="straight-on" onClick={() => onChoose(false)}>
        {table.straightOn}
      </Button>
    </section>
  );
}
