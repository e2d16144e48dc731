import type { Action, Option } from "../protocol/actions.ts";
import { isSame } from "../protocol/changes.ts";
import { isOffered } from "../protocol/options.ts";
import type { Input } from "../protocol/record.ts";
import { finish } from "./effects/win.ts";
import type { Game, Transition } from "./game.ts";
import { gameOf } from "./options/index.ts";
import { whyNotPlayable } from "./plays.ts";
import { askedBy, awaitedSeats, questionOf } from "./question.ts";
import { constableOf } from "./seats.ts";
import { copyState, type GameState } from "./state.ts";
import type { Question } from "./steps/behaviour.ts";
import { runToNextQuestion } from "./steps/index.ts";

export interface Refused {
  refusal: string;
}

function whyRefused(state: GameState, seat: number, options: Option[], action: Action): string | null {
  if (isOffered(options, action)) {
    const isOtherDeck =
      action.type === "arrange" && action.order && !isSame(action.order.toSorted(), state.deck.toSorted());
    return isOtherDeck ? `"order" must hold exactly the prompt's cards` : null;
  }
  if (action.type === "play" && options.some(({ type }) => type === "draw" || type === "play")) {
    return whyNotPlayable(state, seat, action);
  }
  const alike = options.filter(({ type }) => type === action.type);
  if (alike.length > 0) return `${JSON.stringify(action)} matches none of ${JSON.stringify(alike)}`;
  return `"${action.type}" is not offered now; you can ${[...new Set(options.map(({ type }) => type))].join(" or ")}`;
}

function move(game: Game, question: Question, seat: number, sent: Action): Transition | Refused {
  const { state, told } = game;
  if (!askedBy(question, state).includes(seat)) return { refusal: `Seat ${seat} is not being asked` };
  const action: Action =
    sent.type === "night" && constableOf(state) === null ? { type: "night", kill: sent.kill } : sent;
  const refusal = whyRefused(state, seat, question.options(state, seat), action);
  if (refusal) return { refusal };

  if ("answers" in question) {
    question.answers[seat] = action;
    question.hear?.(game, seat, action);
    if (awaitedSeats(state).length > 0) return { state, told };
    if (!state.over) question.close(game);
  } else question.answer(game, action);
  return runToNextQuestion(game);
}

/** The state after an input, with what it tells and to whom. The given state is left as it was. */
export function apply(before: GameState, input: Input): Transition | Refused {
  const game = gameOf(copyState(before));
  const question = questionOf(game.state);
  if (!question) return { refusal: "The game is over" };
  if (input.type === "move") return move(game, question, input.seat, input.action);
  if (input.type === "abandon") finish(game, { winner: null });
  else if ("answers" in question) question.close(game);
  else question.expire(game);
  return runToNextQuestion(game);
}
