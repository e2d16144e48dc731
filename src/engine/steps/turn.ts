import type { Action, Option } from "../../protocol/actions.ts";
import { type Card, colourOf } from "../../protocol/cards.ts";
import { canUse, spendUseOf } from "../abilities.ts";
import { playCard } from "../effects/play.ts";
import { isOutOfPlay } from "../effects/two-players.ts";
import { announce, type Game } from "../game.ts";
import { distinct, take } from "../piles.ts";
import { playOptions } from "../plays.ts";
import { leftOf, playerAt } from "../seats.ts";
import type { GameState, TurnStep } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

const CARDS_DRAWN = 2;

/** Gives the turn to this seat, or past the Stocks to the first who can take it. */
export function beginTurn(game: Game, first: number): void {
  const { state } = game;
  let seat = first;
  while (playerAt(state, seat).front.includes("stocks")) {
    state.discard.push(...take(playerAt(state, seat).front, ["stocks"]));
    announce(game, { type: "turn-skipped", seat });
    seat = leftOf(state, seat);
  }
  state.turn = seat;
  state.turnCount++;
  state.stack.push({ kind: "turn", seat, stage: "fresh" });
  announce(game, { type: "turn", seat });
}

function endTurn(game: Game, { seat }: TurnStep): void {
  game.state.stack.pop();
  beginTurn(game, leftOf(game.state, seat));
}

function salvageOptions(state: GameState): Option[] {
  const card = distinct(state.discard).filter((card) => colourOf(card) !== "black" && !isOutOfPlay(state, card));
  return card.length > 0 ? [{ type: "salvage", card }] : [];
}

function optionsIn(state: GameState, { seat, stage }: TurnStep): Option[] {
  if (stage === "salvaging") return [...salvageOptions(state), { type: "end" }];
  if (stage === "played") return [...playOptions(state, seat), { type: "end" }];
  const options: Option[] = [{ type: "draw" }, ...playOptions(state, seat)];
  if (canUse(state, seat, "salvage")) options.push(...salvageOptions(state));
  if (canUse(state, seat, "scry")) options.push({ type: "scry" });
  return options;
}

/** A hand with nothing playable in it is still asked: ending the turn for it would tell what it holds. */
function isDone(state: GameState, { seat, stage }: TurnStep): boolean {
  const { alive, hand } = playerAt(state, seat);
  if (!alive || stage === "drawn" || stage === "missed") return true;
  return stage === "played" ? hand.length === 0 : stage === "salvaging" && salvageOptions(state).length === 0;
}

function drawCards({ state }: Game, step: TurnStep, stage: "drawn" | "missed"): void {
  step.stage = stage;
  state.stack.push({ kind: "draw", seat: step.seat, count: CARDS_DRAWN, drawn: [], ability: null });
}

function salvage(game: Game, step: TurnStep, card: Card): void {
  const { state } = game;
  const { seat } = step;
  playerAt(state, seat).hand.push(...take(state.discard, [card]));
  announce(game, { type: "salvaged", seat, card });
  if (step.stage === "fresh") spendUseOf(state, seat, "salvage");
  step.stage = step.stage === "fresh" ? "salvaging" : "drawn";
}

function scry(game: Game, { seat }: TurnStep): void {
  const { state } = game;
  spendUseOf(state, seat, "scry");
  state.scried = true;
  state.stack.push({ kind: "arrange", seat });
  announce(game, { type: "scried", seat });
}

function act(game: Game, step: TurnStep, action: Action): void {
  if (action.type === "draw") drawCards(game, step, "drawn");
  else if (action.type === "salvage") salvage(game, step, action.card);
  else if (action.type === "scry") scry(game, step);
  else if (action.type === "play") {
    step.stage = "played";
    playCard(game, step.seat, action);
  } else endTurn(game, step);
}

export const turn = (step: TurnStep): Behaviour => ({
  advance(game) {
    if (!isDone(game.state, step)) return "ask";
    endTurn(game, step);
    return "go on";
  },
  question: {
    kind: "turn",
    seat: step.seat,
    options: (state) => optionsIn(state, step),
    answer: (game, action) => act(game, step, action),
    expire(game) {
      if (step.stage === "fresh") {
        announce(game, { type: "turn-missed", seat: step.seat });
        drawCards(game, step, "missed");
      } else endTurn(game, step);
    },
  },
});
