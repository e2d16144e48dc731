import type { JSX } from "preact";
import { holdups } from "#text/holdups.ts";
import { type ClockPower, clockPowersOf, MOVE_ON_SECONDS } from "../../../protocol/clock-powers.ts";
import { useAction } from "../../api/action.ts";
import { Button } from "../../ui/button.tsx";
import { useProposals } from "../motions/proposals.ts";
import type { Game } from "../use-game.ts";

/** For whoever runs the table, while its clock runs: what they can do to it with no vote. */
export function ClockControls({ game, onDone }: { game: Game; onDone?(): void }): JSX.Element | null {
  const [act, busy] = useAction();
  const { canPropose, needsVote, propose } = useProposals(game);
  const { you, settings, deadline } = game.view;
  const isModerator = you?.seat === null;
  const powers = deadline === null ? [] : clockPowersOf(settings, { isHost: you?.host === true, isModerator });
  const mayPause = (isModerator || powers.length > 0) && canPropose("pause") && !needsVote("pause");
  if (!mayPause && powers.length === 0) return null;
  // A tap that arrives late must not cut the next question short.
  const apply = (type: ClockPower): Promise<unknown> =>
    game.call("clock", { type, ...(type === "move-on" && deadline !== null && { deadline }) });
  return (
    <div class="row stretched" data-part="clock-controls">
      {powers.map((power) => (
        <Button
          key={power}
          emblem={power === "move-on" ? "skip" : "hourglass"}
          data-action={power}
          busy={busy}
          onClick={() => act(() => apply(power), onDone)}
        >
          {power === "move-on" ? holdups.moveOn(MOVE_ON_SECONDS) : holdups.addMinute}
        </Button>
      ))}
      {mayPause && (
        <Button
          emblem="pause"
          data-action="pause-now"
          busy={busy}
          onClick={() => act(() => propose({ type: "pause" }), onDone)}
        >
          {holdups.pause}
        </Button>
      )}
    </div>
  );
}
