import type { JSX } from "preact";
import { story } from "#text/story.ts";
import { votes } from "#text/votes.ts";
import type { MotionView } from "../../../protocol/motions.ts";
import { isolated } from "../../../text/cast.ts";
import { useAttempt } from "../../api/attempt.ts";
import { randomHex } from "../../api/request.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { localTime } from "../local-time.ts";
import type { Game } from "../use-game.ts";

function Motion({ game, motion }: { game: Game; motion: MotionView }): JSX.Element {
  const [attempt, busy] = useAttempt();
  const { you } = game.view;
  const { id, proposal, by, agreed, refused, needed, vetoUntil } = motion;
  const ownSeat = proposal.type === "offer" && proposal.seat === you?.seat;
  const button = (agree: boolean, label: string, given: string[]): JSX.Element => (
    <Button
      kind={agree !== ownSeat && !given.includes(you?.name ?? "") ? "primary" : "plain"}
      emblem={given.includes(you?.name ?? "") ? "check" : undefined}
      aria-pressed={given.includes(you?.name ?? "")}
      data-action={agree ? "agree" : "refuse"}
      busy={busy}
      onClick={() => attempt(() => game.call("vote", { requestId: randomHex(), motion: id, agree }))}
    >
      {label}
    </Button>
  );
  return (
    <li class="motion parchment">
      <b>
        <Emblem name="vote" /> {votes.asks(isolated(by), story.proposal(proposal, game.cast))}
      </b>
      <p class="hint">
        {votes.tally(agreed.map(isolated), refused.map(isolated), needed)}{" "}
        {vetoUntil !== null && votes.vetoUntil(localTime(vetoUntil, game.now()))}
      </p>
      {proposal.type === "offer" && !ownSeat && <p class="hint">{votes.cheatWarning}</p>}
      {you?.canVote.includes(id) && (
        <div class="row">
          {button(true, votes.agree, agreed)}
          {button(false, ownSeat ? votes.veto : votes.refuse, refused)}
        </div>
      )}
    </li>
  );
}

/** The votes that are open. */
export function Motions({ game }: { game: Game }): JSX.Element {
  return (
    <ul class="motions" aria-label={votes.title} hidden={game.view.motions.length === 0}>
      {game.view.motions.map((motion) => (
        <Motion key={motion.id} game={game} motion={motion} />
      ))}
    </ul>
  );
}
