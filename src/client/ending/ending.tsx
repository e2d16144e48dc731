import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ending } from "#text/ending.ts";
import { time } from "#text/time.ts";
import type { GameRecord } from "../../protocol/record.ts";
import { type Story, storyOf } from "../../record/story.ts";
import { useAttempt } from "../api/attempt.ts";
import { callGame } from "../api/games.ts";
import { DealCheck } from "../deal/deal-check.tsx";
import { addRandomness } from "../deal/memory.ts";
import type { Game } from "../game/use-game.ts";
import { navigate } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Nights } from "./nights.tsx";
import { Roles, WitchCards } from "./roles.tsx";

const Replay = lazy(async () => (await import("./replay.tsx")).Replay);

function Rematch({ game: { view } }: { game: Game }): JSX.Element | null {
  const [attempt, busy] = useAttempt();
  const { id, you, rematch, staged } = view;
  if (staged) return null;
  if (!you) {
    return (
      <a class="button primary" href={rematch ? `/g/${rematch}` : "/"}>
        {rematch ? ending.seeRematch : ending.newGame}
      </a>
    );
  }
  async function playAgain(): Promise<void> {
    navigate(`/g/${await addRandomness((randomness) => callGame({ id }, "rematch", { randomness }))}`);
  }
  return (
    <Button kind="primary" emblem="again" busy={busy} onClick={() => attempt(playAgain)}>
      {rematch ? ending.joinRematch : ending.rematch}
    </Button>
  );
}

function lengthOf({ opening, steps }: GameRecord, { turns, ballots }: Story): string {
  const end = steps.findLast(({ input }) => input !== null)?.at ?? opening.at;
  return ending.length(turns, ballots.at(-1)?.night ?? 0, time.duration((end - opening.at) / 1000));
}

/** The result, and everything that was secret until now. */
export function Ending({ game }: { game: Game }): JSX.Element {
  const { id, winner, you } = game.view;
  const [record, setRecord] = useState<GameRecord | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const [attempt, busy] = useAttempt(setFault);
  const [replaying, setReplaying] = useState(false);
  const load = (): Promise<void> => attempt(async () => setRecord(await callGame({ id }, "record", {})));
  useEffect(() => void load(), [id]);
  const story = useMemo(() => record && storyOf(record), [record]);

  return (
    <div class="ending stack">
      <div class={`ending-verdict ${winner ?? "nobody"}`}>
        <Emblem name={winner ?? "candle"} />
        <h2>{ending.headline[winner ?? "nobody"]}</h2>
        <p>{ending.why[winner ?? "nobody"]}</p>
        {winner && you?.team && <strong>{you.team === winner ? ending.youWon : ending.youLost}</strong>}
        <p class="hint">{record && story && lengthOf(record, story)}</p>
        <div class="row">
          <Rematch game={game} />
          <Button emblem="play" disabled={!record} onClick={() => setReplaying(true)}>
            {ending.replay}
          </Button>
        </div>
      </div>
      {record && story ? (
        <>
          <Roles game={game} story={story} />
          <WitchCards story={story} names={game.cast.names} />
          <Nights story={story} names={game.cast.names} />
          <DealCheck record={record} game={game} />
          {replaying && <Replay record={record} you={game.cast.you} onClose={() => setReplaying(false)} />}
        </>
      ) : (
        fault && (
          <div class="panel stack" role="alert">
            <p>{fault}</p>
            <Button busy={busy} onClick={load}>
              {ending.loadAgain}
            </Button>
          </div>
        )
      )}
    </div>
  );
}
