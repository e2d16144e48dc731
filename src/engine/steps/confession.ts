import type { Option } from "../../protocol/actions.ts";
import type { GameEvent } from "../../protocol/game-events.ts";
import { canUse, spendUses } from "../abilities.ts";
import { kill, killIfFatal, turnUp } from "../effects/death.ts";
import { layDeck } from "../effects/deck.ts";
import { announce, type Game, randomFor } from "../game.ts";
import { takeAll } from "../piles.ts";
import { livingFromTurn, playerAt } from "../seats.ts";
import type { ConfessionStep, GameState } from "../state.ts";
import { type Behaviour, placesIn } from "./behaviour.ts";

type Outcome = Extract<GameEvent, { type: "night-pick" }>["outcome"];

export function confessionOptions(state: GameState, seat: number): Option[] {
  const options: Option[] = [{ type: "confess", index: placesIn(playerAt(state, seat).tryals) }, { type: "pass" }];
  return canUse(state, seat, "confess-free") ? [...options, { type: "confess-free" }] : options;
}

function openConfessions(game: Game, { answers }: ConfessionStep): void {
  const { state } = game;
  const seats = livingFromTurn(state);
  // Spent before any confession can kill, while Martha still has the neighbour that she had when she answered.
  for (const seat of seats) if (answers[seat]?.type === "confess-free") spendUses(state, seat, 1);
  for (const seat of seats) {
    const answer = answers[seat];
    if (state.over || !playerAt(state, seat).alive) continue;
    if (answer?.type === "confess-free") announce(game, { type: "confessed-free", seat });
    if (answer?.type === "confess") killIfFatal(game, seat, turnUp(game, seat, answer.index, "confession", null));
  }
}

function outcomeOf(state: GameState, { victim, gavel, answers }: ConfessionStep): Outcome {
  const { alive, front } = playerAt(state, victim);
  if (!alive) return "already-dead";
  if (victim === gavel) return "gavel";
  if (front.includes("asylum")) return "asylum";
  return (answers[victim]?.type ?? "pass") === "pass" ? "killed" : "confessed";
}

function greetMorning(game: Game): void {
  const { state } = game;
  const shuffled = state.deck.length === 0;
  state.stack.pop();
  announce(game, { type: "morning", shuffled });
  if (shuffled) layDeck(game, [...randomFor(game, "deck").shuffled(takeAll(state.discard)), "night"], null);
  else state.deck.push("night");
}

export const confession = (step: ConfessionStep): Behaviour => ({
  question: {
    kind: "confession",
    answers: step.answers,
    options: confessionOptions,
    close(game) {
      const { state } = game;
      openConfessions(game, step);
      if (state.over) return;
      const outcome = outcomeOf(state, step);
      announce(game, { type: "night-pick", seat: step.victim, outcome });
      if (outcome === "killed") kill(game, step.victim, "night");
      if (!state.over) greetMorning(game);
    },
  },
});
