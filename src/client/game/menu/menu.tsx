import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { menu } from "#text/menu.ts";
import { table } from "#text/table.ts";
import { ui } from "#text/ui.ts";
import { Invite } from "../../invite/invite.tsx";
import { TableLinks } from "../../invite/table-links.tsx";
import { gameInQuery } from "../../router.ts";
import { BackStop } from "../../ui/back.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import type { EmblemName } from "../../ui/emblems.ts";
import { lazy } from "../../ui/lazy.tsx";
import { LanguageSwitch } from "../../ui/page.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { EnterCode } from "../../visitor/enter-code.tsx";
import { MySeat } from "../../visitor/my-seat.tsx";
import type { Notebook } from "../notes.ts";
import { Preferences } from "../preferences/preferences.tsx";
import type { Game } from "../use-game.ts";
import { BotSpeed } from "./bot-speed.tsx";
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
  const invitation = gameInQuery();
  const playing = phase !== "over";
  const watchLink = (
    <>
      <p>{menu.watchLink}</p>
      <Invite url={`/g/${id}`} />
    </>
  );
  const sound = (
    <>
      <BotSpeed game={game} />
      <Preferences />
    </>
  );
  const all: Item[] = [
    { name: "notes", emblem: "notes", panel: you && <NotesPanel game={game} notebook={notebook} /> },
    { name: "rules", emblem: "rules", panel: <Rules table={game.view.settings.rules} /> },
    { name: "reminders", emblem: "mail", panel: you && <RemindersPanel gameId={id} host={you.host} /> },
    { name: "clock", emblem: "hourglass", panel: playing && <ClockPanel game={game} onDone={onClose} /> },
    { name: "seats", emblem: "person", panel: playing && you && <SeatsPanel game={game} onDone={onClose} /> },
    { name: "sound", emblem: "sound", panel: sound },
    { name: "browser", emblem: "secret", panel: you && <EnterCode game={game} onDone={onClose} /> },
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
      {/* While the game goes on, the dock has this. */}
      {!you && !playing && <MySeat game={game} />}
      <div class="menu-foot">
        <TableLinks view={game.view} />
        <a class="button quiet" href={invitation ? `/g/${invitation}` : "/"}>
          <Emblem name="leave" />
          {invitation ? menu.backToGame : ui.home}
        </a>
        <LanguageSwitch />
      </div>
    </Sheet>
  );
}
