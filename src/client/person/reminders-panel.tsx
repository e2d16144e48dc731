import type { JSX } from "preact";
import { person } from "#text/person.ts";
import type { Me } from "../../protocol/person-routes.ts";
import { useAttempt } from "../api/attempt.ts";
import { Button } from "../ui/button.tsx";
import { Loading } from "../ui/lazy.tsx";
import { toast } from "../ui/toast.tsx";
import { call } from "./calls.ts";
import { ChannelPart } from "./channel-part.tsx";
import { MailPart } from "./mail-part.tsx";
import { MovePart } from "./move-part.tsx";
import { dropSubscription } from "./push.ts";
import { PushPart } from "./push-part.tsx";
import { useFetched } from "./use-fetched.ts";

/** The person's own settings and, inside a game, those of the seat and of its host. Its headings are h3. */
export function RemindersPanel({ gameId, host = false }: { gameId?: string; host?: boolean }): JSX.Element {
  const { value: me, problem, set: setMe } = useFetched(() => call("me", {}));
  const seat = useFetched(async () => (gameId ? call("reminders", {}, gameId) : null));
  const [attempt, busy] = useAttempt();
  if (!me) return problem ? <p class="error">{problem}</p> : <Loading />;

  const changed = (next: Me): void => {
    setMe(next);
    seat.set(seat.value && { ...seat.value, mail: false });
    seat.reload();
  };
  const erase = async (): Promise<void> => {
    changed(await call("erase", {}));
    await dropSubscription();
    toast(person.erase.done);
  };
  return (
    <div class="person-panel stack">
      <PushPart me={me} onChange={changed} gameId={gameId} />
      <MailPart me={me} onChange={changed} seatGetsMail={seat.value?.mail ?? false} />
      {gameId && host && seat.value && <ChannelPart gameId={gameId} service={seat.value.webhook} onChange={seat.set} />}
      {gameId && <MovePart gameId={gameId} />}
      {(me.email || me.pendingEmail || me.devices.length > 0) && (
        <Button kind="danger" busy={busy} onClick={() => attempt(erase)}>
          {person.erase.button}
        </Button>
      )}
    </div>
  );
}
