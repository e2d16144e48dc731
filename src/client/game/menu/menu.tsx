import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { menu } from "#text/menu.ts";
import { table } from "#text/table.ts";
import { ui } from "#text/ui.ts";
import { Invite } from "../../invite/invite.tsx";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import type { EmblemName } from "../../ui/emblems.ts";
import { lazy } from "../../ui/lazy.tsx";
import { LanguageSwitch } from "../../ui/page.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { Notebook } from "../notes.ts";
import type { Game } from "../use-game.ts";
import { ClockPanel } from "./clock-panel.tsx";
import { NotesPanel } from "./notes-panel.tsx";
import { SeatsPanel } from "./seats-panel.tsx";

const Rules = lazy(async () => (await import("../../rules/rules.tsx")).Rules);
const RemindersPanel = lazy(async () => (await import("../../person/reminders-panel.tsx")).RemindersPanel);

interface Item {
  name: keyof typeof menu.item;
  emblem: EmblemName;
  panel: ComponentChildren;
}

export function Menu({ game, notebook, onClose }: { game: Game; notebook: Notebook; onClose(): void }): JSX.Element {
  const [openName, setOpen] = useState<Item["name"] | null>(null);
  const { id, you, phase } = game.view;
  const playing = phase !== "over";
  const watchLink = (
    <>
      <p>{menu.watchLink}</p>
      <Invite url={`${location.origin}/g/${id}`} />
    </>
  );
  const all: Item[] = [
    { name: "notes", emblem: "notes", panel: you && <NotesPanel game={game} notebook={notebook} /> },
    { name: "rules", emblem: "rules", panel: <Rules /> },
    { name: "reminders", emblem: "mail", panel: you && <RemindersPanel gameId={id} host={you.host} /> },
    { name: "clock", emblem: "hourglass", panel: playing && <ClockPanel game={game} onDone={onClose} /> },
    { name: "seats", emblem: "person", panel: playing && you && <SeatsPanel game={game} onDone={onClose} /> },
    { name: "share", emblem: "share", panel: watchLink },
  ];
  const items = all.filter(({ panel }) => panel);
  const open = items.find(({ name }) => name === openName);

  if (open) {
    return (
      <Sheet key={open.name} title={menu.item[open.name]} onClose={() => setOpen(null)}>
        {open.panel}
      </Sheet>
    );
  }
  return (
    <Sheet title={table.menu} onClose={onClose}>
      <div class="menu-items">
        {items.map(({ name, emblem }) => (
          <Button key={name} emblem={emblem} data-menu={name} onClick={() => setOpen(name)}>
            {menu.item[name]}
          </Button>
        ))}
      </div>
      <div class="menu-foot">
        <a class="button quiet" href="/">
          <Emblem name="leave" />
          {ui.home}
        </a>
        <LanguageSwitch />
      </div>
    </Sheet>
  );
}
