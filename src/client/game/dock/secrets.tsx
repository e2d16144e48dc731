import type { JSX } from "preact";
import { table } from "#text/table.ts";
import { nameAt } from "../../../text/cast.ts";
import { TryalCard } from "../../ui/card.tsx";
import type { Game } from "../use-game.ts";

/** The player's role and Tryals. Both teams get the same colours, so that a glance from afar learns nothing. */
export function Secrets({ game: { view, cast } }: { game: Game }): JSX.Element | null {
  if (!view.you?.team) return null;
  const { team, tryals, allies } = view.you;
  return (
    <div class="secrets parchment" data-part="secrets">
      <p>
        <b>{table.youAre[team]}</b> {table.goal[team]} {tryals.includes("constable") && table.youAreConstable}{" "}
        {allies.length > 0 && table.allies(allies.map((ally) => nameAt(cast, ally)))}
      </p>
      <ul class="secrets-row" aria-label={table.yourTryals}>
        {tryals.map((tryal, place) => (
          <li key={place}>
            <TryalCard tryal={tryal} />
          </li>
        ))}
      </ul>
    </div>
  );
}
