import type { AnyEvent } from "../protocol/events.ts";
import type { GameEvent } from "../protocol/game-events.ts";
import type { GameRecord } from "../protocol/record.ts";
import type { EventOf } from "../text/cast.ts";

const MADE_BY_THE_RULES: Record<GameEvent["type"], true> = {
  characters: true,
  dawn: true,
  "cat-given": true,
  turn: true,
  "turn-skipped": true,
  "turn-missed": true,
  drew: true,
  "drew-black": true,
  burned: true,
  peeked: true,
  pointed: true,
  played: true,
  discarded: true,
  robbed: true,
  unharmed: true,
  salvaged: true,
  scried: true,
  revealed: true,
  "confessed-free": true,
  died: true,
  inherited: true,
  "left-game": true,
  conspiracy: true,
  gavel: true,
  "night-pick": true,
  morning: true,
  over: true,
  dealt: true,
  received: true,
  passed: true,
  saw: true,
  "witches-met": true,
  "deck-order": true,
  ballot: true,
};

/** Whether the rules made this event, as against talk, votes and comings and goings. */
export const isGameEvent = (event: AnyEvent): event is GameEvent => event.type in MADE_BY_THE_RULES;

export const eventsOf = ({ opening, steps }: GameRecord): AnyEvent[] =>
  [opening, ...steps].flatMap((step) => step.events);

export const eventsOfType = <Type extends AnyEvent["type"]>(events: AnyEvent[], type: Type): EventOf<Type>[] =>
  events.filter((event): event is EventOf<Type> => event.type === type);
