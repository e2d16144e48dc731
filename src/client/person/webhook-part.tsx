import type { JSX } from "preact";
import { person } from "#text/person.ts";
import type { WebhookService } from "../../protocol/channels.ts";
import type { SeatReminders } from "../../protocol/person-routes.ts";
import { useAttempt } from "../api/attempt.ts";
import { Button } from "../ui/button.tsx";
import { call } from "./calls.ts";
import { Done, LineForm, Part } from "./part.tsx";

const text = person.channel;
const SERVICES: Record<WebhookService, string> = { discord: "Discord", slack: "Slack" };

interface WebhookProps {
  gameId: string;
  service: WebhookService | null;
  onChange: (reminders: SeatReminders) => void;
}

export function WebhookPart({ gameId, service, onChange }: WebhookProps): JSX.Element {
  const [attempt, busy] = useAttempt();
  const add = async (url: string): Promise<undefined> => {
    onChange(await call("setWebhook", { url, language: LANGUAGE }, gameId));
  };
  return (
    <Part name="channel" emblem="talk" title={text.title}>
      {service ? (
        <>
          <Done>{text.set(SERVICES[service])}</Done>
          <Button busy={busy} onClick={() => attempt(() => call("removeWebhook", {}, gameId).then(onChange))}>
            {text.remove}
          </Button>
        </>
      ) : (
        <>
          <p class="hint">{text.why}</p>
          <LineForm type="url" name="webhook" label={text.label} hint={text.hint} button={text.add} onSubmit={add} />
        </>
      )}
    </Part>
  );
}
