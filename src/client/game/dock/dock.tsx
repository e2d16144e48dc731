import type { JSX } from "preact";
import { dock } from "#text/dock.ts";
import { table } from "#text/table.ts";
import { useAttempt } from "../../api/attempt.ts";
import { randomHex } from "../../api/request.ts";
import { Button } from "../../ui/button.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useSettled } from "../../ui/settled.ts";
import { useCover } from "../cover.tsx";
import type { Game } from "../use-game.ts";
import { PlayPicker } from "./play-picker.tsx";
import { Secrets } from "./secrets.tsx";
import { Tray } from "./tray.tsx";
import { Turn } from "./turn.tsx";
import { Waiting } from "./waiting.tsx";

const Question = lazy(async () => (await import("../questions/questions.tsx")).Question);
const LastWords = lazy(async () => (await import("../talk/talk.tsx")).LastWords);

/** What has stopped the game or this seat, and the button that sets it going again. */
function Holdup({ game }: { game: Game }): JSX.Element | null {
  const [attempt, busy] = useAttempt();
  const { you, paused, sleeping, motions } = game.view;
  const notice = (text: string, label: string | false, work: () => Promise<unknown>): JSX.Element => (
    <p class="holdup">
      <span>{text}</span>
      {label && (
        <Button kind="primary" data-action="go-on" busy={busy} onClick={() => attempt(work)}>
          {label}
        </Button>
      )}
    </p>
  );
  if (!you) return null;
  if (paused) {
    const voting = motions.some(({ proposal }) => proposal.type === "resume");
    const dead = you.seat !== null && !game.view.seats[you.seat]?.alive;
    const label = you.host || you.seat === null ? dock.resume : !voting && !dead && dock.askToResume;
    return notice(dock.pausedNote, label, () =>
      game.call("propose", { requestId: randomHex(), proposal: { type: "resume" } }),
    );
  }
  if (sleeping) return notice(dock.sleepingNote, dock.wake, () => game.call("wake", {}));
  if (you.absent) return notice(dock.botPlays, dock.takeBack, () => game.call("presence", { presence: "here" }));
  return null;
}

interface DockProps {
  game: Game;
  /** In the guided game, whose script an answer in advance would upset. */
  coached: boolean;
}

function Contents({ game, coached }: DockProps): JSX.Element {
  const { view } = game;
  const { you, prompt } = view;
  if (!you || you.seat === null) {
    return (
      <p class="onlooker">
        {you ? dock.moderating : dock.watching} {!you && <a href="/">{dock.ownGame}</a>}
      </p>
    );
  }
  if (you.channels.includes("last-words")) return <LastWords game={game} />;
  if (!view.seats[you.seat]?.alive) return <Tray guide={dock.youDied} />;
  if (view.paused) return <PlayPicker game={game} playing={table.paused} guide={dock.whileWaiting} />;
  if (prompt?.kind === "turn") return <Turn game={game} prompt={prompt} />;
  // Answering in advance saves other people a wait. Bots do not mind one.
  const asksAhead = !coached && view.seats.some(({ bot }, seat) => !bot && seat !== you.seat);
  if (prompt) return <Question key={prompt.id} game={game} prompt={prompt} asksAhead={asksAhead} />;
  if (asksAhead || you.orders.turn) return <Waiting game={game} />;
  return <PlayPicker game={game} playing={dock.why.notYourTurn} guide={dock.whileWaiting} />;
}

/** The player's own edge of the table: their secrets, their hand, and whatever they are asked. */
export function Dock({ game, coached }: DockProps): JSX.Element {
  const { lifted } = useCover();
  const promptId = game.view.prompt?.id;
  const settled = useSettled(promptId);
  return (
    <section
      class={settled ? "dock" : "dock is-settling"}
      aria-label={dock.yourPlace}
      data-prompt={game.view.prompt?.kind}
      data-asking={promptId}
    >
      <Holdup game={game} />
      {lifted && <Secrets game={game} />}
      <Contents game={game} coached={coached} />
    </section>
  );
}
