import type { JSX } from "preact";
import { holdups } from "#text/holdups.ts";
import { now } from "../../api/clock.ts";
import { ShareButton } from "../../invite/share.tsx";
import { useTicking } from "../../ui/hooks.ts";
import type { Game } from "../use-game.ts";
import { nudgeLine } from "./nudge-line.ts";

/** One tap tells the group whom the table waits for. */
export function Nudge({ game }: { game: Game }): JSX.Element | null {
  useTicking();
  const message = nudgeLine(game.view, game.cast, now());
  if (message === null) return null;
  return (
    <span data-part="nudge">
      <ShareButton url={`/g/${game.view.id}`} message={message} kind="nudge">
        {holdups.nudge}
      </ShareButton>
    </span>
  );
}
