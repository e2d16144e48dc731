import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { invite } from "#text/invite.ts";
import { Button } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { Qr } from "../ui/qr.tsx";
import { CopyButton } from "./copy.tsx";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** LINE's own browser keeps its own cookies and has no push. This parameter makes LINE use the phone's browser. */
function lineShare(url: string): string {
  const outside = new URL(url);
  outside.searchParams.set("openExternalBrowser", "1");
  return `https://line.me/R/share?text=${encodeURIComponent(`${invite.message}\n${outside}`)}`;
}

/** Every way to pass a link on. */
export function Invite({ url }: { url: string }): JSX.Element {
  const [showsCode, setShowsCode] = useState(false);
  // Closing the share sheet rejects, and is no fault.
  const share = (): Promise<void> => navigator.share({ text: invite.message, url }).catch(() => undefined);
  return (
    <div class="invite stack">
      <input readOnly value={url} aria-label={invite.link} onFocus={(event) => event.currentTarget.select()} />
      <div class="invite-ways">
        <CopyButton url={url} />
        {"share" in navigator && (
          <Button emblem="share" onClick={share}>
            {invite.share}
          </Button>
        )}
        <a class="button" href={lineShare(url)} target="_blank" rel="noreferrer">
          <Emblem name="talk" />
          LINE
        </a>
        <Button emblem="phone" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          {invite.qr}
        </Button>
      </div>
      {showsCode && (
        <figure class="invite-code">
          <Qr text={url} label={invite.qrLabel} />
          <figcaption class="hint">{invite.qrHint}</figcaption>
        </figure>
      )}
      {THIS_COMPUTER.includes(new URL(url).hostname) && <p class="hint">{invite.onlyHere}</p>}
    </div>
  );
}
