// Twins in the engine alone. A pair is a moment of a random game, and the same moment with what one viewer may not
// know dealt again. Both get the same inputs, and must look the same for as long as that viewer learns the same.
import assert from "node:assert/strict";
import {
  apply,
  askedSeats,
  clockRuleOf,
  type GameState,
  gameOf,
  outlookFor,
  promptFor,
  type Random,
  secretsOf,
  stagedKey,
  type Transition,
  tableOf,
} from "../../src/engine/index.ts";
import { itemAt } from "../../src/engine/piles.ts";
import { copyState } from "../../src/engine/state.ts";
import type { Action } from "../../src/protocol/actions.ts";
import { isSame } from "../../src/protocol/changes.ts";
import type { Input } from "../../src/protocol/record.ts";
import { wildAction } from "./invariants.ts";
import { alliesInSight, isTeamKnown, knownEventsOf, knownStateOf } from "./knowledge.ts";
import { quickRandom, randomAction, randomDeal, randomInput } from "./random-game.ts";

export const PAIRS_PER_GAME = 20;
const MOST_STEPS = 20;

type Viewer = number | null;
type Redeal = (twin: GameState, viewer: Viewer, random: Random) => void;

function shuffleAmong<Item>(piles: Item[][], random: Random, moves: (item: Item) => boolean = () => true): void {
  const items = random.shuffled(piles.flat().filter(moves));
  for (const pile of piles) {
    for (const [place, item] of pile.entries()) if (moves(item)) pile[place] = items.pop() ?? item;
  }
}

const othersOf = ({ players }: GameState, viewer: Viewer): GameState["players"] =>
  players.filter((_, seat) => seat !== viewer);

const roles: Redeal = (twin, viewer, random) => {
  shuffleAmong(
    othersOf(twin, viewer).map(({ tryals }) => tryals),
    random,
  );
  const allies = twin.players[viewer ?? -1]?.allies ?? [];
  for (const [seat, player] of twin.players.entries()) {
    if (seat === viewer || allies.includes(seat) || isTeamKnown(twin, seat)) continue;
    player.witch = player.tryals.includes("witch") || random.below(4) === 0;
  }
};

const cards: Redeal = (twin, viewer, random) => {
  const step = twin.stack.at(-1);
  const hands = othersOf(twin, viewer).map(({ hand }) => hand);
  const deck = step?.kind === "arrange" && step.seat === viewer ? [] : twin.deck;
  shuffleAmong([...hands, deck], random, (card) => card !== "night" && card !== "conspiracy");
  const isNightHidden = twin.scried || twin.rules.hiddenNight || twin.rules.ghosts;
  shuffleAmong([deck], random, (card) => card !== "night" || isNightHidden);
};

const answers: Redeal = (twin, viewer, random) => {
  const step = twin.stack.at(-1);
  if (step?.kind === "confession") step.victim = random.below(twin.players.length);
  if (step?.kind === "reveal" && step.pointed && step.target !== viewer) step.pointed = [random.below(2), 2];
  if (!step || !("answers" in step)) return;
  for (const seat of askedSeats(twin)) {
    const prompt = promptFor(twin, seat);
    if (!prompt || seat === viewer) continue;
    const isOpen = step.kind === "confession" && twin.rules.openConfession;
    const action: Action = isOpen ? { type: "pass" } : randomAction(prompt, random);
    const former = step.answers[seat];
    if (!alliesInSight(twin, viewer).includes(seat)) step.answers[seat] = random.below(2) === 0 ? action : null;
    else if (former?.type === "night" && action.type === "night") step.answers[seat] = { ...action, kill: former.kill };
  }
};

const peeks: Redeal = (twin, viewer, random) => {
  for (const player of othersOf(twin, viewer)) {
    player.peeks &&= player.peeks.map((seen) => ({ ...seen, tryal: random.pick(["witch", "not-witch"] as const) }));
  }
};

const key: Redeal = (twin) => {
  twin.key = stagedKey(twin.key);
};

/** Not all is dealt again each time, since a pair that differs in little stays alike for longer. */
function twinOf(state: GameState, viewer: Viewer, random: Random): GameState {
  const twin = copyState(state);
  for (const redeal of [roles, cards, answers, peeks, key]) if (random.below(2) === 0) redeal(twin, viewer, random);
  const game = gameOf(twin);
  return isSame(twin, state) || game.rulebook.ending(game) ? twinOf(state, viewer, random) : twin;
}

/** All that the engine hands out for one viewer. `probe` is a move that they might try. */
export type Sight = (game: Transition, viewer: Viewer, probe: Action) => unknown;

export const sightOf: Sight = ({ state, told }, viewer, probe) => {
  const events = told.filter(({ to }) => to === "all" || (viewer !== null && to.includes(viewer)));
  const shared = [tableOf(state), clockRuleOf(state), events.map(({ event }) => event)];
  if (viewer === null) return shared;
  const tried = apply(state, { type: "move", seat: viewer, action: probe });
  const outlook = probe.type === "play" && outlookFor(state, viewer, probe.card === "accusation" ? [] : [probe]);
  return [shared, secretsOf(state, viewer), promptFor(state, viewer), "refusal" in tried && tried, outlook];
};

const knowledgeIn = (game: Transition, viewer: Viewer): unknown => [
  knownEventsOf(game, viewer),
  knownStateOf(game.state, viewer),
];

interface Moment {
  game: Transition;
  next: Input;
}

/** Returns the number of moments at which the two were compared. */
function followPair(moments: Moment[], viewer: Viewer, random: Random, sight: Sight): number {
  let twin: Transition = { state: twinOf(itemAt(moments, 0).game.state, viewer, random), told: [] };
  for (const [step, moment] of moments.entries()) {
    const game = step === 0 ? { state: moment.game.state, told: [] } : moment.game;
    if (game.state.over || !isSame(knowledgeIn(game, viewer), knowledgeIn(twin, viewer))) return step;
    const probe = wildAction(game.state.players.length, random);
    const [one, other] = [sight(game, viewer, probe), sight(twin, viewer, probe)];
    if (!isSame(one, other)) assert.deepEqual(other, one);
    const next = apply(twin.state, moment.next);
    if ("refusal" in next) return step + 1;
    twin = next;
  }
  return moments.length;
}

/** Checks PAIRS_PER_GAME pairs from one random game, and returns the number of moments compared. */
export function checkTwinsOf(seed: string, sight: Sight = sightOf): number {
  const random = quickRandom(`twins ${seed}`);
  const moments: Moment[] = [];
  let game = randomDeal(`twins ${seed}`, random);
  while (!game.state.over) {
    const next = randomInput(game.state, random);
    moments.push({ game, next });
    const after = apply(game.state, next);
    if ("refusal" in after) assert.fail(after.refusal);
    game = after;
  }
  const viewers = [null, ...game.state.players.flatMap(({ ghost }, seat) => (ghost ? [] : [seat]))];
  let compared = 0;
  for (let pair = 0; pair < PAIRS_PER_GAME; pair++) {
    const [start, viewer] = [random.below(moments.length), random.pick(viewers)];
    try {
      const steps = followPair(moments.slice(start, start + MOST_STEPS), viewer, random, sight);
      assert(steps > 0, "a twin starts out with the same knowledge");
      compared += steps;
    } catch (cause) {
      throw new Error(`Twins "${seed}" differ for viewer ${viewer}, from move ${start} on: ${cause}`, { cause });
    }
  }
  return compared;
}
