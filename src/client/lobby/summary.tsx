import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lobby } from "#text/lobby.ts";
import { setup } from "#text/setup.ts";
import { time } from "#text/time.ts";
import { MAX_PLAYERS_TO_CHOOSE } from "../../protocol/cards.ts";
import { LOBBY_PACES } from "../../protocol/paces.ts";
import { rulesNow } from "../../protocol/rules.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { View } from "../../protocol/view.ts";
import { isolated } from "../../text/cast.ts";
import { paceOf } from "../../text/pace.ts";
import { useAction } from "../api/action.ts";
import type { Game } from "../game/use-game.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { type SheetHandle, useSheet } from "../ui/sheet-stack.ts";
import { atPace } from "./paces.ts";
import { areSendable, OptionFields, PaceField, SettingsFault } from "./settings-fields.tsx";
import { TitleField } from "./title-field.tsx";

function factsOf(view: View): [label: string, value: string][] {
  const { settings, seats } = view;
  const { characters, quietHours: quiet, reserveSeconds } = settings;
  const cannotChoose = characters === "choose" && seats.length > MAX_PLAYERS_TO_CHOOSE;
  const dealt = cannotChoose ? lobby.tooManyToChoose : setup.characterModes[characters].label;
  const facts: [string, string][] = [
    [setup.title, isolated(view.title)],
    [setup.pace, paceOf(settings, setup, time)],
    [setup.characters, rulesNow(view).ghosts ? setup.characterModes.none.label : dealt],
  ];
  if (quiet) {
    const city = quiet.timeZone.split("/").at(-1)?.replaceAll("_", " ");
    facts.push([setup.quiet, `${quiet.from}–${quiet.to} ${city}`]);
  }
  if (reserveSeconds > 0) facts.push([setup.reserve, time.duration(reserveSeconds)]);
  return facts;
}

function SettingsSheet({ game, handle }: { game: Game; handle: SheetHandle }): JSX.Element {
  const [settings, setSettings] = useState<Settings>({ ...game.view.settings, rules: rulesNow(game.view) });
  const [title, setTitle] = useState(game.view.title);
  const [act, busy] = useAction();
  // Whether there is a moderator is settled when the game is created.
  const { moderator: _, ...change } = settings;
  return (
    <Sheet title={lobby.settings} handle={handle}>
      <TitleField title={title} onInput={setTitle} />
      <PaceField paces={LOBBY_PACES} settings={settings} onChange={(pace) => setSettings(atPace(settings, pace))} />
      <OptionFields settings={settings} onChange={setSettings} />
      <SettingsFault settings={settings} />
      <Button
        kind="primary"
        busy={busy}
        disabled={!areSendable(settings)}
        onClick={() => act(() => game.call("settings", { ...change, title }), handle.close)}
      >
        {lobby.save}
      </Button>
    </Sheet>
  );
}

/** The settings, which the host can change, and the hash that the deal is bound to. */
export function Summary({ game }: { game: Game }): JSX.Element {
  const { view } = game;
  const editing = useSheet(() => view.you?.host === true);
  return (
    <section class="lobby-summary panel stack" aria-labelledby="settings">
      <div class="lobby-heading spread">
        <h2 id="settings">{lobby.settings}</h2>
        {view.you?.host && (
          <Button kind="quiet" emblem="notes" onClick={() => editing.open()}>
            {lobby.change}
          </Button>
        )}
      </div>
      <dl>
        {factsOf(view).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <details class="fold">
        <summary>
          {lobby.fairDeal} <code class="hint">{view.deal.commitment.slice(0, 8)}</code>
        </summary>
        <div class="stack">
          <p class="hint">{lobby.fairDealText}</p>
          <code class="lobby-hash">{view.deal.commitment.replace(/.{8}(?!$)/g, "$& ")}</code>
          <p class="hint">{lobby.shares(view.deal.randomness.length)}</p>
        </div>
      </details>
      {editing.isOpen && <SettingsSheet game={game} handle={editing} />}
    </section>
  );
}
