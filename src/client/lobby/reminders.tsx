import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lobby } from "#text/lobby.ts";
import type { Game } from "../game/use-game.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/sheet.tsx";

const RemindersPanel = lazy(async () => (await import("../person/reminders-panel.tsx")).RemindersPanel);

export function Reminders({ game: { view } }: { game: Game }): JSX.Element {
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
