import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { menu } from "#text/menu.ts";
import { time } from "#text/time.ts";
import { atPace } from "../../lobby/paces.ts";
import { PaceField } from "../../lobby/settings-fields.tsx";
import { localTime } from "../local-time.ts";
import { Deed, hasVoice, type PanelProps, propose } from "./propose.tsx";

/** How the clock runs, and the ways in which the table can stop or change it. */
export function ClockPanel(props: PanelProps): JSX.Element {
  const { view, now } = props.game;
  const { settings, you, deadline, paused } = view;
  const [wanted, setWanted] = useState(settings);
  const { turnSeconds, confessSeconds } = wanted;
  const reserve = typeof you?.seat === "number" ? view.seats[you.seat]?.reserve : undefined;
  const atOnce = you?.host || you?.seat === null;
  return (
    <>
      <ul class="menu-facts">
        <li>{menu.pace(time.pace(settings.turnSeconds))}</li>
        {deadline !== null && <li>{menu.deadline(localTime(deadline, now()))}</li>}
        {settings.quietHours && <li>{menu.quietHours(settings.quietHours)}</li>}
        {settings.reserveSeconds > 0 && (
          <li>{menu.reserve(time.duration(reserve ?? settings.reserveSeconds), reserve !== undefined)}</li>
        )}
      </ul>
      {hasVoice(view) && (
        <>
          {!paused && (
            <Deed
              name="pause"
              emblem="pause"
              label={atOnce ? menu.pause : menu.askToPause}
              work={() => propose(props, { type: "pause" })}
            />
          )}
          <PaceField settings={wanted} onChange={(pace) => setWanted(atPace(settings, pace))} />
          {turnSeconds !== settings.turnSeconds && (
            <Deed
              name="pace"
              emblem="vote"
              label={menu.askForPace}
              work={() => propose(props, { type: "pace", turnSeconds, confessSeconds })}
            />
          )}
          <Deed
            name="end-game"
            emblem="grave"
            label={menu.askToEnd}
            warning={menu.endWarning}
            work={() => propose(props, { type: "end" })}
          />
          <p class="hint">{menu.majority}</p>
        </>
      )}
    </>
  );
}
