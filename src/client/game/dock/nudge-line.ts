// Apart from its button, so that the twins can compare it and post it.
import { holdups } from "#text/holdups.ts";
import { names } from "#text/names.ts";
import { time } from "#text/time.ts";
import { shownDeadline } from "../../../protocol/awaited.ts";
import type { View } from "../../../protocol/view.ts";
import { type Cast, nameAt } from "../../../text/cast.ts";

/** Whom the table waits for, or null if there is nobody to nudge. In a secret phase it names nobody. */
export function nudgeLine(view: View, cast: Cast, now: number): string | null {
  const { seats, asked, phase, paused, sleeping, settings } = view;
  const mayBeAwaited = seats.some(
    ({ alive, bot, ghost }, seat) => alive && !bot && !ghost && seat !== cast.you && seat === (asked ?? seat),
  );
  if (paused || sleeping || !mayBeAwaited || settings.pace === "room") return null;

  const end = shownDeadline(view, now);
  const left = end === null ? null : time.left((end - now) / 1000);
  return asked === null ? holdups.everyone(names.phase[phase], left) : holdups.turnOf(nameAt(cast, asked), left);
}
