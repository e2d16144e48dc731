import type { JSX } from "preact";
import { takeover } from "#text/lobby.ts";
import { callGame } from "../api/games.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { NameForm } from "./name-form.tsx";

/** For someone who has opened the link to an offered seat. */
export function Takeover({ id, offer, onDone }: { id: string; offer: string; onDone: () => void }): JSX.Element {
  return (
    <Page title={takeover.title} class="takeover">
      <div class="panel parchment stack">
        <h1>{takeover.title}</h1>
        <p>{takeover.lead}</p>
        <p class="notice">{takeover.warning}</p>
        <NameForm
          action={takeover.accept}
          onSubmit={(name) => callGame({ id }, "takeOver", { offer, name }).then(onDone)}
        />
      </div>
      <Button kind="quiet" onClick={onDone}>
        {takeover.watch}
      </Button>
    </Page>
  );
}
