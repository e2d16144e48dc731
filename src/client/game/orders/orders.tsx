// Standing orders: a turn settled in advance, which the table cannot tell from one played by hand.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dock } from "#text/dock.ts";
import { orders } from "#text/orders.ts";
import { ui } from "#text/ui.ts";
import type { Forecast, Play } from "../../../protocol/actions.ts";
import { forecastFor } from "../../../protocol/options.ts";
import type { Caution, TurnOrder } from "../../../protocol/orders.ts";
import type { Outlook } from "../../../protocol/routes/play.ts";
import { useAction } from "../../api/action.ts";
import { useDraft } from "../../storage.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { type SheetHandle, useSheet } from "../../ui/sheet-stack.ts";
import { toast } from "../../ui/toast.tsx";
import { type Playing, PlayPicker } from "../dock/play-picker.tsx";
import { optionsOf } from "../dock/question.ts";
import type { Game } from "../use-game.ts";

const CAUTIONS: Caution[] = ["normal", "careful", "wary"];

interface Plan {
  plays: Play[];
  /** Each seat's points after the plays. */
  points: Record<number, number>;
}

const NO_PLAN: Plan = { plays: [], points: {} };

function withPlay({ plays, points }: Plan, play: Play, forecasts: Forecast[]): Plan {
  const forecast = forecastFor(forecasts, play);
  const after = forecast && { [forecast.to ?? forecast.target]: forecast.reveal ? 0 : forecast.points };
  const emptied = play.card === "scapegoat" && { [play.target]: 0 };
  return { plays: [...plays, play], points: { ...points, ...emptied, ...after } };
}

/** A plan under way is a draft: only saving it, discarding it or the turn that it was for ends it. */
export function Planner({ game, onDone }: { game: Game; onDone(): void }): JSX.Element {
  const { view, events, cast } = game;
  const lastTurn = events.findLast((event) => event.type === "turn" && event.seat === cast.you)?.n;
  const [plan, setPlan] = useDraft<Plan>(`${view.id}:plan:${view.you?.name}:${lastTurn}`, NO_PLAN);
  const [outlook, setOutlook] = useState<Outlook | null>(null);
  const review = useSheet();
  const [whyNotYet, setWhyNotYet] = useState(ui.loading);
  const [act, busy] = useAction((reason) => {
    toast(reason);
    setWhyNotYet(reason);
  });
  const { plays, points } = plan;

  const outlookAfter = ({ plays }: Plan): Promise<Outlook> => game.call("outlook", { plays });
  useEffect(() => void act(async () => setOutlook(await outlookAfter(plan))), []);

  /** Each play's points rest on those before it, so they are added one by one. */
  async function extend(next: Plan, ahead: Outlook, added: Play[]): Promise<void> {
    for (const play of added) {
      next = withPlay(next, play, ahead.forecasts);
      ahead = await outlookAfter(next);
    }
    setOutlook(ahead);
    setPlan(next);
  }
  const replan = async (kept: Play[]): Promise<void> => extend(NO_PLAN, await outlookAfter(NO_PLAN), kept);

  function end(): void {
    setPlan(NO_PLAN);
    onDone();
  }

  const hand = plays.reduce(
    (cards, { card }) => cards.filter((_, place) => place !== cards.indexOf(card)),
    view.you?.hand ?? [],
  );
  const finish = plays.length > 0 && (
    <Button kind="primary" data-action="finish-plan" onClick={() => review.open()}>
      {orders.finish}
    </Button>
  );
  const playing: Playing | null = outlook && {
    options: optionsOf(outlook.options, "play"),
    forecasts: outlook.forecasts,
    points,
    confirm: orders.add,
    busy,
    onPlay: (play, times) => act(() => extend(plan, outlook, Array<Play>(times).fill(play))),
    finish,
  };
  return (
    <>
      <PlayPicker
        game={game}
        hand={hand}
        playing={playing ?? whyNotYet}
        guide={plays.length === 0 ? orders.begin : orders.planned(plays.length)}
        actions={finish || <Button onClick={onDone}>{ui.cancel}</Button>}
      />
      {review.isOpen && (
        <OrderSheet game={game} order={{ plays, caution: "normal" }} handle={review} onKeep={replan} onDone={end} />
      )}
    </>
  );
}

interface OrderSheetProps {
  game: Game;
  order: TurnOrder;
  handle: SheetHandle;
  /** A card has been taken out, and these are left. Without this, they are saved. */
  onKeep?(plays: Play[]): Promise<unknown>;
  /** The plan has been saved or given up. */
  onDone?(): void;
}

export function OrderSheet({
  game,
  order: { plays, ...order },
  handle,
  onKeep = (kept) => game.call("order", { ...order, plays: kept }),
  onDone = handle.close,
}: OrderSheetProps): JSX.Element {
  const [caution, setCaution] = useState(order.caution);
  const cautions = plays.length > 0 ? orders.caution : orders.drawCaution;
  const [act, busy] = useAction();
  return (
    <Sheet title={orders.title} handle={handle}>
      <ol class="order-plays">
        {plays.length === 0 && <li>{dock.draw}</li>}
        {plays.map((play, place) => (
          <li key={place} class="spread">
            {dock.play(play, game.cast)}
            {plays.length > 1 && (
              <IconButton
                emblem="close"
                label={orders.remove(dock.play(play, game.cast))}
                data-action="remove-play"
                busy={busy}
                onClick={() => act(() => onKeep(plays.filter((_, other) => other !== place)))}
              />
            )}
          </li>
        ))}
      </ol>
      <p class="hint">{orders.explanation}</p>
      <Choice
        layout="column"
        legend={orders.cautionLegend}
        options={CAUTIONS.map((value) => ({ value, label: cautions[value] }))}
        value={caution}
        onChange={setCaution}
      />
      <Button
        kind="primary"
        data-action="save-order"
        busy={busy}
        onClick={() => act(() => game.call("order", { plays, caution }), onDone)}
      >
        {orders.save}
      </Button>
      <Button
        data-action="cancel-order"
        busy={busy}
        onClick={() => (game.view.you?.orders.turn ? act(() => game.call("cancelOrder", {}), onDone) : onDone())}
      >
        {orders.withdraw}
      </Button>
    </Sheet>
  );
}

/** What will be played for this seat, while a question or a pause has the tray. */
export function WaitingOrder({ game }: { game: Game }): JSX.Element {
  const [act, busy] = useAction();
  const { turn = null, rest } = game.view.you?.orders ?? {};
  const reviewing = useSheet(() => turn !== null);
  return (
    <>
      {rest && (
        <p class="holdup" data-part="rest-of-turn">
          <span>{orders.rest(rest.map((play) => dock.play(play, game.cast)))}</span>
          <Button data-action="cancel-rest" busy={busy} onClick={() => act(() => game.call("cancelOrder", {}))}>
            {orders.withdraw}
          </Button>
        </p>
      )}
      {turn && (
        <p class="holdup" data-part="waiting-order">
          <span>{orders.next(turn.plays.length)}</span>
          <Button data-action="review-order" onClick={() => reviewing.open()}>
            {dock.reviewOrder}
          </Button>
        </p>
      )}
      {reviewing.isOpen && turn && <OrderSheet game={game} order={turn} handle={reviewing} />}
    </>
  );
}
