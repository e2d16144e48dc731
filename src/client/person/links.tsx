import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { person } from "#text/person.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { RemindersPanel } from "./reminders-panel.tsx";
import { ConfirmSignIn, FindGames, useSignInToken } from "./sign-in.tsx";

/** The home page's ways to a person's reminders and to their games elsewhere. Either may change the list of games. */
export function PersonLinks({ onChange }: { onChange: () => void }): JSX.Element {
  const [token, forgetToken] = useSignInToken();
  const [sheet, setSheet] = useState<"reminders" | "find" | null>(null);
  const close = (): void => {
    setSheet(null);
    forgetToken();
    onChange();
  };
  return (
    <div class="person-links row">
      <Button kind="quiet" emblem="mail" onClick={() => setSheet("reminders")}>
        {person.games.reminders}
      </Button>
      <Button kind="quiet" emblem="secret" onClick={() => setSheet("find")}>
        {person.signIn.open}
      </Button>
      {token !== null && <ConfirmSignIn token={token} onClose={close} />}
      {token === null && sheet === "find" && <FindGames onClose={close} />}
      {token === null && sheet === "reminders" && (
        <Sheet title={person.games.reminders} onClose={close}>
          <RemindersPanel />
        </Sheet>
      )}
    </div>
  );
}
