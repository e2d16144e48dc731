import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lobby } from "#text/lobby.ts";
import { MAX_PLAYERS } from "../../protocol/cards.ts";
import { newShare, noteLobby } from "../deal/memory.ts";
import { Motions } from "../game/motions/motions.tsx";
import { Talk } from "../game/talk/talk.tsx";
import type { Game } from "../game/use-game.ts";
import { Invite } from "../invite/invite.tsx";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { NameForm } from "./name-form.tsx";
import { hostName, Seats } from "./seats.tsx";
import { Summary } from "./summary.tsx";

const RemindersPanel = lazy(async () => (await import("../person/reminders-panel.tsx")).RemindersPanel);

function Join({ game: { view, call } }: { game: Game }): JSX.Element {
  const join = (name: string): Promise<unknown> => call("join", { name, randomness: newShare(view.id) });
  if (view.seats.length >= MAX_PLAYERS) return <p class="notice">{lobby.full}</p>;
  return (
    <div class="panel parchment stack">
      <p>{lobby.joinLead}</p>
      <NameForm action={lobby.join} onSubmit={join} />
    </div>
  );
}

function Reminders({ game: { view } }: { game: Game }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button emblem="mail" class="lobby-reminders" onClick={() => setOpen(true)}>
        <span>
          {lobby.reminders}
          <small class="hint">{lobby.remindersHint}</small>
        </span>
      </Button>
      {open && (
        <Sheet title={lobby.remindersTitle} onClose={() => setOpen(false)}>
          <RemindersPanel gameId={view.id} host={view.you?.host} />
        </Sheet>
      )}
    </>
  );
}

export function Lobby({ game }: { game: Game }): JSX.Element {
  const { view } = game;
  useLayoutEffect(() => noteLobby(view), [view]);
  const title = view.you || !hostName(view) ? lobby.title : lobby.invitedBy(hostName(view));
  return (
    <Page title={title} class="lobby">
      <h1>{title}</h1>
      <div class="stack">
        {/* A guest has nothing else to do here, and is about to close the page. */}
        {view.you && !view.you.host && <Reminders game={game} />}
        {view.you ? (
          <section class="panel parchment stack" aria-labelledby="invite">
            <h2 id="invite">{lobby.inviteTitle}</h2>
            <Invite url={`${location.origin}/g/${view.id}`} />
          </section>
        ) : (
          <Join game={game} />
        )}
        <Motions game={game} />
        <Seats game={game} />
      </div>
      <div class="stack">
        {view.you?.host && <Reminders game={game} />}
        <Summary game={game} />
        <section class="lobby-chat panel" aria-labelledby="chat">
          <h2 id="chat">{lobby.chat}</h2>
          <Talk game={game} />
        </section>
      </div>
      <p class="lobby-learn hint">
        {lobby.newHere} <a href="/learn">{lobby.learn}</a> · <a href="/rules">{lobby.rules}</a>
      </p>
    </Page>
  );
}
