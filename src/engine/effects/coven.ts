import type { Action } from "../../protocol/actions.ts";
import { type Game, whisper } from "../game.ts";
import type { Random } from "../random.ts";
import { constableOf, livingPlayers, livingWitches, playerAt } from "../seats.ts";
import type { DawnStep, GameState, NightStep } from "../state.ts";

/** The living witches learn who they are. */
export function meetWitches(game: Game): void {
  const seats = livingPlayers(game.state).filter((seat) => playerAt(game.state, seat).witch);
  if (seats.length === 0) return;
  for (const seat of seats) playerAt(game.state, seat).allies = seats.filter((other) => other !== seat);
  whisper(game, seats, { type: "witches-met", seats });
}

function choiceIn(answer: Action | null | undefined): number[] {
  if (answer?.type === "dawn") return [answer.cat];
  return answer?.type === "night" ? [answer.kill] : [];
}

/** The seat with most of the witches' votes. Chance settles a tie, and picks from `otherwise` when none of them voted. */
export function witchesChoice(
  state: GameState,
  step: DawnStep | NightStep,
  otherwise: number[],
  random: Random,
): number {
  const votes = livingWitches(state).flatMap((seat) => choiceIn(step.answers[seat]));
  if (votes.length === 0) return random.pick(otherwise);
  const tally = state.players.map((_, seat) => votes.filter((vote) => vote === seat).length);
  const most = Math.max(...tally);
  return random.pick(tally.flatMap((count, seat) => (count === most ? [seat] : [])));
}

/** Keeps everyone's answers, guesses too, for the end of the game. */
export function sealBallot(game: Game, { kind, answers }: DawnStep | NightStep): void {
  const { state } = game;
  whisper(game, [], {
    type: "ballot",
    phase: kind,
    answers,
    witches: livingWitches(state),
    constable: constableOf(state),
  });
}
