import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { person } from "#text/person.ts";
import { call } from "../api/call.ts";
import { useFetched } from "../api/use-fetched.ts";
import { inApp } from "../in-app/current.ts";
import { Loading } from "../ui/lazy.tsx";
import { toast } from "../ui/toast.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { ChatPart } from "./chat-part.tsx";
import { FewerPart } from "./fewer-part.tsx";
import { MailPart, StillMailed } from "./mail-part.tsx";
import { hasAnythingToErase, setMe, useMe } from "./me.ts";
import { AskFirst } from "./part.tsx";
import { dropSubscription } from "./push.ts";
import { PushPart } from "./push-part.tsx";
import { WebhookPart } from "./webhook-part.tsx";

interface PanelProps {
  gameId?: string;
  host?: boolean;
}

const text = person.erase;

/** The person's own settings and, inside a game, those of the seat and of its host. Its headings are h3. */
function BrowserReminders({ gameId, host = false }: PanelProps): JSX.Element {
  const { value: me, problem } = useMe();
  const seat = useFetched(async () => (gameId ? call("reminders", {}, { id: gameId }) : null));
  const [stillMailed, setStillMailed] = useState<string | null>(null);
  useEffect(seat.reload, [me]);
  // Only with a fresh answer about the seat, or an address that was just removed would seem to be another's.
  const seatGetsMail = useMemo(() => seat.value?.channels.includes("mail") === true && !me?.email, [seat.value]);
  if (!me) return problem ? <Trouble>{problem}</Trouble> : <Loading />;

  const erase = async (): Promise<void> => {
    const erased = await call("erase", {});
    setMe(erased);
    setStillMailed(erased.stillMailed);
    await dropSubscription();
    if (!erased.stillMailed) toast(text.done);
  };
  return (
    <div class="person-panel stack">
      {gameId && <ChatPart gameId={gameId} onChange={seat.reload} />}
      <PushPart me={me} gameId={gameId} />
      <MailPart me={me} seatGetsMail={seatGetsMail} />
      <FewerPart me={me} game={gameId && seat.value ? { id: gameId, seat: seat.value, onChange: seat.set } : null} />
      {gameId && host && seat.value && (
        <WebhookPart gameId={gameId} seat={seat.value} reload={seat.reload} onChange={seat.set} />
      )}
      {hasAnythingToErase(me) && (
        <AskFirst
          {...text}
          label={text.button}
          question={`${text.question} ${me.inClubs ? text.clubs : ""}`}
          act={erase}
        />
      )}
      {stillMailed && !me.email && <StillMailed address={stillMailed} />}
    </div>
  );
}

export function RemindersPanel({ gameId, host = false }: PanelProps): JSX.Element {
  if (inApp && gameId) return <inApp.RemindersPanel gameId={gameId} />;
  return <BrowserReminders gameId={gameId} host={host} />;
}
