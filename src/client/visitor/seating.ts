// Taking a seat. After a lost answer the seat may be held already, so the name that was sent is sent again.
import { useEffect } from "preact/hooks";
import { useAttempt } from "../api/attempt.ts";
import { callGame } from "../api/games.ts";
import { markAnswered, repeatable, unanswered } from "../api/repeatable.ts";
import { newShare } from "../deal/memory.ts";
import type { Game } from "../game/use-game.ts";

const joinTopic = (id: string): string => `join:${id}`;
const takeoverTopic = (id: string): string => `takeover:${id}`;

export const unansweredTakeover = (id: string): string | undefined => unanswered<string>(takeoverTopic(id))?.content;

export function join({ view: { id }, call }: Game, typed: string): Promise<unknown> {
  const name = unanswered<string>(joinTopic(id))?.content ?? typed;
  return repeatable(joinTopic(id), name, (requestId) => call("join", { requestId, name, randomness: newShare(id) }));
}

export function takeOver(id: string, offer: string, typed: string): Promise<unknown> {
  const name = unansweredTakeover(id) ?? typed;
  return repeatable(takeoverTopic(id), name, (requestId) => callGame({ id }, "takeOver", { requestId, offer, name }));
}

/** Finishes a join that a reload cut short, even if the table has filled or the game has started since. */
export function useUnfinishedJoin(game: Game): void {
  const [attempt] = useAttempt();
  const { id, you } = game.view;
  useEffect(() => {
    const name = unanswered<string>(joinTopic(id))?.content;
    if (you) markAnswered(joinTopic(id));
    else if (name) void attempt(() => join(game, name));
  }, [you === null]);
}
