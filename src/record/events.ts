import type { AnyEvent } from "../protocol/events.ts";
import type { GameEvent } from "../protocol/game-events.ts";
import type { GameRecord } from "../protocol/record.ts";

const AROUND_THE_GAME: Record<Exclude<AnyEvent["type"], GameEvent["type"]>, true> = {
  joined: true,
  left: true,
  host: true,
  started: true,
  message: true,
  remark: true,
  paused: true,
  resumed: true,
  slept: true,
  woke: true,
  pace: true,
  proposed: true,
  decided: true,
  "stand-in": true,
  returned: true,
  "handed-over": true,
  rematch: true,
};

/** Whether the rules made this event, as against talk, votes and comings and goings. */
export const isGameEvent = (event: AnyEvent): event is GameEvent => !(event.type in AROUND_THE_GAME);

export const eventsOf = ({ opening, steps }: GameRecord): AnyEvent[] =>
  [opening, ...steps].flatMap((step) => step.events);
