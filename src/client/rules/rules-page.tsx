import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { rules } from "#text/rules.ts";
import { tutorial } from "#text/tutorial.ts";
import { gameInQuery } from "../router.ts";
import { Emblem } from "../ui/emblem.tsx";
import { Page } from "../ui/page.tsx";
import { optionsInAddress } from "./path.ts";
import { Rules } from "./rules.tsx";

export function RulesPage(): JSX.Element {
  // The browser looked for a linked chapter before this script had drawn it.
  useEffect(() => void document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  const game = gameInQuery();
  return (
    <Page title={rules.title} class="rules-page">
      <div class="rules-head spread">
        <div>
          <h1>{rules.title}</h1>
          <p class="hint">{rules.lead}</p>
        </div>
        <a class="button primary" href={`/learn${location.search}`}>
          <Emblem name="candle" />
          {rules.learn}
        </a>
        {game && (
          <a class="button" href={`/g/${game}`}>
            {tutorial.backToGame}
          </a>
        )}
      </div>
      <div class="panel parchment">
        <Rules table={optionsInAddress()} />
      </div>
    </Page>
  );
}
