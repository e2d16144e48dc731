import type { JSX } from "preact";
import { lobby } from "#text/lobby.ts";
import { ui } from "#text/ui.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../protocol/cards.ts";
import type { SeatView, View } from "../../protocol/view.ts";
import { isolated } from "../../text/cast.ts";
import { useAction } from "../api/action.ts";
import { useProposals } from "../game/motions/proposals.ts";
import type { Game } from "../game/use-game.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { Check } from "../ui/fields.tsx";
import { useSettling } from "../ui/settling.ts";
import { Sheet } from "../ui/sheet.tsx";
import { type SheetHandle, useSheet } from "../ui/sheet-stack.ts";
import { Start } from "./start.tsx";
import { Suggestion } from "./suggestion.tsx";

/** Empty while nobody hosts: the last person has left. */
export const hostName = ({ host, seats, moderator }: View): string =>
  isolated((host === null ? moderator : seats[host]?.name) ?? "");

/** By name, because seats move up whenever someone leaves. */
function unseat({ view, call }: Game, name: string): Promise<unknown> {
  const seat = `${view.seats.findIndex((each) => each.name === name)}`;
  return call("removeSeat", { seat, name });
}

function ConfirmUnseat({ game, name, handle }: { game: Game; name: string; handle: SheetHandle }): JSX.Element {
  const [act, busy] = useAction();
  const isLeaving = name === game.view.you?.name;
  const title = isLeaving ? lobby.leave : lobby.remove(isolated(name));
  return (
    <Sheet title={title} handle={handle}>
      <p>{isLeaving ? lobby.leaveWarning : lobby.removeWarning}</p>
      <Button kind="danger" busy={busy} onClick={() => act(() => unseat(game, name), handle.close)}>
        {title}
      </Button>
      <Button onClick={handle.close}>{ui.cancel}</Button>
    </Sheet>
  );
}

function SeatLabel({ view, seat, player }: { view: View; seat: number; player: SeatView }): JSX.Element {
  const { name, bot, reachable } = player;
  const roles = [seat === view.you?.seat && lobby.you, seat === view.host && lobby.host, bot && lobby.bot];
  return (
    <>
      {view.settings.seating === "listed" ? (
        <b class="lobby-place">{seat + 1}</b>
      ) : (
        <Emblem name={bot ? "bot" : seat === view.host ? "host" : "not-witch"} />
      )}
      <span>
        <bdi>{name}</bdi>
        <small class="hint">
          {roles.filter(Boolean).join(" · ")}
          {reachable !== null && roles.some(Boolean) && " · "}
          {reachable !== null && (
            <span class={reachable ? "lobby-reach is-reachable" : "lobby-reach"}>
              <Emblem name={reachable ? "check" : "warning"} /> {reachable ? lobby.reachable : lobby.unreachable}
            </span>
          )}
        </small>
      </span>
    </>
  );
}

function SeatList({ game, onUnseat }: { game: Game; onUnseat(name: string): void }): JSX.Element {
  const { view, call } = game;
  const { seats, you, settings } = view;
  const [act] = useAction();
  const names = seats.map(({ name }) => name);
  // A removal moves the next seat's button under the finger.
  const settling = useSettling(`${seats.length}`);
  const missing = Math.max(0, MIN_PLAYERS - seats.length);
  const moveUp = (name: string, seat: number): Promise<unknown> =>
    call("seating", { names: names.toSpliced(seat, 1).toSpliced(seat - 1, 0, name) });
  return (
    <ul class="lobby-seats" data-settling={settling || undefined} data-seating={settings.seating}>
      {seats.map((player, seat) => (
        <li key={player.name} class={seat === you?.seat ? "own" : undefined}>
          <SeatLabel view={view} seat={seat} player={player} />
          {you?.host && settings.seating === "listed" && seat > 0 && (
            <IconButton
              emblem="play"
              class="points-up"
              label={lobby.moveUp(player.name)}
              onClick={() => act(() => moveUp(player.name, seat))}
            />
          )}
          {you?.host && seat !== you.seat && (
            <IconButton
              emblem="close"
              label={lobby.remove(player.name)}
              onClick={() => (player.bot ? act(() => unseat(game, player.name)) : onUnseat(player.name))}
            />
          )}
        </li>
      ))}
      {Array.from({ length: missing }, (_, place) => (
        <li key={place} class="empty">
          {lobby.emptySeat}
        </li>
      ))}
    </ul>
  );
}

export function Seats({ game }: { game: Game }): JSX.Element {
  const { view, call } = game;
  const { seats, you, moderator, settings } = view;
  const [act] = useAction();
  const { canPropose, needsVote, propose } = useProposals(game);
  const unseating = useSheet<string>((name) => seats.some((seat) => seat.name === name));
  const listed = settings.seating === "listed";
  const keepOrder = (keep: boolean): Promise<unknown> => call("settings", { seating: keep ? "listed" : "shuffle" });
  return (
    <section class="panel stack" aria-labelledby="players">
      <div class="lobby-heading spread">
        <h2 id="players">{lobby.players}</h2>
        <span class="hint">{`${seats.length} / ${MAX_PLAYERS}`}</span>
      </div>
      {moderator !== null && <p class="hint">{lobby.moderator(isolated(moderator))}</p>}
      <SeatList game={game} onUnseat={unseating.open} />
      {you && <Suggestion game={game} />}
      {you?.host ? (
        <>
          <Check
            label={lobby.keepOrder}
            hint={lobby.keepOrderHint}
            checked={listed}
            onChange={(keep) => act(() => keepOrder(keep))}
          />
          <Start game={game} />
        </>
      ) : (
        <p class="notice">
          {hostName(view) ? lobby.waitingFor(hostName(view)) : lobby.noHost} {listed && lobby.listed}
        </p>
      )}
      <div class="lobby-exits">
        {canPropose("host") && (
          <Button kind="quiet" emblem="host" onClick={() => act(() => propose({ type: "host" }))}>
            {needsVote("host") ? lobby.hostGone : lobby.hostAgain}
          </Button>
        )}
        {you && you.seat !== null && (
          <Button kind="quiet" emblem="leave" onClick={() => unseating.open(you.name)}>
            {lobby.leave}
          </Button>
        )}
      </div>
      {unseating.topic !== null && <ConfirmUnseat game={game} name={unseating.topic} handle={unseating} />}
    </section>
  );
}
