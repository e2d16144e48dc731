import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { deal } from "#text/deal.ts";
import type { GameRecord } from "../../protocol/record.ts";
import { checkRecord } from "../../record/check.ts";
import { compareWithNotes } from "../../record/lobby-notes.ts";
import type { Game } from "../game/use-game.ts";
import { Emblem } from "../ui/emblem.tsx";
import { lobbyNotesOf } from "./memory.ts";

interface Props {
  record: GameRecord;
  game: Game;
}

interface Finding {
  fits: boolean;
  text: string;
}

function findingsOf({ record, game }: Props): Finding[] {
  const verdict = checkRecord(record);
  const agreement = compareWithNotes(record, lobbyNotesOf(game.view, record.lobby), game.events);
  const seen = (["commitment", "randomness", "start", "log"] as const).flatMap((topic): Finding[] => {
    const fits = agreement[topic];
    return fits === null ? [] : [{ fits, text: deal.agreement[topic][fits ? "yes" : "no"] }];
  });
  if ("mismatch" in verdict)
    return [{ fits: false, text: deal.mismatch(verdict.mismatch) }, ...seen.filter(({ fits }) => !fits)];
  return [{ fits: true, text: deal.confirmed(verdict.confirmed) }, ...seen];
}

/** The one part of the page that holds the rules, so it is loaded only when someone asks for the check. */
export function CheckResult({ record, game }: Props): JSX.Element {
  const findings = useMemo(() => findingsOf({ record, game }), [record]);
  const allFit = findings.every(({ fits }) => fits);
  const caveat = record.position
    ? deal.staged
    : lobbyNotesOf(game.view, record.lobby).commitment === null && deal.noMemory;
  return (
    <div class="deal-result stack">
      <strong class={allFit ? "fits" : "mismatch"}>{allFit ? deal.fits : deal.doesNotFit}</strong>
      <ul class="stack">
        {findings.map(({ fits, text }) => (
          <li key={text} class={fits ? "fits" : "mismatch"}>
            <Emblem name={fits ? "check" : "warning"} />
            <span>{text}</span>
          </li>
        ))}
      </ul>
      {caveat && <p class="notice">{caveat}</p>}
      <p class="hint">{deal.limits}</p>
    </div>
  );
}
