// The invitations to make a hunch. Each looks the same with or without one, and to every role.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hunches } from "#text/hunches.ts";
import { traitsOf } from "../../../protocol/event-types.ts";
import { useAction } from "../../api/action.ts";
import { recall, remember } from "../../storage.ts";
import { Button } from "../../ui/button.tsx";
import { Check } from "../../ui/fields.tsx";
import { useSheet } from "../../ui/sheet-stack.ts";
import { useGlimpse } from "../cover.tsx";
import { Tray } from "../dock/tray.tsx";
import { type Game, isAlive } from "../use-game.ts";
import { HunchSheet } from "./hunch-sheet.tsx";

/** By game, the last event that this visit does not ask about. */
const rethought = new Map<string, number>();

interface Invitation {
  /** There has been cause to think again since the last visit, or since the player last did. */
  hasCause: boolean;
  open(): void;
  /** It closes by itself when the page is hidden or left alone. */
  sheet: JSX.Element | false;
}

function useInvitation(game: Game): Invitation {
  const { id } = game.view;
  const [lifted, lift] = useGlimpse();
  const handle = useSheet(() => lifted);
  useEffect(() => lift(handle.isOpen), [handle.isOpen]);

  const key = `rethought:${id}`;
  if (!rethought.has(id)) rethought.set(id, recall(key, 0));
  const newest = game.events.findLast((event) => traitsOf(event).unsettling)?.n ?? 0;
  const hasCause = newest > (rethought.get(id) ?? 0);
  useEffect(() => {
    if (hasCause) remember(key, newest);
  }, [newest]);

  function open(): void {
    rethought.set(id, newest);
    lift(true);
    handle.open();
  }
  return { hasCause, open, sheet: handle.isOpen && <HunchSheet game={game} handle={handle} /> };
}

/** For the living, beside the news. */
export function HunchButton({ game }: { game: Game }): JSX.Element | null {
  const { hasCause, open, sheet } = useInvitation(game);
  if (game.view.phase === "over" || !isAlive(game.view)) return null;
  return (
    <>
      <Button class={hasCause ? "hunch-button asks" : "hunch-button"} emblem="hunch" data-action="hunch" onClick={open}>
        {hasCause ? hunches.changed : hunches.name}
      </Button>
      {sheet}
    </>
  );
}

/** For the dead it is the one thing left to play, so it has their place at the table. */
export function Afterlife({ game, nudge }: { game: Game; nudge: JSX.Element | false }): JSX.Element {
  const { hasCause, open, sheet } = useInvitation(game);
  const [act] = useAction();
  const button = (
    <Button kind="primary" emblem="hunch" data-action="hunch" onClick={open}>
      {hunches.make}
    </Button>
  );
  return (
    <>
      <Tray guide={hunches.forTheDead} aside={nudge} actions={button}>
        <h2 class="hunch-question">{hasCause ? hunches.asksAgain : hunches.title}</h2>
        <Check
          label={hunches.hearMoments}
          hint={hunches.momentsExplained}
          checked={game.view.you?.hearsMoments ?? false}
          onChange={(wanted) => act(() => game.call("moments", { wanted }))}
        />
      </Tray>
      {sheet}
    </>
  );
}
