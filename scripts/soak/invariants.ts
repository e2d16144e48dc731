// What must hold after every move of every game. Each check throws an error that says what broke.
import assert from "node:assert/strict";
import {
  apply,
  askedSeats,
  cardsInFlight,
  type GameState,
  promptFor,
  type Random,
  tableOf,
} from "../../src/engine/index.ts";
import type { Action } from "../../src/protocol/actions.ts";
import { CARD_FACTS, CARDS, type Card, CHARACTERS, type Tryal, tryalDeal } from "../../src/protocol/cards.ts";
import { actionsOf, isOffered } from "../../src/protocol/options.ts";
import { nightRange } from "../../src/protocol/rules.ts";

const COPIES = CARDS.map((card) => CARD_FACTS[card].copies);

export function checkCards(state: GameState): void {
  const missing = [...COPIES];
  const count = (pile: Card[]): void => {
    for (const card of pile) {
      const kind = CARDS.indexOf(card);
      missing[kind] = (missing[kind] ?? 0) - 1;
    }
  };
  for (const pile of [state.deck, state.discard, state.removed, cardsInFlight(state)]) count(pile);
  const tryals: Tryal[] = [];
  for (const player of state.players) {
    count(player.hand);
    count(player.front);
    tryals.push(...player.tryals, ...player.revealed);
    assert(player.alive === player.tryals.length > 0, "only the living have a Tryal face down");
    assert(player.alive || player.hand.length + player.front.length === 0, "the dead have no cards");
    assert(!player.ghost || player.hand.length + player.allies.length === 0, "a ghost has no hand and no allies");
    assert(player.witch || !player.tryals.includes("witch"), "whoever holds a Witch card is a witch");
  }
  const wrong = CARDS.find((_, kind) => missing[kind] !== 0);
  if (wrong) assert.fail(`a ${wrong} was made or lost`);
  const { each, witches: usual } = tryalDeal(state.players.length);
  const witches = usual + Number(state.rules.extraWitch);
  const copiesOf = (kind: Tryal): number => tryals.filter((tryal) => tryal === kind).length;
  const isWhole = tryals.length === each * state.players.length;
  assert(isWhole && copiesOf("witch") === witches && copiesOf("constable") === 1, "a Tryal changed");
}

export function checkSomeoneIsAsked(state: GameState): void {
  const asked = askedSeats(state);
  const living = state.players.filter(({ alive }) => alive);
  const isWon =
    !living.some(({ tryals }) => tryals.includes("witch")) ||
    living.every(({ witch, ghost }) => witch || ghost) ||
    (state.rules.ghosts && living.length < state.players.length);
  assert(state.over === isWon, "the game is over exactly when a team has won");
  assert(state.over === (asked.length === 0), "someone is asked, or the game is over");
  assert(
    asked.every((seat) => state.players[seat]?.alive && !state.players[seat].ghost),
    "only living players are asked",
  );
}

/** A well-formed action, chosen with no regard to the game. */
export function wildAction(players: number, random: Random): Action {
  const seat = (): number => random.below(players + 2) - 1;
  const card = random.pick(CARDS);
  const index = random.below(7) - 1;
  return random.pick<Action>([
    ...(["draw", "end", "scry", "pass", "confess-free"] as const).map((type) => ({ type })),
    { type: "character", character: random.pick(CHARACTERS) },
    { type: "dawn", cat: seat() },
    { type: "play", card, target: seat() },
    { type: "play", card: "accusation", target: seat() },
    { type: "play", card, target: seat(), to: seat() },
    { type: "play", card, target: seat(), pick: random.pick(CARDS) },
    { type: "play", card, target: seat(), as: "witness" },
    { type: "salvage", card },
    { type: "peek", target: seat() },
    { type: "reveal", index },
    { type: "confess", index },
    { type: "night", kill: seat() },
  ]);
}

/** The slow checks: options are the only definition of a legal move, and the state is plain JSON that no move alters. */
export function checkOptions(state: GameState, seat: number, random: Random): void {
  const stored = JSON.stringify(state);
  assert.deepEqual(JSON.parse(stored), state, "the state survives JSON");
  const night = state.deck.indexOf("night");
  const { earliest, latest } = nightRange(tableOf(state));
  const isLaid = night >= 0 && state.stack[0]?.kind !== "characters";
  assert(!isLaid || (night >= earliest && night <= latest), "Night lies where the table says that it can");
  const isAccepted = (mover: number, action: Action): boolean =>
    !("refusal" in apply(state, { type: "move", seat: mover, action }));
  const offered = promptFor(state, seat)?.options.flatMap(actionsOf) ?? [];
  assert(offered.length > 0, "a prompt offers something");
  const refused = offered.find((action) => !isAccepted(seat, action));
  if (refused) assert.fail(`${JSON.stringify(refused)} is offered and refused`);
  for (const mover of [seat, seat, seat, random.below(state.players.length)]) {
    const action = wildAction(state.players.length, random);
    const isLegal = isOffered(promptFor(state, mover)?.options ?? [], action);
    if (isAccepted(mover, action) !== isLegal) assert.fail(`${JSON.stringify(action)} goes against the options`);
  }
  assert(JSON.stringify(state) === stored, "a move leaves the state that it was given as it was");
}
