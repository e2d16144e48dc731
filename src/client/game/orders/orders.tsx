// Standing orders: a turn settled in advance, which the table cannot tell from one played by hand.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dock } from "#text/dock.ts";
import { orders } from "#text/orders.ts";
import { ui } from "#text/ui.ts";
import type { Play } from "../../../protocol/actions.ts";
import type { Outlook } from "../../../protocol/game-routes.ts";
import type { Caution, TurnOrder } from "../../../protocol/orders.ts";
import { useAttempt } from "../../api/attempt.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { optionsOf } from "../dock/answer.ts";
import { forecastFor } from "../dock/play-draft.ts";
import { PlayPicker } from "../dock/play-picker.tsx";
import type { Game } from "../use-game.ts";

const CAUTIONS: Caution[] = ["normal", "careful", "wary"];

interface Plan extends Outlook {
  plays: Play[];
  points: Record<number, number>;
}

export function Planner({ game, onDone }: { game: Game; onDone(): void }): JSX.Element {
  const [plan, setPlan] = useState<Plan>({ plays: [], points: {}, options: [], forecasts: [] });
  const [reviewing, setReviewing] = useState(false);
  const [attempt, busy] = useAttempt();
  const { plays } = plan;

  const lookAhead = (plays: Play[], points: Plan["points"]): Promise<void> =>
    attempt(async () => setPlan({ ...(await game.call("outlook", { plays })), plays, points }));
  useEffect(() => void lookAhead([], {}), []);

  function add(play: Play): void {
    const forecast = forecastFor(plan.forecasts, play);
    const after = forecast && { [forecast.to ?? forecast.target]: forecast.reveal ? 0 : forecast.points };
    const emptied = play.card === "scapegoat" && { [play.target]: 0 };
    void lookAhead([...plays, play], { ...plan.points, ...emptied, ...after });
  }

  const hand = plays.reduce(
    (cards, { card }) => cards.filter((_, place) => place !== cards.indexOf(card)),
    game.view.you?.hand ?? [],
  );
  const options = optionsOf(plan.options, "play");
  return (
    <>
      <PlayPicker
        game={game}
        hand={hand}
        playing={{ ...plan, options, confirm: orders.add, busy, onPlay: add }}
        guide={plays.length === 0 ? orders.begin : orders.planned(plays.length)}
        actions={
          <>
            <IconButton kind="plain" emblem="close" label={ui.cancel} onClick={onDone} />
            <Button
              kind="primary"
              data-action="finish-plan"
              disabled={plays.length === 0}
              onClick={() => setReviewing(true)}
            >
              {orders.finish}
            </Button>
          </>
        }
      />
      {reviewing && (
        <OrderSheet
          game={game}
          order={{ plays, caution: "normal" }}
          onClose={() => setReviewing(false)}
          onSaved={onDone}
        />
      )}
    </>
  );
}

interface OrderSheetProps {
  game: Game;
  order: TurnOrder;
  onClose(): void;
  onSaved?(): void;
}

export function OrderSheet({
  game,
  order: { plays, ...order },
  onClose,
  onSaved = onClose,
}: OrderSheetProps): JSX.Element {
  const [caution, setCaution] = useState(order.caution);
  const [attempt, busy] = useAttempt();
  return (
    <Sheet title={orders.title} onClose={onClose}>
      <ol>
        {plays.length === 0 && <li>{dock.draw}</li>}
        {plays.map((play, place) => (
          <li key={place}>{dock.play(play, game.cast)}</li>
        ))}
      </ol>
      <p class="hint">{orders.explanation}</p>
      <div class="one-a-line">
        <Choice
          legend={orders.cautionLegend}
          options={CAUTIONS.map((value) => ({ value, label: orders.caution[value] }))}
          value={caution}
          onChange={setCaution}
        />
      </div>
      <Button
        kind="primary"
        data-action="save-order"
        busy={busy}
        onClick={() => attempt(() => game.call("order", { plays, caution }).then(onSaved))}
      >
        {orders.save}
      </Button>
      {game.view.you?.orders.turn && (
        <Button
          data-action="cancel-order"
          busy={busy}
          onClick={() => attempt(() => game.call("cancelOrder", {}).then(onSaved))}
        >
          {orders.withdraw}
        </Button>
      )}
    </Sheet>
  );
}
