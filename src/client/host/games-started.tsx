import type { JSX } from "preact";
import { hostPage } from "#text/host-page.ts";
import type { HostStatus } from "../../protocol/routes/host.ts";
import { dayText } from "./dates.ts";

const text = hostPage.games;

/** As docs/measurements.md works it out, for slow games of eight. */
const FREE_GAMES_A_DAY = 69;

export function GamesStarted({ days }: { days: HostStatus["gamesStarted"] }): JSX.Element {
  const shown = days.slice(0, Math.max(1, days.findLastIndex(({ count }) => count > 0) + 1));
  return (
    <section class="stack" aria-labelledby="host-games">
      <h2 id="host-games">{text.title}</h2>
      <p class="hint">{text.freePlan(FREE_GAMES_A_DAY)}</p>
      {days.some(({ count }) => count > FREE_GAMES_A_DAY) && <p class="notice">{text.past}</p>}
      <ul class="panel host-days">
        {shown.map(({ day, count }, ago) => (
          <li key={day}>
            <span>{ago === 0 ? text.today : dayText(day)}</span>
            <meter aria-hidden="true" value={count} max={FREE_GAMES_A_DAY} />
            <span>
              <b>{count}</b> / {FREE_GAMES_A_DAY}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
