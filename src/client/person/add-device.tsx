// Letting another browser into a seat. Its link or code is worth nothing until this browser has been told who asks, and agrees.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { devices } from "#text/devices.ts";
import type { AskingBrowser } from "../../protocol/routes/devices.ts";
import { spacedCode } from "../../text/spaced-code.ts";
import { useAction } from "../api/action.ts";
import { call } from "../api/call.ts";
import { CopyButton } from "../invite/copy.tsx";
import { outsideLine } from "../invite/share.tsx";
import { Button } from "../ui/button.tsx";
import { Qr } from "../ui/qr.tsx";
import { toast } from "../ui/toast.tsx";
import { type ShownLink, useShownLink } from "./looking-again.ts";
import { LineForm } from "./part.tsx";

const text = devices.add;

interface AddProps {
  id: string;
  /** Those that have come by this seat's link. */
  asking: AskingBrowser[];
  reload(): void;
}

export function AddDevice({ id, asking, reload }: AddProps): JSX.Element {
  const [link, setLink] = useState<ShownLink | null>(null);
  const [typed, setTyped] = useState<AskingBrowser | null>(null);
  const [answered, setAnswered] = useState<string[]>([]);
  const [act, busy] = useAction();
  useShownLink(link, reload, () => setLink(null));

  function answer(code: string): void {
    setAnswered([...answered, code]);
    setTyped(null);
  }
  async function letIn(code: string): Promise<void> {
    await call("enterCode", { code }, { id });
    answer(code);
    setLink(null);
    reload();
    toast(text.done);
  }
  const check = async (code: string): Promise<undefined> => void setTyped(await call("checkCode", { code }, { id }));
  const show = (): Promise<void> => call("makeLink", { asks: true }, { id }).then(setLink);

  const asker = typed ?? asking.find(({ code }) => !answered.includes(code));
  if (asker) {
    return (
      <div key={asker.code} class="stack" role="alert">
        <p>
          <b>{text.asks(asker.label ?? devices.kind.browser, spacedCode(asker.code))}</b>
        </p>
        <p class="notice">{text.consequence}</p>
        <div class="row">
          <Button kind="primary" data-action="let-in" busy={busy} onClick={() => act(() => letIn(asker.code))}>
            {text.letIn}
          </Button>
          <Button onClick={() => answer(asker.code)}>{text.refuse}</Button>
        </div>
      </div>
    );
  }
  const url = link && outsideLine(link.url);
  return (
    <>
      <Button busy={busy} onClick={() => (link ? setLink(null) : act(show))}>
        {link ? text.hide : text.show}
      </Button>
      {url && (
        <>
          <p class="hint">{text.steps}</p>
          <Qr text={url} label={text.qr} />
          <input readOnly aria-label={text.link} value={url} onFocus={(event) => event.currentTarget.select()} />
          <CopyButton url={url} />
        </>
      )}
      <LineForm type="text" name="code" label={text.code} hint={text.codeHint} button={text.next} onSubmit={check} />
    </>
  );
}
