import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { menu } from "#text/menu.ts";
import { setup } from "#text/setup.ts";
import { time } from "#text/time.ts";
import { votes } from "#text/votes.ts";
import { shownDeadline } from "../../../protocol/awaited.ts";
import { PACE_NAMES, type PaceName } from "../../../protocol/paces.ts";
import { paceChangeLines, paceOf } from "../../../text/pace.ts";
import { useAction } from "../../api/action.ts";
import { now } from "../../api/clock.ts";
import { atPace, zoneOf } from "../../lobby/paces.ts";
import { PaceField } from "../../lobby/settings-fields.tsx";
import { localTime } from "../local-time.ts";
import { useProposals } from "../motions/proposals.ts";
import { ActionButton, type PanelProps } from "./action-button.tsx";

/** How the clock runs, and the ways in which the table can stop or change it. */
export function ClockPanel({ game, onDone }: PanelProps): JSX.Element {
  const { settings, you, seats, deadline } = game.view;
  const { canPropose, needsVote, propose } = useProposals(game);
  const [act, busy] = useAction();
  const [pace, setPace] = useState<PaceName | null>(null);
  const reserve = typeof you?.seat === "number" ? seats[you.seat]?.reserve : undefined;
  const shown = shownDeadline(game.view, now());
  const asked =
    canPropose("pace") &&
    pace &&
    pace !== settings.pace &&
    ({ type: "pace", pace, timeZone: zoneOf(settings) } as const);
  return (
    <>
      <ul class="bullets">
        <li>{paceOf(settings, setup, time)}</li>
        {deadline !== null && shown !== null && (
          <li>
            {menu.deadline(localTime(shown))} {shown < deadline && menu.reserveUntil(localTime(deadline))}
          </li>
        )}
        {settings.quietHours && <li>{menu.quietHours(settings.quietHours)}</li>}
        {settings.reserveSeconds > 0 && (
          <li>{menu.reserve(time.duration(reserve ?? settings.reserveSeconds), reserve !== undefined)}</li>
        )}
      </ul>
      {canPropose("pause") && (
        <ActionButton
          name="pause"
          emblem="pause"
          label={needsVote("pause") ? menu.askToPause : menu.pause}
          busy={busy}
          onAct={() => act(() => propose({ type: "pause" }), onDone)}
        />
      )}
      {canPropose("pace") && (
        <PaceField paces={PACE_NAMES} settings={pace ? atPace(settings, pace) : settings} onChange={setPace} />
      )}
      {asked && <p class="hint">{paceChangeLines(asked, settings, { setup, time, votes }).join(" ")}</p>}
      {asked && (
        <ActionButton
          name="pace"
          emblem="vote"
          label={menu.askForPace}
          busy={busy}
          onAct={() => act(() => propose(asked), onDone)}
        />
      )}
      {canPropose("end") && (
        <ActionButton
          name="end-game"
          emblem="grave"
          label={menu.askToEnd}
          warning={menu.endWarning}
          busy={busy}
          onAct={() => act(() => propose({ type: "end" }), onDone)}
        />
      )}
      {you && <p class="hint">{menu.majority}</p>}
    </>
  );
}
