import type { JSX } from "preact";
import { tutorial } from "#text/tutorial.ts";
import { gameInQuery } from "../router.ts";
import { optionsInAddress, rulesPath } from "../rules/path.ts";

/** For a lesson that was opened from an invitation: the way back to it, and to its table's rules. */
export function WayBack({ primary = false }: { primary?: boolean }): JSX.Element | null {
  const id = gameInQuery();
  if (!id) return null;
  return (
    <div class="row stretched">
      <a class={primary ? "button primary" : "button"} href={`/g/${id}`}>
        {tutorial.backToGame}
      </a>
      <a class="button" href={rulesPath(optionsInAddress(), id)}>
        {tutorial.tableRules}
      </a>
    </div>
  );
}
