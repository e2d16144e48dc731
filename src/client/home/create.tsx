import type { JSX } from "preact";
import { home } from "#text/home.ts";
import { setup } from "#text/setup.ts";
import type { Settings } from "../../protocol/settings.ts";
import { createGame } from "../api/games.ts";
import { addRandomness } from "../deal/memory.ts";
import { NameForm } from "../lobby/name-form.tsx";
import { atPace, usualSettings } from "../lobby/paces.ts";
import { areSendable, OptionFields, PaceField, SettingsFault } from "../lobby/settings-fields.tsx";
import { navigate } from "../router.ts";
import { useDraft } from "../storage.ts";
import { Check } from "../ui/fields.tsx";

export function Create(): JSX.Element {
  const [settings, setSettings] = useDraft<Settings>("settings", usualSettings());
  async function create(name: string): Promise<void> {
    navigate(`/g/${await addRandomness((randomness) => createGame({ name, settings, randomness }))}`);
  }
  return (
    <section class="home-create panel parchment stack" aria-labelledby="create">
      <div>
        <h2 id="create">{home.createTitle}</h2>
        <p class="hint">{home.createLead}</p>
      </div>
      <NameForm action={home.create} disabled={!areSendable(settings)} onSubmit={create}>
        <PaceField settings={settings} onChange={(pace) => setSettings(atPace(settings, pace))} />
        <details class="fold">
          <summary>{setup.more}</summary>
          <div class="stack">
            <OptionFields settings={settings} onChange={setSettings} />
            <Check
              label={setup.moderator}
              hint={setup.moderatorHint}
              checked={settings.moderator}
              onChange={(moderator) => setSettings({ ...settings, moderator })}
            />
          </div>
        </details>
        <SettingsFault settings={settings} />
      </NameForm>
    </section>
  );
}
