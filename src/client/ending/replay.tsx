import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { replay } from "#text/ending.ts";
import { cardList } from "#text/grammar.ts";
import { names as words } from "#text/names.ts";
import { story } from "#text/story.ts";
import { isPublic, traitsOf } from "../../protocol/event-types.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { GameRecord } from "../../protocol/record.ts";
import { type Scene, scenesOf } from "../../record/scenes.ts";
import { type Cast, isolated } from "../../text/cast.ts";
import { narrate } from "../../text/narrate.ts";
import { Board } from "../game/board/board.tsx";
import { IconButton } from "../ui/button.tsx";
import { useListener } from "../ui/hooks.ts";
import { Sheet } from "../ui/sheet.tsx";
import type { SheetHandle } from "../ui/sheet-stack.ts";
import { OddsChart } from "./odds-chart.tsx";

const SCENE_MS = 1800;
const DECK_SHOWN = 4;

function lineOf(event: AnyEvent, cast: Cast): string {
  const line = narrate(story.narration, event, cast);
  const circle = event.type === "message" && event.channel;
  return circle === "witches" || circle === "graveyard" ? `[${replay.circle[circle]}] ${line}` : line;
}

function Caption({ scene, cast, first }: { scene: Scene; cast: Cast; first: boolean }): JSX.Element {
  const dealsHands = scene.events.some(({ type }) => type === "dawn") || first;
  const told = scene.events.filter((event) => !traitsOf(event).pictured && !(dealsHands && event.type === "received"));
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollTo(0, 0), [scene]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={box} class="replay-caption" tabIndex={0} role="status">
      {first && <p>{replay.deal}</p>}
      {told.map((event, place) => (
        <p key={place} class={isPublic(event) ? undefined : "was-secret"}>
          {lineOf(event, cast)}
        </p>
      ))}
    </div>
  );
}

/** What the table itself does not show, even face up. */
function Hands({ scene: { table, names, deck } }: { scene: Scene }): JSX.Element {
  return (
    <dl class="replay-hands">
      {deck.length > 0 && (
        <div>
          <dt>{replay.deckTop}</dt>
          <dd>
            {deck
              .slice(0, DECK_SHOWN)
              .map((card) => words.card[card])
              .join(" › ")}
          </dd>
        </div>
      )}
      {table.seats.map(
        ({ alive, ghost, cards }, seat) =>
          alive &&
          !ghost && (
            <div key={seat}>
              <dt>{replay.handOf(isolated(names[seat] ?? ""))}</dt>
              <dd>{cardList(cards ?? []) || replay.emptyHand}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface ReplayProps {
  record: GameRecord;
  you: number | null;
  handle: SheetHandle;
}

/** Steps through the game with every card face up. */
export function Replay({ record, you, handle }: ReplayProps): JSX.Element | null {
  const scenes = useMemo(() => scenesOf(record), [record]);
  const [place, setPlace] = useState(0);
  const [playing, setPlaying] = useState(false);
  const last = scenes.length - 1;
  const scene = scenes[place];

  function goTo(wanted: number): void {
    setPlaying(false);
    setPlace(Math.max(0, Math.min(last, wanted)));
  }
  function skip(): void {
    const next = scenes.findIndex(
      (later, at) => at > place && later.events.some((event) => traitsOf(event).headline || event.type === "gavel"),
    );
    goTo(next < 0 ? last : next);
  }
  function togglePlay(): void {
    if (place === last) setPlace(0);
    setPlaying(!playing);
  }
  useEffect(() => {
    if (place === last) setPlaying(false);
    const timer = playing && place < last ? setTimeout(() => setPlace(place + 1), SCENE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, place, last]);
  useListener(["keydown"], ({ key, target }) => {
    if (target instanceof HTMLInputElement) return;
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    setPlaying(false);
    // From the newest place, since keys can come faster than the page draws.
    setPlace((now) => Math.max(0, Math.min(last, now + (key === "ArrowLeft" ? -1 : 1))));
  });

  if (!scene) return null;
  // Before a handover the seat's deeds were another's.
  const isOwn = you !== null && scene.names[you] === scenes.at(-1)?.names[you];
  const cast = { names: scene.names, you: isOwn ? you : null, seats: scene.table.seats };
  const progress = replay.step(place + 1, scenes.length);
  return (
    <Sheet title={replay.title} class="replay" handle={handle}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="replay-table" tabIndex={0}>
        <Board table={scene.table} cast={cast} />
        <Hands scene={scene} />
        <OddsChart scenes={scenes} cast={cast} at={place} own={you} onSeek={goTo} />
      </div>
      <div class="replay-desk">
        <Caption scene={scene} cast={cast} first={place === 0} />
        <input
          type="range"
          max={last}
          value={place}
          aria-label={replay.position}
          aria-valuetext={progress}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <div class="replay-controls">
          <span class="hint">
            {words.phase[scene.table.phase]}
            <br />
            {progress}
          </span>
          <IconButton emblem="previous" label={replay.previous} onClick={() => goTo(place - 1)} />
          <IconButton
            kind="primary"
            emblem={playing ? "pause" : "play"}
            label={playing ? replay.pause : replay.play}
            onClick={togglePlay}
          />
          <IconButton emblem="next" label={replay.next} onClick={() => goTo(place + 1)} />
          <IconButton emblem="skip" label={replay.nextMoment} onClick={skip} />
        </div>
      </div>
    </Sheet>
  );
}
