// "This is my seat": the ways back in for a player whose browser does not know them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mySeat } from "#text/visitor.ts";
import { nameAt } from "../../text/cast.ts";
import { useAttempt } from "../api/attempt.ts";
import { localTime } from "../game/local-time.ts";
import type { Game } from "../game/use-game.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { type SeatRequest, useSeatRequest } from "./seat-request.ts";
import { SEATED } from "./seated.ts";

const SignIn = lazy(async () => (await import("../person/links.tsx")).PersonLinks);

interface WayProps {
  game: Game;
  request: SeatRequest;
}

function ByCode({ game, request: { code, askForCode } }: WayProps): JSX.Element {
  const [attempt, busy] = useAttempt();
  return (
    <section class="stack">
      <h3>{mySeat.codeTitle}</h3>
      {code ? (
        <>
          <output class="seat-code">{code.replace(/^.../, "$& ")}</output>
          <p>{mySeat.codeSteps(game.view.phase === "lobby")}</p>
        </>
      ) : (
        <>
          <p class="hint">{mySeat.codeLead}</p>
          <Button kind="primary" data-action="show-code" busy={busy} onClick={() => attempt(askForCode)}>
            {mySeat.showCode}
          </Button>
        </>
      )}
    </section>
  );
}

function ByTheTable({ game: { view, cast, now }, request }: WayProps): JSX.Element {
  const [attempt, busy] = useAttempt();
  const [seat, setSeat] = useState<number | null>(null);
  const motion = view.motions.find(({ proposal }) => proposal.type === "offer" && proposal.seat === request.seat);
  if (request.seat !== null && motion) {
    return (
      <p class="notice" role="status">
        {mySeat.asked(nameAt(cast, request.seat))}{" "}
        {motion.vetoUntil !== null && mySeat.notBefore(localTime(motion.vetoUntil, now()))}
      </p>
    );
  }
  if (view.canReclaim.length === 0)
    return <p class="hint">{view.phase === "lobby" ? mySeat.askHost : mySeat.nobodyToAsk}</p>;
  return (
    <>
      <p class="hint">{mySeat.tableLead}</p>
      <Choice
        legend={mySeat.whose}
        options={view.canReclaim.map((value) => ({ value, label: nameAt(cast, value) }))}
        value={seat}
        onChange={setSeat}
      />
      <Button
        emblem="vote"
        data-action="reclaim"
        disabled={seat === null}
        busy={busy}
        onClick={() => seat !== null && attempt(() => request.askTheTable(seat))}
      >
        {mySeat.askTable}
      </Button>
    </>
  );
}

export function MySeat({ game }: { game: Game }): JSX.Element {
  const [open, setOpen] = useState(false);
  const request = useSeatRequest(game);
  return (
    <>
      <Button emblem="secret" data-action="my-seat" onClick={() => setOpen(true)}>
        {request.seat === null ? mySeat.title : mySeat.waiting}
      </Button>
      {open && (
        <Sheet title={mySeat.title} class="my-seat" onClose={() => setOpen(false)}>
          <ByCode game={game} request={request} />
          <section class="stack">
            <h3>{mySeat.contactTitle}</h3>
            <SignIn onChange={() => dispatchEvent(new Event(SEATED))} />
          </section>
          <section class="stack">
            <h3>{mySeat.tableTitle}</h3>
            <ByTheTable game={game} request={request} />
          </section>
        </Sheet>
      )}
    </>
  );
}
