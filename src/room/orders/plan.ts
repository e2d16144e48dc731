// A whole turn given at once. A Night or another player's question can interrupt it, and it goes on afterwards.
import { type GameState, promptFor, randomStream } from "../../engine/index.ts";
import type { Action, Play, Prompt } from "../../protocol/actions.ts";
import { actionsOf, isOffered } from "../../protocol/options.ts";
import type { Change } from "../change.ts";
import { requireGameInPlay } from "../members.ts";
import { applyInput } from "../play/inputs.ts";
import type { Plan } from "./state.ts";

/** A pick from one's own row is not blind, so it is left to the player. */
function promptOfPlan(game: GameState, { seat }: Plan): Prompt | null {
  const prompt = promptFor(game, seat);
  return prompt?.kind === "turn" || (prompt?.kind === "reveal" && prompt.target !== seat) ? prompt : null;
}

export const planCanGoOn = (game: GameState, plan: Plan): boolean => promptOfPlan(game, plan) !== null;

function nextAction(game: GameState, plan: Plan, { id, kind, options }: Prompt): Action {
  if (kind === "reveal") return randomStream(game.key, `plan/${id}`).pick(options.flatMap(actionsOf));
  // A play that has become illegal is dropped in silence: a refusal would tell what a hidden card was.
  for (let play = plan.plays.shift(); play; play = plan.plays.shift()) {
    if (isOffered(options, play)) return play;
  }
  return isOffered(options, { type: "end" }) ? { type: "end" } : { type: "draw" };
}

export function continuePlan(change: Change): void {
  const { room } = change;
  // The plan is cleared when its turn ends.
  while (room.plan) {
    const game = requireGameInPlay(room);
    const prompt = promptOfPlan(game, room.plan);
    if (!prompt) return;
    applyInput(change, { type: "move", seat: room.plan.seat, action: nextAction(game, room.plan, prompt) });
  }
}

/** With no plays, the turn is a draw. */
export function beginPlan(change: Change, seat: number, plays: Play[]): void {
  change.room.plan = { seat, turnCount: requireGameInPlay(change.room).turnCount, plays: [...plays] };
  continuePlan(change);
}
