// The game for two or three. That a ghost is never asked, dealt a hand or met follows from `livingPlayers`.
import type { Card } from "../../protocol/cards.ts";
import { killIfFatal, turnUp } from "../effects/death.ts";
import { announce, type Game, randomFor, whisper } from "../game.ts";
import { takeAt } from "../piles.ts";
import type { Ending, Rulebook, Variant } from "../rulebook.ts";
import { living, livingPlayers, livingWhere, playerAt } from "../seats.ts";
import type { DrawStep, NightStep, TurnStep } from "../state.ts";
import { type Behaviour, placesIn } from "../steps/behaviour.ts";
import { beginConspiracy } from "../steps/conspiracy.ts";
import { beginNight } from "../steps/night.ts";
import { hiddenNight } from "./hidden-night.ts";

const BURNED_BY_GHOST = 1;
const BURNED_BY_PEEK = 2;
const TRYALS_LOST = 2;

/** Spends the turn on discarding the deck's top cards. */
function burnCards({ state }: Game, step: TurnStep, count: number): void {
  step.stage = "drawn";
  state.stack.push({ kind: "draw", seat: step.seat, count, drawn: [], ability: null, burns: true });
}

/** Discards up to the first black card, which is carried out before the rest. */
const burn = ({ seat, count, drawn }: DrawStep): Behaviour => ({
  advance(game) {
    const { state } = game;
    if (drawn.length === count) state.stack.pop();
    const cards: Card[] = [];
    let black: "conspiracy" | "night" | null = null;
    while (drawn.length < count && !black) {
      const card = takeAt(state.deck, 0);
      drawn.push(card);
      if (card === "conspiracy" || card === "night") black = card;
      else cards.push(card);
    }
    state.discard.push(...cards);
    if (cards.length > 0) announce(game, { type: "burned", seat, cards });
    if (black) announce(game, { type: "drew-black", seat, card: black, burned: true });
    if (black === "night") beginNight(game);
    if (black === "conspiracy") beginConspiracy(game, null);
    return "go on";
  },
});

function peek(game: Game, step: TurnStep, target: number): void {
  const { seat } = step;
  const [player, ghost] = [playerAt(game.state, seat), playerAt(game.state, target)];
  const random = randomFor(game, "peek");
  const tryal = random.pick(ghost.tryals);
  ghost.tryals = random.shuffled(ghost.tryals);
  player.peeks = [...(player.peeks ?? []), { target, tryal, stale: false }];
  announce(game, { type: "peeked", seat, target });
  whisper(game, [seat], { type: "saw", seat, target, tryal });
  burnCards(game, step, BURNED_BY_PEEK);
}

function turn(base: Rulebook, step: TurnStep): Behaviour {
  const { advance, question } = base.turn(step);
  if (step.stage !== "fresh" || !question || "answers" in question) return { advance, question };
  return {
    advance(game) {
      if (!playerAt(game.state, step.seat).ghost) return "ask";
      burnCards(game, step, BURNED_BY_GHOST);
      return "go on";
    },
    question: {
      ...question,
      options: (state, seat) => [
        ...question.options(state, seat),
        { type: "peek", target: livingWhere(state, ({ ghost }) => ghost === true) },
      ],
      answer: (game, action) =>
        action.type === "peek" ? peek(game, step, action.target) : question.answer(game, action),
    },
  };
}

/** The gavel may go to anyone, or to nobody. */
function night(base: Rulebook, step: NightStep): Behaviour {
  const { question } = base.night(step);
  return {
    question: question && {
      ...question,
      options: (state, seat) =>
        question.options(state, seat).flatMap((option) => {
          if (option.type !== "night" || !option.protect) return [option];
          return [
            { ...option, protect: living(state) },
            { type: "night", kill: option.kill },
          ];
        }),
    },
  };
}

function strike(game: Game, victim: number): void {
  const { tryals } = playerAt(game.state, victim);
  announce(game, { type: "night-pick", seat: victim, outcome: "wounded" });
  for (let lost = 0; lost < TRYALS_LOST && !game.state.over; lost++) {
    const index = randomFor(game, "reveal").pick(placesIn(tryals));
    killIfFatal(game, victim, turnUp(game, victim, index, "night", null));
  }
}

function ending(base: Rulebook, game: Game): Ending | null {
  const { state, told } = game;
  if (base.ending(game)?.winner === "town") return { winner: "town" };
  if (state.players.some(({ alive }) => !alive)) return { winner: "witches", cause: "last-tryal" };
  const players = livingPlayers(state);
  if (!players.every((seat) => playerAt(state, seat).witch)) return null;
  // Only a pass can bring this about, and it has just been told.
  const converts = told.flatMap(({ event }) => (event.type === "passed" && event.converted ? [event.seat] : []));
  return { winner: "witches", cause: "converted", losers: players.filter((seat) => converts.includes(seat)) };
}

export const ghosts: Variant = (base) => ({
  ...hiddenNight(base),
  seats: (players, random) =>
    players === 2
      ? ["player", "ghost", "player", "ghost"]
      : base.seats(players, random).toSpliced(random.below(players + 1), 0, "ghost"),
  characterMode: () => "none",
  leftOut: ["matchmaker", "matchmaker"],
  holdsCards: ({ ghost }) => !ghost,
  turn: (step) => turn(base, step),
  draw: (step) => (step.burns ? burn(step) : base.draw(step)),
  night: (step) => night(base, step),
  pass(game, ...rest) {
    for (const player of game.state.players) player.peeks &&= player.peeks.map((seen) => ({ ...seen, stale: true }));
    return base.pass(game, ...rest);
  },
  chanceVictims: (state) =>
    livingPlayers(state).some((seat) => playerAt(state, seat).witch) ? base.chanceVictims(state) : living(state),
  gavelHolder(_, { answers }, constable) {
    const answer = answers[constable];
    return (answer?.type === "night" ? answer.protect : undefined) ?? null;
  },
  strike,
  ending: (game) => ending(base, game),
});
