// "This is my seat": the ways back in for a player whose browser does not know them.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mySeat } from "#text/visitor.ts";
import type { MotionView } from "../../protocol/motions.ts";
import type { SeatView, View } from "../../protocol/view.ts";
import { nameAt } from "../../text/cast.ts";
import { spacedCode } from "../../text/spaced-code.ts";
import { useAction } from "../api/action.ts";
import { localTime } from "../game/local-time.ts";
import type { Game } from "../game/use-game.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useSheet } from "../ui/sheet-stack.ts";
import { type SeatRequest, useSeatRequest } from "./seat-request.ts";

const FindGames = lazy(async () => (await import("../person/sign-in.tsx")).FindGames);

interface WayProps {
  game: Game;
  request: SeatRequest;
}

function ByCode({ game, request: { code, askForCode } }: WayProps): JSX.Element {
  const [act, busy] = useAction();
  return (
    <section class="stack">
      <h3>{mySeat.codeTitle}</h3>
      {code ? (
        <>
          <output class="seat-code">{spacedCode(code)}</output>
          <p>{mySeat.codeSteps(game.view.phase === "lobby")}</p>
        </>
      ) : (
        <>
          <p class="hint">{mySeat.codeLead}</p>
          <Button kind="primary" data-action="show-code" busy={busy} onClick={() => act(() => askForCode())}>
            {mySeat.showCode}
          </Button>
        </>
      )}
    </section>
  );
}

const isPersons = ({ bot, absent, ghost }: SeatView): boolean => !ghost && (!bot || absent !== null);

const reclaimOf = ({ motions }: View, seat: number | null): MotionView | undefined =>
  motions.find(({ proposal }) => proposal.type === "offer" && proposal.reclaim && proposal.seat === seat);

const othersAt = ({ seats, moderator }: View, seat: number): number =>
  seats.filter((other, place) => place !== seat && isPersons(other) && other.absent !== "left").length +
  Number(moderator !== null);

/** What can be done where the table cannot be asked. */
function wayWithoutVote(view: View, seat: number): string {
  if (view.phase === "lobby") return view.host === seat ? mySeat.lostHost : mySeat.askHost;
  if (view.phase === "over") return mySeat.over;
  if (reclaimOf(view, seat)) return mySeat.askedByAnother;
  return othersAt(view, seat) === 0 ? mySeat.nobodyToAsk : mySeat.oneToAsk;
}

function Asked({ game: { view, cast }, request }: WayProps): JSX.Element | null {
  const [act, busy] = useAction();
  const motion = reclaimOf(view, request.seat);
  if (request.seat === null || !motion) return null;
  return (
    <>
      <p class="notice" role="status">
        {mySeat.asked(nameAt(cast, request.seat))}{" "}
        {motion.vetoUntil !== null && mySeat.notBefore(localTime(motion.vetoUntil))}
      </p>
      <Button data-action="withdraw" busy={busy} onClick={() => act(request.withdraw)}>
        {mySeat.withdraw}
      </Button>
    </>
  );
}

function ByTheTable({ game: { view }, request, seat }: WayProps & { seat: number }): JSX.Element | null {
  const [act, busy] = useAction();
  if (seat === request.seat && reclaimOf(view, seat)) return null;
  if (!view.canReclaim.includes(seat)) return <p class="hint">{wayWithoutVote(view, seat)}</p>;
  return (
    <>
      <p class="hint">{othersAt(view, seat) > 1 ? mySeat.tableLead : mySeat.otherLead}</p>
      <Button emblem="vote" data-action="reclaim" busy={busy} onClick={() => act(() => request.askTheTable(seat))}>
        {request.seat === null ? mySeat.askTable : mySeat.askInstead}
      </Button>
    </>
  );
}

/** Without the old browser, the visitor must say who they are. The choice is a name, since a lobby's seats move. */
function ByName({ game, request }: WayProps): JSX.Element {
  const { seats, moderator, phase, host } = game.view;
  const [name, setName] = useState(seats[request.seat ?? -1]?.name ?? null);
  const seat = seats.findIndex((each) => each.name === name);
  const people = [...seats.filter(isPersons).map((person) => person.name), ...(moderator ? [moderator] : [])];
  return (
    <section class="stack">
      <h3>{mySeat.lostTitle}</h3>
      <Choice
        legend={mySeat.whose}
        options={people.map((person) => ({ value: person, label: <bdi>{person}</bdi> }))}
        value={name}
        onChange={setName}
      />
      {name !== null && <FindGames otherWay={mySeat.byChat} />}
      {seat >= 0 && <ByTheTable game={game} request={request} seat={seat} />}
      {name !== null && name === moderator && (
        <p class="hint">{phase === "lobby" && host === null ? mySeat.lostModerator : mySeat.noModerator}</p>
      )}
      <Asked game={game} request={request} />
    </section>
  );
}

export function MySeat({ game }: { game: Game }): JSX.Element {
  const sheet = useSheet();
  const request = useSeatRequest(game);
  return (
    <>
      <Button emblem="secret" data-action="my-seat" onClick={() => sheet.open()}>
        {request.seat === null ? mySeat.title : mySeat.waiting}
      </Button>
      <Sheet title={mySeat.title} class="my-seat" handle={sheet}>
        <ByCode game={game} request={request} />
        <ByName game={game} request={request} />
      </Sheet>
    </>
  );
}
