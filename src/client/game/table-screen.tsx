import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { table } from "#text/table.ts";
import { IconButton } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { type Aim, AimContext } from "./aim.ts";
import { LiveBoard } from "./board/live-board.tsx";
import { CoverContext, useCoverState } from "./cover.tsx";
import { Dock } from "./dock/dock.tsx";
import { useMedia } from "./media.ts";
import { News, Recap, useFreshEvents } from "./news.tsx";
import { useNotes } from "./notes.ts";
import { useSeen } from "./seen.ts";
import { Status } from "./status.tsx";
import { TalkButton, useUnread } from "./unread.tsx";
import type { Game } from "./use-game.ts";

const Ending = lazy(async () => (await import("../ending/ending.tsx")).Ending);
const Talk = lazy(async () => (await import("./talk/talk.tsx")).Talk);
const Menu = lazy(async () => (await import("./menu/menu.tsx")).Menu, "unseen");
const Details = lazy(async () => (await import("./details/details.tsx")).Details, "unseen");
const Motions = lazy(async () => (await import("./motions/motions.tsx")).Motions, "unseen");
const Moments = lazy(async () => (await import("./moments/moments.tsx")).Moments, "unseen");

/** The same width as in table-screen.css, from which the talk has a column of its own. */
const WIDE = "(min-width: 1100px)";

/** A game that has begun: the status, the seats, the player's hand and the talk. */
export function TableScreen({ game, coach }: { game: Game; coach?: ComponentChildren }): JSX.Element {
  const { view } = game;
  const over = view.phase === "over";
  const wide = useMedia(WIDE);
  const cover = useCoverState(game);
  const [aim, setAim] = useState<Aim | null>(null);
  const [open, setOpen] = useState<"menu" | "talk" | "deck" | number | null>(null);
  const close = (): void => setOpen(null);
  const notebook = useNotes(game, cover.lifted || open === "menu" || typeof open === "number");
  const missed = useSeen(game);
  const fresh = useFreshEvents(game);
  const unread = useUnread(game, wide || open === "talk");
  const recap = !over && !coach && <Recap game={game} missed={missed} dismissed={aim?.begun} />;

  return (
    <CoverContext.Provider value={cover}>
      <div class="table-screen" data-phase={view.phase}>
        <header class="table-bar">
          <IconButton emblem="menu" label={table.menu} data-action="menu" onClick={() => setOpen("menu")} />
          <Status game={game} />
          <TalkButton unread={unread} hidden={wide} onClick={() => setOpen("talk")} />
        </header>
        <main class="table-main">
          <div role="status">
            {game.offline && (
              <p class="table-offline">
                <Emblem name="offline" /> {table.offline}
              </p>
            )}
          </div>
          <div class="table-stage">
            {!wide && recap}
            {!wide && view.motions.length > 0 && <Motions game={game} />}
            {over ? (
              <Ending game={game} />
            ) : (
              <LiveBoard game={game} aim={aim} notes={notebook.notes} onOpen={setOpen} />
            )}
          </div>
          <News
            game={game}
            fresh={fresh}
            hidden={wide || over || cover.lifted || Boolean(coach)}
            onOpen={() => setOpen("talk")}
          />
          {coach}
          <AimContext.Provider value={setAim}>
            {!over && <Dock game={game} coached={Boolean(coach)} />}
          </AimContext.Provider>
          {fresh.length > 0 && <Moments events={fresh} cast={game.cast} />}
        </main>
        {wide && (
          <aside class="table-side parchment" aria-label={table.talk}>
            {recap}
            {view.motions.length > 0 && <Motions game={game} />}
            <Talk game={game} unreadAfter={unread.after} />
          </aside>
        )}
      </div>
      {open === "talk" && !wide && (
        <Sheet title={table.talk} class="talk-sheet" onClose={close}>
          <Talk game={game} unreadAfter={unread.after} />
        </Sheet>
      )}
      {open === "menu" && <Menu game={game} notebook={notebook} onClose={close} />}
      {(open === "deck" || typeof open === "number") && (
        <Details game={game} of={open} notebook={notebook} onClose={close} />
      )}
    </CoverContext.Provider>
  );
}
