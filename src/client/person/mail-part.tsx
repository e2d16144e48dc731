import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { person } from "#text/person.ts";
import type { Me } from "../../protocol/person-routes.ts";
import { useAttempt } from "../api/attempt.ts";
import { Button } from "../ui/button.tsx";
import { call } from "./calls.ts";
import { Done, LineForm, Part } from "./part.tsx";

const text = person.mail;

interface MailProps {
  me: Me;
  onChange: (me: Me) => void;
  /** Whether this seat's reminders reach any address. */
  seatGetsMail: boolean;
}

function Address({ me, onChange, seatGetsMail }: MailProps): JSX.Element {
  const [changing, setChanging] = useState(false);
  const [attempt, busy] = useAttempt();
  const ask = async (email: string): Promise<undefined> => {
    onChange(await call("setEmail", { email, language: LANGUAGE }));
    setChanging(false);
  };
  const given = me.email !== null || me.pendingEmail !== null;
  return (
    <>
      {me.email && (
        <Done>
          {text.confirmed(me.email)} {me.playByMail && text.replies}
        </Done>
      )}
      {me.pendingEmail && (
        <p class="notice" role="status">
          {text.pending(me.pendingEmail)}
        </p>
      )}
      {!given && <p class="hint">{seatGetsMail ? text.elsewhere : text.why}</p>}
      {given && !changing ? (
        <div class="row">
          <Button onClick={() => setChanging(true)}>{text.change}</Button>
          <Button kind="quiet" busy={busy} onClick={() => attempt(() => call("removeEmail", {}).then(onChange))}>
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
