import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chatLinks as text } from "#text/chat-links.ts";
import { MINUTE_MS } from "../../base/durations.ts";
import { CHAT_APP_TITLES } from "../../protocol/chat-apps.ts";
import type { ChatLinks } from "../../protocol/routes/chat.ts";
import { useAction } from "../api/action.ts";
import { call } from "../api/call.ts";
import { now } from "../api/clock.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Button } from "../ui/button.tsx";
import { Qr } from "../ui/qr.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { type ShownLink, useShownLink } from "./looking-again.ts";
import { Done, Part } from "./part.tsx";

const LINK_MS = 15 * MINUTE_MS;

interface AppProps {
  id: string;
  state: ChatLinks["apps"][number];
  reload: () => void;
}

function Unlinked({ id, state: { app, failing }, reload }: AppProps): JSX.Element {
  const [link, setLink] = useState<ShownLink | null>(null);
  const [act, busy] = useAction();
  const title = CHAT_APP_TITLES[app];
  const isPhone = matchMedia("(pointer: coarse)").matches;
  useShownLink(link, reload, () => setLink(null));

  const makeLink = (): Promise<{ url: string }> => call("makeChatLink", { app, language: LANGUAGE }, { id });
  const show = ({ url }: { url: string }): void => {
    setLink({ url, expires: now() + LINK_MS });
    // A browser that blocks this still has the link below.
    if (isPhone) window.open(url, "_blank", "noreferrer");
  };
  if (!link && failing) return <p class="notice">{text.failing(title)}</p>;
  if (!link) {
    return (
      <Button kind="primary" busy={busy} onClick={() => act(makeLink, show)}>
        {text.link(title)}
      </Button>
    );
  }
  return (
    <>
      <a class="button primary" href={link.url} target="_blank" rel="noreferrer">
        {text.open(title)}
      </a>
      <p class="hint">{text.thenSend}</p>
      {!isPhone && <Qr text={link.url} label={text.open(title)} caption={text.scan} />}
    </>
  );
}

function Linked({ id, state: { app, spent, failing, removable }, reload }: AppProps): JSX.Element {
  const [act, busy] = useAction();
  const title = CHAT_APP_TITLES[app];
  const unlink = (): Promise<void> => call("removeChatLink", { app }, { id }).then(reload);
  return (
    <>
      <Done>{text.linked(title)}</Done>
      {failing && <Trouble>{text.failing(title)}</Trouble>}
      {spent && <Trouble>{text.spent(title)}</Trouble>}
      {removable && (
        <Button busy={busy} onClick={() => act(unlink)}>
          {text.unlink(title)}
        </Button>
      )}
    </>
  );
}

/** Nothing, on a server that is set up for no chat app. `onChange` is called when an app is linked or unlinked. */
export function ChatPart({ gameId, onChange }: { gameId: string; onChange: () => void }): JSX.Element | null {
  const { value, reload } = useFetched(() => call("chatLinks", {}, { id: gameId }));
  const apps = value?.apps ?? [];
  const linked = apps.filter((state) => state.linked).length;
  useEffect(onChange, [linked]);
  if (apps.length === 0) return null;
  return (
    <Part name="chat" emblem="talk" title={text.title(apps.map(({ app }) => CHAT_APP_TITLES[app]))}>
      {linked === 0 && apps.some(({ failing }) => !failing) && <p class="hint">{text.why}</p>}
      {apps.map((state) => {
        const Shown = state.linked ? Linked : Unlinked;
        return <Shown key={state.app} id={gameId} state={state} reload={reload} />;
      })}
    </Part>
  );
}
