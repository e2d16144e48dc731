// The one catch-up for someone who comes back after a Tryal was turned up: they read it or watch it, and go on.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { table } from "#text/table.ts";
import { traitsOf } from "../../../protocol/event-types.ts";
import { isLivePace } from "../../../protocol/limits.ts";
import { Button } from "../../ui/button.tsx";
import { Loading } from "../../ui/lazy.tsx";
import type { Playback } from "../moments/playback.ts";
import { isOn } from "../preferences/switches.ts";
import { eventsIn, type Missed } from "../seen.ts";
import type { Game } from "../use-game.ts";

interface CurtainProps {
  /** The table is hidden while `waiting` for the log, and while `asking`. Then it has `opened`. With no curtain, what was missed is `told`. */
  state: "waiting" | "asking" | "opened" | "told";
  /** False until the script that plays the moments is here. */
  canWatch: boolean;
  offline: boolean;
  choose(watch: boolean): void;
}

export function useCurtain(game: Game, missed: Missed, playback: Playback | undefined, off: boolean): CurtainProps {
  const [choice, setChoice] = useState<{ missed: Missed; state: "opened" | "told" } | null>(null);
  const { prompt, settings, cursor } = game.view;
  function choose(watch: boolean): void {
    setChoice({ missed, state: "opened" });
    playback?.watchFrom(watch ? missed.after : null);
  }
  // A live clock waits for nobody.
  const isPressed = prompt !== null && isLivePace(settings.turnSeconds);
  useEffect(() => {
    if (isPressed && choice?.missed !== missed) setChoice({ missed, state: "told" });
  }, [isPressed, missed]);

  function state(): CurtainProps["state"] {
    if (choice?.missed === missed) return playback && playback.wanted !== null ? "waiting" : choice.state;
    if (off || isPressed || !isOn("moments")) return "told";
    // Until the log is here there is no telling, and the table itself would give the surprise away.
    if (game.events.length === 0) return cursor > missed.after ? "waiting" : "told";
    return eventsIn(missed, game).some((event) => traitsOf(event).moment === "suspense") ? "asking" : "told";
  }
  return { state: state(), canWatch: playback !== undefined, offline: game.offline, choose };
}

export function Curtain({
  state,
  canWatch,
  offline,
  choose,
  children,
}: CurtainProps & { children: ComponentChildren }): JSX.Element {
  // With no connection the wait may be long, so there is a way past it.
  if (state === "waiting" && !offline) return <Loading />;
  return (
    <section class="curtain stack">
      <h2>{table.missed}</h2>
      {children}
      <div class="row stretched">
        <Button
          kind="primary"
          emblem="play"
          data-action="watch"
          busy={state === "waiting"}
          disabled={!canWatch}
          onClick={() => choose(true)}
        >
          {table.watch}
        </Button>
        <Button data-action="straight-on" onClick={() => choose(false)}>
          {table.straightOn}
        </Button>
      </div>
    </section>
  );
}
