// Puts a bot in a seat of a staged game.
import { chooseAction, newMind, observe } from "../../src/bots/index.ts";
import { sharedBelief } from "../../src/bots/mind.ts";
import { stanceOf } from "../../src/bots/stance.ts";
import { randomStream, stagedKey } from "../../src/engine/index.ts";
import type { Tryal } from "../../src/protocol/cards.ts";
import { publicOdds } from "../../src/record/belief/odds.ts";
import { type Scene, type Story, seeds, stage, WITCH } from "../support/story.ts";

export const row = (length: number, ...special: Tryal[]): Tryal[] => [
  ...Array(length - special.length).fill("not-witch"),
  ...special,
];

export const diceOf = (seed = "dice") => randomStream(stagedKey(seed), "bot");

/** What was said at each table, with how many of the seat's events came before it. */
const talk = new WeakMap<Story, { after: number[]; event: object }[]>();

export function claim(game: Story, seat: number, claim: object) {
  const after = game.state.players.map((_, listener) => game.heardBy(listener).length);
  talk.set(game, [...(talk.get(game) ?? []), { after, event: { type: "claim", seat, claim } }]);
  return game;
}

export function mindOf(game: Story, seat: number) {
  const mind = newMind(seat);
  const events = [...game.heardBy(seat)];
  for (const { after, event } of (talk.get(game) ?? []).toReversed()) events.splice(after[seat], 0, event);
  for (const event of events) observe(mind, event);
  return mind;
}

export function decision(game: Story, seat: number, seed = "dice", more = {}) {
  const sight = { table: game.table(), secrets: game.secrets(seat), prompt: game.prompt(seat), ...more };
  return chooseAction(mindOf(game, seat), sight, diceOf(seed));
}

/** What the bot answers to the open question, with each of many throws of its dice. */
export const answers = (game: Story, seat: number, count = 30, more = {}) =>
  seeds(count).map((seed) => decision(game, seat, seed, more));

export const distinct = (items: unknown[]) => [...new Set(items)].sort();
export const share = (items: unknown[], wanted: unknown) =>
  items.filter((item) => item === wanted).length / items.length;

/** Lets the bot play until someone else is asked or a Tryal is to be turned up, and returns what it did. */
export function playTurn(game: Story, seat: number, seed = "dice") {
  const actions = [];
  while (["turn", "arrange"].includes(game.prompt(seat)?.kind)) {
    const action = decision(game, seat, seed);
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
  if (seat === null) return publicOdds(sharedBelief(mindOf(game, 0), table));
  const { players } = stanceOf(mindOf(game, seat), table, game.secrets(seat), diceOf());
  return table.seats.map((_, other) => {
    const { witch = 0, hit = 0 } = players.find((player) => player.seat === other) ?? {};
    return { witch, hit };
  });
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
