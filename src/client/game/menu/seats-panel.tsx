import type { JSX } from "preact";
import { holdups } from "#text/holdups.ts";
import { menu } from "#text/menu.ts";
import { votes } from "#text/votes.ts";
import { nameAt } from "../../../text/cast.ts";
import { useAction } from "../../api/action.ts";
import { useProposals } from "../motions/proposals.ts";
import { isAlive } from "../use-game.ts";
import { ActionButton, type PanelProps } from "./action-button.tsx";
import { Silencing } from "./silencing.tsx";

/** Stepping away, giving a seat up, and finding a newcomer for one that the bot plays. */
export function SeatsPanel({ game, onDone }: PanelProps): JSX.Element {
  const { view, cast } = game;
  const { you, settings } = view;
  const { canPropose, seatsFor, propose } = useProposals(game);
  const [act, busy] = useAction();
  const be = (presence: "here" | "away" | "left") => (): Promise<void> =>
    act(() => game.call("presence", { presence }), onDone);

  return (
    <>
      {isAlive(view) && (
        <>
          <h3>{menu.yourSeat}</h3>
          <p class="hint">
            {menu.awayExplained} {settings.turnSeconds !== null && menu.botStepsIn(settings.missesBeforeBot)}
          </p>
          {you?.absent ? (
            <ActionButton name="here" emblem="person" label={holdups.takeBack} busy={busy} onAct={be("here")} />
          ) : (
            <ActionButton name="away" emblem="bot" label={menu.away} busy={busy} onAct={be("away")} />
          )}
          {you?.absent !== "left" && (
            <ActionButton
              name="leave"
              emblem="leave"
              label={menu.giveUp}
              warning={menu.giveUpWarning}
              busy={busy}
              onAct={be("left")}
            />
          )}
        </>
      )}
      <h3>{menu.newcomers}</h3>
      <p class="hint">{menu.offerExplained}</p>
      {seatsFor("offer").map((seat) => (
        <ActionButton
          key={seat}
          name="offer"
          emblem="vote"
          label={menu.offer(nameAt(cast, seat))}
          warning={votes.cheatWarning}
          busy={busy}
          onAct={() => act(() => propose({ type: "offer", seat }), onDone)}
        />
      ))}
      {canPropose("host") && (
        <>
          <h3>{menu.host}</h3>
          <ActionButton
            name="host"
            emblem="host"
            label={menu.askToHost}
            busy={busy}
            onAct={() => act(() => propose({ type: "host" }), onDone)}
          />
        </>
      )}
      <Silencing game={game} onDone={onDone} />
    </>
  );
}
