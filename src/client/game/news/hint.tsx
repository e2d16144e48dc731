// One-time hints in a real game. When each is due follows from public facts, so none shows a role.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { hints } from "#text/hints.ts";
import type { View } from "../../../protocol/view.ts";
import { recall, remember } from "../../storage.ts";
import { Button } from "../../ui/button.tsx";
import { isAmongPeople } from "../dock/dock.tsx";
import { type Game, isAlive } from "../use-game.ts";

type Topic = Exclude<keyof typeof hints, "gotIt">;

/** For a living player. The first that is due and has not been read is shown. */
const TOPICS: [Topic, isDue: (view: View) => boolean][] = [
  ["dawn", ({ phase, prompt }) => phase === "dawn" && prompt?.answer === null],
  [
    "characters",
    ({ phase, seats }) => ["dawn", "turn"].includes(phase) && seats.some(({ ability }) => ability !== null),
  ],
  ["orders", (view) => view.phase === "turn" && !view.prompt && !view.you?.orders.turn && isAmongPeople(view)],
  [
    "claims",
    ({ phase, seats }) => phase === "turn" && seats.some(({ points, revealed }) => points + revealed.length > 0),
  ],
  ["hunches", ({ phase, seats }) => phase === "turn" && seats.some(({ revealed }) => revealed.length > 0)],
];

const isRead = (topic: Topic): boolean => recall(`hint:${topic}`, false);

function dueTopic(view: View): Topic | undefined {
  if (view.staged || view.paused || !isAlive(view)) return undefined;
  return TOPICS.find(([topic, isDue]) => !isRead(topic) && isDue(view))?.[0];
}

export function Hint({ game: { view } }: { game: Game }): JSX.Element | null {
  // After one has been put away, the next waits until the player has been asked something, or has answered it.
  const stretch = `${view.phase} ${view.prompt === null}`;
  const [resting, setResting] = useState<string | null>(null);
  const topic = resting === stretch ? undefined : dueTopic(view);
  const isAsked = view.prompt?.answer === null;
  useLayoutEffect(() => setResting(null), [stretch]);
  // Whoever has made a move under a hint has had it.
  useEffect(() => (topic && isAsked ? () => remember(`hint:${topic}`, true) : undefined), [topic, isAsked]);
  if (!topic) return null;
  function putAway(): void {
    remember(`hint:${topic}`, true);
    // The first screen has both a Dawn and the characters to explain.
    setResting(topic === "dawn" ? null : stretch);
  }
  return (
    <aside class="first-hint parchment" aria-labelledby="first-hint" data-hint={topic}>
      <p id="first-hint">{hints[topic]}</p>
      <Button data-action="got-it" onClick={putAway}>
        {hints.gotIt}
      </Button>
    </aside>
  );
}
