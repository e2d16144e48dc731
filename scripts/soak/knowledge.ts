// What one viewer may know of a game. This is the twins' own reading of the rules of secrecy: it takes nothing from
// the views or the audiences that they test. `seat` is null for a spectator or the moderator.
import type { GameState, Transition } from "../../src/engine/index.ts";
import { type GameEvent, gameEvent } from "../../src/protocol/game-events.ts";

export const SECRET_EVENTS = ["dealt", "received", "passed", "saw", "witches-met", "deck-order", "ballot"];

export const isPublic = ({ type }: GameEvent): boolean => !SECRET_EVENTS.includes(type);

export function isTeamKnown({ rules, players }: GameState, seat: number): boolean {
  const player = players[seat];
  return player?.alive === false && (!rules.secretDead || player.revealed.includes("witch"));
}

function knownPartOf(event: GameEvent, state: GameState, seat: number | null): GameEvent[] {
  const isOwn = (event.type === "passed" || event.type === "received" || event.type === "saw") && event.seat === seat;
  if (!isPublic(event) && !isOwn) return [];
  if (event.type === "died" && !isTeamKnown(state, event.seat)) return [{ ...event, team: null }];
  if (event.type === "passed" && state.rules.shuffledPass) return [{ ...event, to: null, from: null }];
  // Parsing drops any field that the protocol does not name, so that one which leaks cannot pass for public.
  return [gameEvent.parse(event)];
}

export const knownEventsOf = ({ state, told }: Transition, seat: number | null): GameEvent[] =>
  told.flatMap(({ event }) => knownPartOf(event, state, seat));

/** The allies whose current pick this seat may see. */
export function alliesInSight(state: GameState, seat: number | null): number[] {
  const { alive, witch, allies = [] } = state.players[seat ?? -1] ?? {};
  const kind = state.stack.at(-1)?.kind;
  return alive && witch && (kind === "dawn" || kind === "night") ? allies : [];
}

/** Beyond the events: which question is open, and the viewer's own cards, answer and company. */
export function knownStateOf(state: GameState, seat: number | null): unknown {
  if (seat === null) return state.question;
  const { hand, tryals, witch, allies } = state.players[seat] ?? {};
  const step = state.stack.at(-1);
  const answers = step && "answers" in step ? step.answers : [];
  const picks = alliesInSight(state, seat).map((ally) => {
    const answer = answers[ally];
    return answer?.type === "night" ? answer.kill : answer;
  });
  const deck = step?.kind === "arrange" && step.seat === seat ? state.deck : null;
  const offer = step?.kind === "characters" ? step.offers[seat] : null;
  const pointed = step?.kind === "reveal" && step.target === seat ? step.pointed : null;
  return [state.question, hand, tryals, witch, allies, answers[seat], picks, deck, offer, pointed];
}
