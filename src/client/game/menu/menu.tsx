import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { menu } from "#text/menu.ts";
import { table } from "#text/table.ts";
import { ui } from "#text/ui.ts";
import { Invite } from "../../invite/invite.tsx";
import { BackStop } from "../../ui/back.ts";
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

/** It stands in the menu's place, so Back returns to the menu and only then to the table. */
function Panel({ item, onBack, onClose }: { item: Item; onBack(): void; onClose(): void }): JSX.Element {
  return (
    <>
      <BackStop onBack={onClose} />
      <Sheet title={menu.item[item.name]} onClose={onBack}>
        {item.panel}
      </Sheet>
    </>
  );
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

  if (open) return <Panel key={open.name} item={open} onBack={() => setOpen(null)} onClose={onClose} />;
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
