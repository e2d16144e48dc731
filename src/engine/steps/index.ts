import type { Card } from "../../protocol/cards.ts";
import type { Game } from "../game.ts";
import type { GameState, Step } from "../state.ts";
import { arrange } from "./arrange.ts";
import type { Behaviour } from "./behaviour.ts";
import { characters } from "./characters.ts";
import { confession } from "./confession.ts";
import { conspiracy } from "./conspiracy.ts";
import { dawn } from "./dawn.ts";
import { draw } from "./draw.ts";
import { night } from "./night.ts";
import { reveal } from "./reveal.ts";
import { turn } from "./turn.ts";

export function behaviourOf(step: Step): Behaviour {
  switch (step.kind) {
    case "characters":
      return characters(step);
    case "dawn":
      return dawn(step);
    case "turn":
      return turn(step);
    case "arrange":
      return arrange(step);
    case "draw":
      return draw(step);
    case "reveal":
      return reveal(step);
    case "conspiracy":
      return conspiracy();
    case "night":
      return night(step);
    case "confession":
      return confession(step);
  }
}

/** Carries out steps until someone has to be asked or the game is over. */
export function runToNextQuestion(game: Game): Game {
  const { state } = game;
  for (let step = state.stack.at(-1); step; step = state.stack.at(-1)) {
    if (behaviourOf(step).advance?.(game) !== "go on") break;
  }
  state.question++;
  return game;
}

const HELD_BY_STEP: Partial<Record<Step["kind"], Card>> = {
  dawn: "black-cat",
  conspiracy: "conspiracy",
  night: "night",
  confession: "night",
};

/** The cards that are in no pile because they are being carried out. */
export const cardsInFlight = (state: GameState): Card[] => state.stack.flatMap(({ kind }) => HELD_BY_STEP[kind] ?? []);
