import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { person } from "#text/person.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useSheet } from "../ui/sheet-stack.ts";
import { hasAnythingToErase, reloadMe, useMe } from "./me.ts";
import { RemindersPanel } from "./reminders-panel.tsx";
import { ConfirmSignIn, FindGames, type MailLink, useMailLink } from "./sign-in.tsx";

const YourDevices = lazy(async () => (await import("./your-devices.tsx")).YourDevices);

const WAYS = {
  reminders: { emblem: "mail", title: person.games.reminders, Contents: RemindersPanel },
  find: { emblem: "secret", title: person.signIn.open, Contents: FindGames },
  devices: { emblem: "phone", title: person.devices, Contents: YourDevices },
} as const;

/** The home page's ways to a person's reminders, devices and games elsewhere. Each may change the list of games. */
export function PersonLinks({ hasGames, onChange }: { hasGames: boolean; onChange: () => void }): JSX.Element {
  const { value: me } = useMe();
  const sheet = useSheet<keyof typeof WAYS>();
  const signIn = useSheet<MailLink>();
  const way = sheet.topic && WAYS[sheet.topic];
  useMailLink((link) => {
    // The games will come at the top, and a pasted link was asked for far below.
    scrollTo(0, 0);
    signIn.open(link);
  });
  useEffect(() => (way ? onChange : undefined), [way]);
  useEffect(() => (signIn.topic ? reloadMe : undefined), [signIn.topic === null]);
  const isKnown = hasGames || (me && hasAnythingToErase(me));
  return (
    <div class="person-links row">
      {(isKnown ? (["reminders", "find", "devices"] as const) : (["find"] as const)).map((name) => (
        <Button key={name} kind="quiet" emblem={WAYS[name].emblem} onClick={() => sheet.open(name)}>
          {WAYS[name].title}
        </Button>
      ))}
      {way && (
        <Sheet title={way.title} handle={sheet}>
          <way.Contents />
        </Sheet>
      )}
      {signIn.topic && (
        <Sheet key={signIn.topic.token} title={person.signIn.title} handle={signIn}>
          <ConfirmSignIn {...signIn.topic} onChange={onChange} onDone={signIn.close} />
        </Sheet>
      )}
    </div>
  );
}
