import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { person } from "#text/person.ts";
import type { Erased, Me } from "../../protocol/routes/person.ts";
import { useAction } from "../api/action.ts";
import { call } from "../api/call.ts";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { useAwaitedMail } from "./looking-again.ts";
import { reloadMe, setMe } from "./me.ts";
import { Done, LineForm, Part } from "./part.tsx";
import { OfferSignIn } from "./sign-in.tsx";

const text = person.mail;

interface MailProps {
  me: Me;
  /** Whether this seat's reminders reach any address. */
  seatGetsMail: boolean;
}

/** What an erasing has left, and the way to stop that too. */
export function StillMailed({ address }: { address: string }): JSX.Element {
  return (
    <>
      <p class="notice" role="status">
        {person.erase.stillMailed(address)}
      </p>
      <OfferSignIn address={address} />
    </>
  );
}

export function Address({ me, seatGetsMail }: MailProps): JSX.Element {
  const [changing, setChanging] = useState(false);
  const [asked, setAsked] = useState(0);
  const [act, busy] = useAction();
  const ask = async (email: string): Promise<undefined> => {
    setMe(await call("setEmail", { email, language: LANGUAGE }));
    setChanging(false);
    setAsked(asked + 1);
  };
  const [stillMailed, setStillMailed] = useState<string | null>(null);
  const noteErased = (erased: Erased): void => {
    setMe(erased);
    setStillMailed(erased.stillMailed);
  };
  const sendAgain = (email: string): Promise<void> =>
    act(() => ask(email).then(() => toast(me.pendingProblem ? text.triedAgain : text.sentAgain)));
  const { email, emailProblem, pendingEmail, pendingProblem } = me;
  useAwaitedMail(pendingEmail && `${pendingEmail} ${asked}`, reloadMe);
  const given = email !== null || pendingEmail !== null;
  return (
    <>
      {email && !emailProblem && (
        <Done>
          {text.confirmed(email)} {me.playByMail && text.replies}
        </Done>
      )}
      {email && emailProblem && <Trouble>{text.problem[emailProblem](email)}</Trouble>}
      {pendingEmail && !pendingProblem && (
        <p class="notice" role="status">
          {text.pending(pendingEmail)}
        </p>
      )}
      {pendingEmail && pendingProblem && <Trouble>{text.problem[pendingProblem](pendingEmail)}</Trouble>}
      {!given && stillMailed && <StillMailed address={stillMailed} />}
      {!given && !stillMailed && <p class="hint">{seatGetsMail ? text.elsewhere : text.why}</p>}
      {given && !changing ? (
        <div class="row">
          {pendingEmail && (
            <Button busy={busy} onClick={() => sendAgain(pendingEmail)}>
              {text.again}
            </Button>
          )}
          <Button onClick={() => setChanging(true)}>{text.change}</Button>
          <Button kind="quiet" busy={busy} onClick={() => act(() => call("removeEmail", {}).then(noteErased))}>
            {text.remove}
          </Button>
        </div>
      ) : (
        <LineForm type="email" name="address" label={text.label} button={text.ask} onSubmit={ask} />
      )}
    </>
  );
}

export function MailPart(props: MailProps): JSX.Element {
  return (
    <Part name="mail" emblem="mail" title={text.title}>
      {props.me.mail === "off" ? <p class="hint">{text.off}</p> : <Address {...props} />}
      {props.me.mail === "terminal" && <p class="notice">{text.terminal}</p>}
    </Part>
  );
}
