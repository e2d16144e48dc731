import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { invite } from "#text/invite.ts";
import { inApp, type ShareKind } from "../in-app/current.ts";
import { Button } from "../ui/button.tsx";
import { Qr } from "../ui/qr.tsx";
import { CopyButton } from "./copy.tsx";
import { hasShareSheet, LineButton, outsideLine, ShareButton } from "./share.tsx";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

interface InviteProps {
  /** An address, or a path on this site. */
  url: string;
  /** What the link is, and the words that go with it. By default, a game's. */
  label?: string;
  message?: string;
  kind?: ShareKind;
}

/** Every way to pass a link on. */
export function Invite({ url, label = invite.link, message = invite.message, kind }: InviteProps): JSX.Element {
  const [showsCode, setShowsCode] = useState(false);
  const link = outsideLine(url);
  return (
    <div class="invite stack">
      <input readOnly value={link} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
      <div class="invite-ways">
        {inApp && (
          <ShareButton url={url} message={message} kind={kind}>
            {inApp.shareLabel}
          </ShareButton>
        )}
        <CopyButton url={url} />
        {!inApp && hasShareSheet() && (
          <ShareButton url={url} message={message}>
            {invite.share}
          </ShareButton>
        )}
        {!inApp && (
          <LineButton url={url} message={message}>
            LINE
          </LineButton>
        )}
        <Button emblem="phone" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          {invite.qr}
        </Button>
      </div>
      {showsCode && <Qr text={link} label={invite.qrLabel} caption={invite.qrHint} />}
      {THIS_COMPUTER.includes(new URL(link).hostname) && <p class="hint">{invite.onlyHere}</p>}
    </div>
  );
}
