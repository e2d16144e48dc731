import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lobby } from "#text/lobby.ts";
import { options } from "#text/options.ts";
import { MAX_PLAYERS } from "../../protocol/cards.ts";
import { clashIn, playersFor } from "../../protocol/rules.ts";
import type { View } from "../../protocol/view.ts";
import { useAttempt } from "../api/attempt.ts";
import { randomHex } from "../api/request.ts";
import { freezeLobby } from "../deal/memory.ts";
import type { Game } from "../game/use-game.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";

const start = ({ call }: Game, view: View): Promise<void> =>
  freezeLobby(view, (input) => call("start", { ...input, requestId: randomHex(), language: LANGUAGE }));

const addBot = ({ call }: Game): Promise<unknown> => call("addBot", { requestId: randomHex(), language: LANGUAGE });

/** The two ways to start with too few players for the usual game. */
function SmallTable({ game, missing, onClose }: { game: Game; missing: number; onClose(): void }): JSX.Element {
  const [attempt, busy] = useAttempt();
  const { view, call } = game;
  const clash = clashIn({ ...view.settings.rules, ghosts: true }, view.seats.length);

  async function withGhosts(): Promise<void> {
    await start(game, await call("settings", { requestId: randomHex(), rules: { ghosts: true } }));
  }

  async function withBots(): Promise<void> {
    for (let added = 0; added < missing; added++) await addBot(game);
    await start(game, await call("view", {}));
  }

  return (
    <Sheet title={lobby.smallTable(view.seats.length)} onClose={onClose}>
      <Button
        kind="primary"
        data-action="with-ghosts"
        disabled={clash !== null}
        busy={busy}
        onClick={() => attempt(withGhosts)}
      >
        {lobby.withGhosts}
      </Button>
      <p class={clash ? "error" : "hint"}>{clash ? options.clash[clash] : options.option.ghosts.line}</p>
      <Button emblem="bot" data-action="with-bots" busy={busy} onClick={() => attempt(withBots)}>
        {lobby.withBots(missing)}
      </Button>
      <p class="hint">{lobby.withBotsHint}</p>
    </Sheet>
  );
}

/** The host's buttons. */
export function Start({ game }: { game: Game }): JSX.Element {
  const { view } = game;
  const { rules, seating } = view.settings;
  const [attempt, busy] = useAttempt();
  const [attemptBot] = useAttempt();
  const [choosing, setChoosing] = useState(false);
  const count = view.seats.length;
  const { min, max } = playersFor(rules);
  const missing = min - count;
  const isTooFew = count < playersFor({ ...rules, ghosts: true }).min;

  function status(): string {
    if (isTooFew) return lobby.needMore;
    if (missing > 0) return lobby.fewerThanUsual;
    return count === max && max < MAX_PLAYERS ? lobby.fullWithGhosts : lobby.ready[seating];
  }

  return (
    <>
      <div class="lobby-start">
        <Button emblem="bot" disabled={count >= max} onClick={() => attemptBot(() => addBot(game))}>
          {lobby.addBot}
        </Button>
        <Button
          kind="primary"
          busy={busy}
          disabled={isTooFew}
          onClick={() => (missing > 0 ? setChoosing(true) : attempt(() => start(game, view)))}
        >
          {lobby.start}
        </Button>
      </div>
      <p class="hint" role="status">
        {status()}
      </p>
      {choosing && <SmallTable game={game} missing={Math.max(0, missing)} onClose={() => setChoosing(false)} />}
    </>
  );
}
