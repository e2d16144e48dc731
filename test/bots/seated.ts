// Puts a bot in a seat of a staged game.
import { innocentOdds, publicOdds, witchOdds } from "../../src/bots/belief/odds.ts";
import { decide, newMind, observe } from "../../src/bots/index.ts";
import { currentBelief } from "../../src/bots/mind.ts";
import { randomStream, stagedKey } from "../../src/engine/index.ts";
import type { Tryal } from "../../src/protocol/cards.ts";
import { type Scene, type Story, seeds, stage, WITCH } from "../support/story.ts";

export const row = (length: number, ...special: Tryal[]): Tryal[] => [
  ...Array(length - special.length).fill("not-witch"),
  ...special,
];

function mindOf(game: Story, seat: number) {
  const mind = newMind(seat);
  for (const event of game.heardBy(seat)) observe(mind, event);
  return mind;
}

export function decision(game: Story, seat: number, seed = "dice") {
  const sight = { table: game.table(), secrets: game.secrets(seat), prompt: game.prompt(seat) };
  return decide(mindOf(game, seat), sight, randomStream(stagedKey(seed), "bot"));
}

/** What the bot answers to the open question, with each of many throws of its dice. */
export const answers = (game: Story, seat: number, count = 30) =>
  seeds(count).map((seed) => decision(game, seat, seed).action);

export const distinct = (items: unknown[]) => [...new Set(items)].sort();
export const share = (items: unknown[], wanted: unknown) =>
  items.filter((item) => item === wanted).length / items.length;

/** Lets the bot play until someone else is asked or a Tryal is to be turned up, and returns what it did. */
export function playTurn(game: Story, seat: number, seed = "dice") {
  const actions = [];
  while (["turn", "arrange"].includes(game.prompt(seat)?.kind)) {
    const { action } = decision(game, seat, seed);
    actions.push(action);
    game.move(seat, action);
  }
  return actions;
}

export const cardsPlayed = (game: Story, seat: number, seed = "dice") =>
  playTurn(game, seat, seed).filter(({ type }) => type === "play");

/** The odds of each seat, as the bot in `seat` has them, or with null as a spectator would. */
export function oddsFor(game: Story, seat: number | null) {
  const table = game.table();
  const { worlds } = currentBelief(mindOf(game, seat), table);
  if (seat === null) return publicOdds(worlds, table);
  const secrets = game.secrets(seat);
  return secrets.team === "town" ? innocentOdds(worlds, table, seat) : witchOdds(worlds, table, secrets);
}

/**
 * Seat 0's turn, after the witch in seat 4 has given itself away: as Tituba it brought Night forward, and there it
 * picked seat 1, who had the gavel. So the town suspects seat 4 and trusts seat 1.
 */
export function withSuspect(scene: Scene = {}) {
  const game = stage({ filler: 14, ...scene, turn: WITCH, character: { ...scene.character, [WITCH]: "tituba" } });
  const deck = game.scry(WITCH).prompt(WITCH).cards;
  game.move(WITCH, { type: "arrange", order: ["night", ...deck.filter((card) => card !== "night")] });
  return game.draw(WITCH).night({ kill: 1, protect: 1 }).nobodyConfesses();
}
