import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { home } from "#text/home.ts";
import { tutorial } from "#text/tutorial.ts";
import type { Language } from "../../protocol/language.ts";
import type { Act } from "../../protocol/lesson.ts";
import { useAction } from "../api/action.ts";
import { call } from "../api/call.ts";
import { Failure } from "../api/request.ts";
import type { Game } from "../game/use-game.ts";
import { playAgainstBots } from "../home/practice.ts";
import { gameInQuery, goToGame } from "../router.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { type Beat, beatOf, isFinale, isPause, neighbourMove, type Pause, WITCH_CARD_HOLDER } from "./story.ts";
import { WayBack } from "./way-back.tsx";

export interface Lesson {
  id: string;
  tokens: string[];
  act: Act;
  /** Of the names on its seats. */
  language: Language;
  read: Pause[];
}

interface CoachProps {
  game: Game;
  lesson: Lesson;
  /** Null goes back to the introduction. */
  onChange: (lesson: Lesson | null) => void;
  onStage: (act: Act) => Promise<void>;
}

/** Long enough to follow each neighbour's move. */
const MOVE_DELAY_MS = 1100;

async function moveNeighbours({ id, tokens }: Lesson, asked: number | null): Promise<void> {
  for (const token of asked === null ? tokens.slice(1) : tokens.slice(asked, asked + 1)) {
    const view = await call("view", {}, { id, token });
    const action = neighbourMove(view);
    if (action && view.prompt) {
      await call("move", { prompt: view.prompt.id, action }, { id, token });
    }
  }
}

/** While the learner watches, plays whichever neighbours are asked. It looks again after each move or failure. */
function useNeighbours(lesson: Lesson, { view }: Game, beat: Beat | null): void {
  const [rounds, setRounds] = useState(0);
  useEffect(() => {
    if (beat !== "watch") return undefined;
    const timer = setTimeout(async () => {
      await moveNeighbours(lesson, view.asked).catch((thrown) => {
        if (!(thrown instanceof Failure)) throw thrown;
      });
      setRounds((count) => count + 1);
    }, MOVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [lesson, beat, view.asked, rounds]);
}

/** The one step that the learner works out. A wrong answer is told why, and tries again. */
function Deduction({ onSolved }: { onSolved(): void }): JSX.Element {
  const [wrong, setWrong] = useState(false);
  return (
    <>
      <p aria-live="polite">{wrong ? tutorial.notSo : tutorial.beats.deduce}</p>
      <div class="row stretched">
        {tutorial.neighbours.map((name, place) => (
          <Button key={name} onClick={() => (place + 1 === WITCH_CARD_HOLDER ? onSolved() : setWrong(true))}>
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The Town Crier, who says what to do next. tutorial.css points at the controls that each beat names. */
export function Coach({ game, lesson, onChange, onStage }: CoachProps): JSX.Element {
  const [act, busy] = useAction();
  const beat = game.logIsCurrent ? beatOf(lesson.act, game.view, game.events, lesson.read) : null;
  useNeighbours(lesson, game, beat);
  const restage = (): Promise<void> => act(() => onStage(isFinale(lesson.act, game.events) ? "finale" : "opening"));
  const pass = (pause: Pause): void => onChange({ ...lesson, read: [...lesson.read, pause] });
  // A seat cannot be renamed, so in another language the act is staged anew.
  const isForeign = beat !== null && lesson.language !== LANGUAGE;
  useEffect(() => {
    if (isForeign && beat === "won") onChange(null);
    else if (isForeign) void restage();
  }, [isForeign]);
  return (
    <aside class="coach parchment" aria-label={tutorial.crier} data-beat={beat}>
      <Emblem name="crier" />
      {beat === "deduce" ? (
        <Deduction onSolved={() => pass(beat)} />
      ) : (
        <p aria-live="polite">{beat && tutorial.beats[beat]}</p>
      )}
      {beat && isPause(beat) && (
        <Button kind="primary" onClick={() => pass(beat)}>
          {tutorial.next}
        </Button>
      )}
      {beat === "astray" && (
        <Button kind="primary" busy={busy} onClick={restage}>
          {tutorial.retry}
        </Button>
      )}
      {beat === "won" && (
        <IconButton kind="plain" emblem="again" label={tutorial.again} onClick={() => onChange(null)} />
      )}
      {beat === "won" && <WayBack primary />}
      {beat === "won" && !gameInQuery() && (
        <div class="row stretched">
          <Button kind="primary" busy={busy} onClick={() => act(playAgainstBots, goToGame)}>
            {home.playNow}
          </Button>
          <a class="button" href="/">
            {tutorial.friends}
          </a>
        </div>
      )}
    </aside>
  );
}
