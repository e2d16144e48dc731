// What can be seen of a game. Everything is built up field by field, never by deleting from the state.
import type { Phase, Secrets, Table, TableSeat } from "../protocol/table.ts";
import { abilityNameOf, usesLeft } from "./abilities.ts";
import { rulebookOf } from "./options/index.ts";
import { limitOf, pointsOf } from "./points.ts";
import { questionOf } from "./question.ts";
import { playerAt, teamOf } from "./seats.ts";
import type { GameState } from "./state.ts";

export function phaseOf(state: GameState): Phase {
  const step = state.stack.at(-1);
  if (!step) return "over";
  return "answers" in step ? step.kind : "turn";
}

function seatAt(state: GameState, seat: number, faceUp: boolean): TableSeat {
  const player = playerAt(state, seat);
  return {
    alive: player.alive,
    character: player.character,
    ability: abilityNameOf(state, seat),
    usesLeft: usesLeft(state, seat),
    hand: player.hand.length,
    hidden: player.tryals.length,
    revealed: player.revealed,
    front: player.front,
    points: pointsOf(state, seat),
    limit: limitOf(state, seat),
    team: faceUp || (!player.alive && rulebookOf(state).tellsTeam(player)) ? teamOf(player) : null,
    cards: faceUp ? player.hand : null,
    tryals: faceUp ? player.tryals : null,
    // Last, since every field after a spread is slow to set.
    ...(player.ghost && { ghost: player.ghost }),
  };
}

function witchCardsIn({ players }: GameState): number {
  let count = 0;
  for (const { tryals, revealed } of players) {
    for (const row of [tryals, revealed]) for (const tryal of row) if (tryal === "witch") count++;
  }
  return count;
}

function tableWith(state: GameState, faceUp: boolean): Table {
  const step = state.stack.at(-1);
  const question = questionOf(state);
  return {
    phase: phaseOf(state),
    turn: state.turn,
    asked: question && "seat" in question ? question.seat : null,
    winner: state.winner,
    losers: state.losers,
    witchCards: witchCardsIn(state),
    night: state.over ? null : rulebookOf(state).nightRange(state),
    gavel: step?.kind === "confession" ? step.gavel : null,
    deck: state.deck.length,
    scried: state.scried,
    discard: state.discard,
    seats: state.players.map((_, seat) => seatAt(state, seat, faceUp)),
  };
}

/** What anyone may see. */
export const tableOf = (state: GameState): Table => tableWith(state, state.over);

/** The table with every card face up, for the record. No viewer gets this before the game is over. */
export const openTableOf = (state: GameState): Table => tableWith(state, true);

function alliesPicks(state: GameState, seat: number): Secrets["picks"] {
  const step = state.stack.at(-1);
  const { alive, allies } = playerAt(state, seat);
  if (!alive || (step?.kind !== "dawn" && step?.kind !== "night")) return [];
  return allies.flatMap((ally) => {
    const answer = step.answers[ally];
    if (!answer) return [];
    // An ally's gavel is not the witches' business.
    return [{ seat: ally, action: answer.type === "night" ? { type: "night" as const, kill: answer.kill } : answer }];
  });
}

export function secretsOf(state: GameState, seat: number): Secrets {
  const player = playerAt(state, seat);
  const { allies, hand, tryals, peeks = [] } = player;
  return { seat, team: teamOf(player), allies, hand, tryals, peeks, picks: alliesPicks(state, seat) };
}
