// The script of a game, and what one viewer may know of it. This is the test's own reading of the rules of secrecy: it
// takes nothing from the views or the audiences that are under test.
import { randomAction } from "../../../scripts/soak/random-game.ts";
import { meetWitches } from "../../../src/engine/effects/coven.ts";
import { layDeck } from "../../../src/engine/effects/deck.ts";
import { receive } from "../../../src/engine/effects/receive.ts";
import { apply, askedSeats, isSecretPhase, phaseOf, promptFor, startGame } from "../../../src/engine/index.ts";
import { showOwnTryals } from "../../../src/engine/setup.ts";
import { gameEvent } from "../../../src/protocol/game-events.ts";

const SECRET_EVENTS = ["dealt", "received", "passed", "witches-met", "deck-order", "ballot"];
const isPublic = ({ type }) => !SECRET_EVENTS.includes(type);

/** The engine's opening, with the cards where `deal` has them. */
export function openingOf({ key, characters, deal }) {
  const { state, told } = startGame({ key, players: deal.rows.length, characters });
  const game = { state, told: told.filter(({ event }) => isPublic(event)) };
  state.players.forEach((player, seat) => {
    Object.assign(player, { tryals: [...deal.rows[seat]], witch: deal.rows[seat].includes("witch"), allies: [] });
  });
  showOwnTryals(game);
  // While characters are being chosen, no playing card has been dealt.
  if (phaseOf(state) === "characters") return game;
  state.players.forEach((player, seat) => {
    player.hand = [];
    receive(game, seat, [...deal.hands[seat]]);
  });
  layDeck(game, [...deal.deck], null);
  meetWitches(game);
  return game;
}

/**
 * A beat is one question. `early` moves come at once, `late` ones after the reminders have gone out, and then the
 * deadline passes if `expires`.
 */
const inputsOf = ({ early, late, expires }) => [
  early.map((move) => ({ type: "move", ...move })),
  late.map((move) => ({ type: "move", ...move })),
  expires ? [{ type: "deadline" }] : [],
];

function secretBeat(state, random) {
  const seats = random.shuffled(askedSeats(state));
  // Most of the table agrees, which leaves room for twins in which the witches are others.
  const [victim, guarded] = random.shuffled(seats);
  const moves = seats.map((seat) => {
    const action = randomAction(promptFor(state, seat), random);
    if (action.type === "confess") return { seat, action: random.below(3) === 0 ? action : { type: "pass" } };
    if (action.type === "dawn") action.cat = victim;
    if (action.type === "night") action.kill = victim;
    if (action.protect !== undefined && seat !== guarded) action.protect = guarded;
    return { seat, action };
  });
  const expires = random.below(3) === 0;
  const early = moves.splice(0, random.below(moves.length));
  return { early, late: expires ? moves.slice(1) : moves, expires };
}

function openBeat(state, random) {
  const [seat] = askedSeats(state);
  const prompt = promptFor(state, seat);
  const canDraw = prompt.options.some(({ type }) => type === "draw");
  const move = { seat, action: canDraw && random.below(3) > 0 ? { type: "draw" } : randomAction(prompt, random) };
  // Nobody misses twice, or a bot would take the seat and play from its own secrets.
  if (state.turnCount <= 3 && random.below(4) === 0) return { early: [], late: [], expires: true };
  return random.below(2) === 0
    ? { early: [move], late: [], expires: false }
    : { early: [], late: [move], expires: false };
}

/** A random game that stops before its end, when everything is shown to everyone. Also gives the state after each beat. */
export function randomScript({ key, players, characters, length }, random) {
  const { state: dealt } = startGame({ key, players, characters });
  const deal = {
    rows: dealt.players.map(({ tryals }) => tryals),
    hands: dealt.players.map(({ hand }) => hand),
    deck: dealt.deck,
  };
  const script = { key, characters, deal, beats: [] };
  const states = [openingOf(script).state];
  while (script.beats.length < length) {
    const before = states.at(-1);
    const beat = (isSecretPhase(before) ? secretBeat : openBeat)(before, random);
    const after = inputsOf(beat)
      .flat()
      .reduce((state, input) => apply(state, input).state, before);
    if (after.over) break;
    script.beats.push(beat);
    states.push(after);
  }
  script.survivors = states.at(-1).players.map(({ alive }) => alive);
  return { script, states };
}

function ownKnowledge(state, seat) {
  const { hand, tryals, witch, allies, alive } = state.players[seat];
  const step = state.stack.at(-1);
  const isBallot = alive && witch && (step?.kind === "dawn" || step?.kind === "night");
  return {
    hand,
    tryals,
    witch,
    allies,
    answer: step?.answers?.[seat],
    picks: isBallot ? allies.map((ally) => step.answers[ally]?.kill ?? step.answers[ally]?.cat) : null,
    deck: step?.kind === "arrange" && step.seat === seat ? state.deck : null,
  };
}

/** All that a viewer may learn as a script is played, step by step. `seat` is null for a spectator or the moderator. */
export function* knowledgeOf(script, seat) {
  let last = null;
  function* learn({ state, told }) {
    const events = told
      .map(({ event }) => event)
      .filter((event) => isPublic(event) || (["passed", "received"].includes(event.type) && event.seat === seat));
    // Parsing drops any field that the protocol does not name, so that one which leaks cannot pass for public.
    if (events.length > 0) yield JSON.stringify(events.map((event) => gameEvent.parse(event)));
    const known = JSON.stringify([state.question, seat === null ? null : ownKnowledge(state, seat)]);
    if (known !== last) yield known;
    last = known;
  }

  let game = openingOf(script);
  yield* learn(game);
  for (const inputs of script.beats.flatMap(inputsOf)) {
    const { question } = game.state;
    for (const input of inputs) {
      game = game.state.question === question ? apply(game.state, input) : { refusal: "The question has closed" };
      if ("refusal" in game) return yield "refused";
      yield* learn(game);
    }
    yield "time passes";
  }
}
