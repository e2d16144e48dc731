import type { JSX } from "preact";
import { dock } from "#text/dock.ts";
import { nameAt } from "../../../text/cast.ts";
import { TryalCard } from "../../ui/card.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { Game } from "../use-game.ts";

const Peeks = lazy(async () => (await import("../questions/questions.tsx")).Peeks);

/** The player's role and Tryals. Both teams get the same colours, so that a glance from afar learns nothing. */
export function Secrets({ game: { view, cast } }: { game: Game }): JSX.Element | null {
  if (!view.you?.team) return null;
  const { team, tryals, allies, peeks } = view.you;
  return (
    <div class="secrets parchment" data-part="secrets">
      <p>
        <b>{dock.youAre[team]}</b> {view.settings.rules.ghosts && team === "witches" ? dock.ghostGoal : dock.goal[team]}{" "}
        {tryals.includes("constable") && dock.youAreConstable}{" "}
        {allies.length > 0 && dock.allies(allies.map((ally) => nameAt(cast, ally)))}
      </p>
      <ul class="secrets-row" aria-label={dock.yourTryals}>
        {tryals.map((tryal, place) => (
          <li key={place}>
            <TryalCard tryal={tryal} />
          </li>
        ))}
      </ul>
      {peeks.length > 0 && <Peeks peeks={peeks} cast={cast} />}
    </div>
  );
}
