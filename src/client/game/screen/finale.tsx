// The ending, played for a room. It runs by itself, and a remote's left and right keys go through its acts.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { finale } from "#text/screen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { useListener } from "../../ui/hooks.ts";
import { speak } from "../../ui/speech.ts";
import type { Act, Line } from "./acts.ts";

/** How long a title and each line have before the next comes, and a full screen before it goes. A voice is slower than the eye. */
const HOLD_MS = { title: 2500, line: 2500, screen: 6000, eachSpokenLetter: 85 };

const wordsOf = ({ label, name, detail }: Line): string => [label, name, detail].filter(Boolean).join(". ");

/** Nobody scrolls a television, and an award may be shared by a dozen long names. */
function shrinkToFit(act: HTMLElement | null): void {
  for (let percent = 100; act && percent >= 40; percent -= 5) {
    act.style.fontSize = `${percent}%`;
    if (act.scrollHeight <= act.clientHeight) return;
  }
}

export function Finale({ acts, aloud, onEnd }: { acts: Act[]; aloud: boolean; onEnd(): void }): JSX.Element | null {
  const [{ place, shown }, setBeat] = useState({ place: 0, shown: 0 });
  const act = acts[place];
  const count = act?.lines.length ?? 0;
  const goTo = (next: number, whole: boolean): void =>
    next < acts.length ? setBeat({ place: next, shown: whole ? (acts[next]?.lines.length ?? 0) : 0 }) : onEnd();
  const back = (): void => goTo(Math.max(0, place - 1), true);
  const forward = (): void => (shown < count ? goTo(place, true) : goTo(place + 1, false));

  useLayoutEffect(() => {
    const line = act?.lines[shown - 1];
    const words = line ? wordsOf(line) : [act?.title, act?.lead].filter(Boolean).join(". ");
    if (aloud) speak(words);
    const least = shown === count ? HOLD_MS.screen : HOLD_MS[line ? "line" : "title"];
    const next = (): void => (shown < count ? setBeat({ place, shown: shown + 1 }) : goTo(place + 1, false));
    const timer = setTimeout(next, Math.max(least, aloud ? words.length * HOLD_MS.eachSpokenLetter : 0));
    return () => clearTimeout(timer);
  }, [place, shown]);

  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => shrinkToFit(stage.current));
  useListener(["resize"], () => shrinkToFit(stage.current));
  useListener(["keydown"], ({ key }) => {
    if (key === "ArrowLeft") back();
    if (key === "ArrowRight") forward();
  });

  if (!act) return null;
  return (
    <main class="finale" data-act={act.kind} data-emblem={act.emblem}>
      <div key={place} ref={stage} class="finale-act">
        <hgroup>
          <Emblem name={act.emblem} />
          <h1>{act.title}</h1>
          {act.lead && <p>{act.lead}</p>}
        </hgroup>
        {count > 0 && (
          <ol class="finale-lines" data-count={count} data-columns={count > 3 ? 2 : 1} aria-live="polite">
            {act.lines.map(({ emblem, label, name, detail }, index) => (
              <li key={index} data-shown={index < shown}>
                <Emblem name={emblem} />
                <span>
                  {label && <small>{label}</small>}
                  <b>{name}</b>
                  {detail && <span>{detail}</span>}
                </span>
              </li>
            ))}
          </ol>
        )}
      </div>
      <div class="finale-controls">
        <IconButton emblem="previous" label={finale.back} onClick={back} />
        <span>{`${place + 1} / ${acts.length}`}</span>
        <IconButton emblem="next" label={finale.forward} onClick={forward} />
        <Button kind="quiet" onClick={onEnd}>
          {finale.skip}
        </Button>
      </div>
    </main>
  );
}
