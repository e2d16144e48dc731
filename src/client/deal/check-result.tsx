import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { deal } from "#text/deal.ts";
import type { LoggedEvent } from "../../protocol/events.ts";
import type { GameRecord } from "../../protocol/record.ts";
import { checkRecord } from "../../record/check.ts";
import { testimonyOf } from "../../record/witness.ts";
import { Emblem } from "../ui/emblem.tsx";
import { recallDeal } from "./memory.ts";

interface Props {
  record: GameRecord;
  /** The log as this page received it. */
  log: LoggedEvent[];
}

interface Finding {
  fits: boolean;
  text: string;
}

function findingsOf({ record, log }: Props): Finding[] {
  const verdict = checkRecord(record);
  const testimony = testimonyOf(record, recallDeal(record.id), log);
  const seen = (["commitment", "randomness", "start", "log"] as const).flatMap((topic): Finding[] => {
    const fits = testimony[topic];
    return fits === null ? [] : [{ fits, text: deal.testimony[topic][fits ? "yes" : "no"] }];
  });
  if ("misfit" in verdict)
    return [{ fits: false, text: deal.misfit(verdict.misfit) }, ...seen.filter(({ fits }) => !fits)];
  return [{ fits: true, text: deal.confirmed(verdict.confirmed) }, ...seen];
}

/** The one part of the page that holds the rules, so it is loaded only when someone asks for the check. */
export function CheckResult({ record, log }: Props): JSX.Element {
  const findings = useMemo(() => findingsOf({ record, log }), [record]);
  const allFit = findings.every(({ fits }) => fits);
  const caveat = record.position ? deal.staged : recallDeal(record.id).commitment === null && deal.noMemory;
  return (
    <div class="deal-result stack">
      <strong class={allFit ? "fits" : "misfit"}>{allFit ? deal.fits : deal.doesNotFit}</strong>
      <ul class="stack">
        {findings.map(({ fits, text }) => (
          <li key={text} class={fits ? "fits" : "misfit"}>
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
