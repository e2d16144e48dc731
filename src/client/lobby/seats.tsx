import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lobby } from "#text/lobby.ts";
import { ui } from "#text/ui.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../protocol/cards.ts";
import type { View } from "../../protocol/view.ts";
import { isolated } from "../../text/cast.ts";
import { useAttempt } from "../api/attempt.ts";
import { freezeLobby } from "../deal/memory.ts";
import type { Game } from "../game/use-game.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { Sheet } from "../ui/sheet.tsx";

export const hostName = ({ host, seats, moderator }: View): string =>
  isolated((host === null ? moderator : seats[host]?.name) ?? "");

/** By name, because seats move up whenever someone leaves. */
function unseat({ view, call }: Game, name: string): Promise<unknown> {
  return call("removeSeat", { seat: `${view.seats.findIndex((seat) => seat.name === name)}`, name });
}

function ConfirmUnseat({ game, name, onClose }: { game: Game; name: string; onClose: () => void }): JSX.Element {
  const [attempt, busy] = useAttempt();
  const isLeaving = name === game.view.you?.name;
  const title = isLeaving ? lobby.leave : lobby.remove(isolated(name));
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{isLeaving ? lobby.leaveWarning : lobby.removeWarning}</p>
      <Button kind="danger" busy={busy} onClick={() => attempt(() => unseat(game, name).then(onClose))}>
        {title}
      </Button>
      <Button onClick={onClose}>{ui.cancel}</Button>
    </Sheet>
  );
}

function Start({ game }: { game: Game }): JSX.Element {
  const { view, call } = game;
  const [attempt, busy] = useAttempt();
  const [attemptBot] = useAttempt();
  const missing = MIN_PLAYERS - view.seats.length;
  if (!view.you?.host) {
    return <p class="notice">{lobby.waitingFor(hostName(view))}</p>;
  }
  return (
    <>
      <div class="lobby-start">
        <Button
          emblem="bot"
          disabled={view.seats.length >= MAX_PLAYERS}
          onClick={() => attemptBot(() => call("addBot", { language: LANGUAGE }))}
        >
          {lobby.addBot}
        </Button>
        <Button
          kind="primary"
          busy={busy}
          disabled={missing > 0}
          onClick={() => attempt(() => freezeLobby(view, (input) => call("start", input)))}
        >
          {lobby.start}
        </Button>
      </div>
      <p class="hint" role="status">
        {missing > 0 ? lobby.needMore(missing) : lobby.ready}
      </p>
    </>
  );
}

export function Seats({ game }: { game: Game }): JSX.Element {
  const { seats, you, host, moderator, motions } = game.view;
  const [attempt] = useAttempt();
  const [unseating, setUnseating] = useState<string | null>(null);
  const empty = Array.from({ length: Math.max(0, MIN_PLAYERS - seats.length) }, (_, place) => place);
  return (
    <section class="panel stack" aria-labelledby="players">
      <div class="lobby-heading">
        <h2 id="players">{lobby.players}</h2>
        <span class="hint">{`${seats.length} / ${MAX_PLAYERS}`}</span>
      </div>
      {moderator !== null && <p class="hint">{lobby.moderator(isolated(moderator))}</p>}
      <ul class="lobby-seats">
        {seats.map(({ name, bot }, seat) => (
          <li key={name} class={seat === you?.seat ? "own" : undefined}>
            <Emblem name={bot ? "bot" : seat === host ? "host" : "not-witch"} />
            <span>
              <bdi>{name}</bdi>
              <small class="hint">
                {[seat === you?.seat && lobby.you, seat === host && lobby.host, bot && lobby.bot]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            {you?.host && seat !== you.seat && (
              <IconButton
                emblem="close"
                label={lobby.remove(name)}
                onClick={() => (bot ? attempt(() => unseat(game, name)) : setUnseating(name))}
              />
            )}
          </li>
        ))}
        {empty.map((place) => (
          <li key={place} class="empty">
            {lobby.emptySeat}
          </li>
        ))}
      </ul>
      <Start game={game} />
      {you && you.seat !== null && (
        <div class="lobby-exits">
          {!you.host && motions.length === 0 && (
            <Button
              kind="quiet"
              emblem="host"
              onClick={() => attempt(() => game.call("propose", { proposal: { type: "host" } }))}
            >
              {lobby.hostGone}
            </Button>
          )}
          <Button kind="quiet" emblem="leave" onClick={() => setUnseating(you.name)}>
            {lobby.leave}
          </Button>
        </div>
      )}
      {seats.some(({ name }) => name === unseating) && unseating !== null && (
        <ConfirmUnseat game={game} name={unseating} onClose={() => setUnseating(null)} />
      )}
    </section>
  );
}
