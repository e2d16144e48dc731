import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lobby } from "#text/lobby.ts";
import { options } from "#text/options.ts";
import { setup } from "#text/setup.ts";
import {
  type Clash,
  clashIn,
  optionsIn,
  RULE_SET_NAMES,
  type Rules,
  ruleSetOf,
  rulesNow,
  TABLE_OPTIONS,
  withRuleSet,
} from "../../protocol/rules.ts";
import { toastFailure } from "../api/action.ts";
import type { Game } from "../game/use-game.ts";
import { Check, Choice } from "../ui/fields.tsx";
import { Trouble } from "../ui/trouble.tsx";

/** The host's choice takes effect at once, so that everyone sees it while they talk it over. */
function Chooser({ game: { view, call } }: { game: Game }): JSX.Element {
  const [sending, setSending] = useState<Rules | null>(null);
  const [refused, setRefused] = useState<{ clash: Clash; at: string } | null>(null);
  const rules = sending ?? rulesNow(view);

  function choose(wanted: Rules, at: string): void {
    const clash = clashIn(wanted, view.seats.length);
    setRefused(clash && { clash, at });
    if (clash) return;
    setSending(wanted);
    call("settings", { rules: wanted })
      .catch(toastFailure)
      .finally(() => setSending((newest) => (newest === wanted ? null : newest)));
  }

  const reason = (at: string): JSX.Element | null =>
    refused?.at === at ? <Trouble>{options.clash[refused.clash]}</Trouble> : null;
  return (
    <>
      <Choice
        legend={lobby.kindOfGame}
        layout="column"
        options={RULE_SET_NAMES.map((value) => ({
          value,
          label: options.set[value].name,
          hint: options.set[value].line,
        }))}
        value={ruleSetOf(rules)}
        onChange={(set) => choose(withRuleSet(rules, set), "set")}
      />
      {reason("set")}
      <details class="fold">
        <summary>{setup.more}</summary>
        <div class="stack">
          {TABLE_OPTIONS.map((option) => (
            <div key={option}>
              <Check
                label={options.option[option].name}
                hint={options.option[option].line}
                checked={rules[option]}
                onChange={(on) => choose({ ...rules, [option]: on }, option)}
              />
              {reason(option)}
            </div>
          ))}
        </div>
      </details>
    </>
  );
}

/** The table's options, which everyone sees before the start. */
export function TableRules({ game }: { game: Game }): JSX.Element {
  const { you } = game.view;
  const rules = rulesNow(game.view);
  const set = ruleSetOf(rules);
  const chosen = optionsIn(rules);
  return (
    <section class="lobby-rules panel stack" aria-labelledby="table-rules">
      <h2 id="table-rules">{lobby.rules}</h2>
      {you?.host ? (
        <Chooser game={game} />
      ) : (
        <p>
          <b>{set ? options.set[set].name : options.mix}</b>
          {set && <small class="hint">{options.set[set].line}</small>}
        </p>
      )}
      {chosen.length > 0 && (
        <ul class="lobby-options bullets" aria-label={lobby.optionsOn}>
          {chosen.map((option) => (
            <li key={option}>
              {options.option[option].name}
              {!you?.host && <small class="hint">{options.option[option].line}</small>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
