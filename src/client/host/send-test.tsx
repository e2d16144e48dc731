import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostPage } from "#text/host-page.ts";
import { MINUTE_MS } from "../../base/durations.ts";
import { CHAT_APP_TITLES, type ChatAppName } from "../../protocol/chat-apps.ts";
import type { Tested } from "../../protocol/routes/host.ts";
import { useAction } from "../api/action.ts";
import { call } from "../api/call.ts";
import { now } from "../api/clock.ts";
import { type ShownLink, useShownLink } from "../person/looking-again.ts";
import { useMe } from "../person/me.ts";
import { Done, LineForm } from "../person/part.tsx";
import { PushSwitch } from "../person/push-part.tsx";
import { Button } from "../ui/button.tsx";
import { Qr } from "../ui/qr.tsx";
import { Trouble } from "../ui/trouble.tsx";

const text = hostPage.test;

const WAIT_MS = 5 * MINUTE_MS;

interface TestProps {
  hostKey: string;
  reload(): void;
}

function Result({ tested }: { tested: Tested | null }): JSX.Element | null {
  if (!tested) return null;
  return tested.failure ? <Trouble>{text.failed(tested.failure.cause)}</Trouble> : <Done>{text.sent}</Done>;
}

export function MailTest({ hostKey, reload }: TestProps): JSX.Element {
  const [tested, setTested] = useState<Tested | null>(null);
  async function send(email: string): Promise<string | undefined> {
    setTested(null);
    const answer = await call("testMail", { email, language: LANGUAGE }, { token: hostKey });
    reload();
    if (answer.failure) return text.failed(answer.failure.cause);
    setTested(answer);
    return undefined;
  }
  return (
    <>
      <LineForm type="email" name="host-test" label={text.address} button={text.button} onSubmit={send} />
      <Result tested={tested} />
    </>
  );
}

export function PushTest({ hostKey, reload }: TestProps): JSX.Element {
  const me = useMe().value;
  const [tested, setTested] = useState<Tested | null>(null);
  const [act, busy] = useAction();
  async function send(): Promise<void> {
    setTested(null);
    setTested(await call("testPush", { key: hostKey, language: LANGUAGE }));
    reload();
  }
  const isOn = me?.browsers.some(({ current, push }) => current && push);
  return (
    <>
      {me && !isOn && <p class="hint">{text.pushFirst}</p>}
      {me && <PushSwitch me={me} />}
      {isOn && (
        <Button busy={busy} onClick={() => act(send)}>
          {text.button}
        </Button>
      )}
      <Result tested={tested} />
    </>
  );
}

type ChatTestProps = TestProps & { app: ChatAppName; testedAt: number | null };

export function ChatTest({ app, testedAt, hostKey, reload }: ChatTestProps): JSX.Element {
  const [link, setLink] = useState<(ShownLink & { lastTest: number | null }) | null>(null);
  const [act, busy] = useAction();
  const waiting = link?.lastTest === testedAt ? link : null;
  useShownLink(waiting, reload, () => setLink(null));

  const title = CHAT_APP_TITLES[app];
  if (waiting) {
    return (
      <>
        <a class="button primary" href={waiting.url} target="_blank" rel="noreferrer">
          {text.open(title)}
        </a>
        <p class="hint">{text.thenSend}</p>
        {!matchMedia("(pointer: coarse)").matches && <Qr text={waiting.url} label={text.open(title)} />}
      </>
    );
  }
  const makeLink = (): Promise<{ url: string }> => call("testChatApp", { app, language: LANGUAGE }, { token: hostKey });
  return (
    <>
      <Button
        busy={busy}
        onClick={() => act(makeLink, ({ url }) => setLink({ url, expires: now() + WAIT_MS, lastTest: testedAt }))}
      >
        {text.button}
      </Button>
      {link && <Done>{text.answered}</Done>}
    </>
  );
}
