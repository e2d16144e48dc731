import { CHARACTERS, MAX_PLAYERS_TO_CHOOSE, type Tryal } from "../protocol/cards.ts";
import { NO_OPTIONS, RULES_VERSION, type Rules, type RulesVersion } from "../protocol/rules.ts";
import type { CharacterMode } from "../protocol/settings.ts";
import { type Game, randomFor, type Transition, whisper } from "./game.ts";
import { gameOf } from "./options/index.ts";
import { allCards, take } from "./piles.ts";
import { randomStream } from "./random.ts";
import { newPlayer, newState } from "./state.ts";
import { noAnswers } from "./steps/behaviour.ts";
import { giveCharacters } from "./steps/characters.ts";
import { dealAndOpenDawn } from "./steps/dawn.ts";
import { runToNextQuestion } from "./steps/index.ts";

interface Setup {
  key: string;
  players: number;
  characters: CharacterMode;
  rules?: Rules;
  version?: RulesVersion;
}

export function showOwnTryals(game: Game): void {
  game.state.players.forEach(({ tryals }, seat) => {
    whisper(game, [seat], { type: "dealt", seat, tryals: [...tryals] });
  });
}

function dealTryals(game: Game, players: number): void {
  const { state, rulebook } = game;
  const seats = rulebook.seats(players, randomStream(state.key, "ghosts"));
  const { each, witches } = rulebook.tryalDeal(seats.length);
  const cards = Array.from({ length: seats.length * each }, (_, index): Tryal => {
    if (index < witches) return "witch";
    return index === witches ? "constable" : "not-witch";
  });
  const pile = randomFor(game, "tryals").shuffled(cards);
  state.players = seats.map((sitter) => newPlayer(pile.splice(0, each), sitter === "ghost"));
  showOwnTryals(game);
}

export function startGame({ key, players, rules = NO_OPTIONS, version = RULES_VERSION, ...asked }: Setup): Transition {
  const game = gameOf({ ...newState({ version, rules, key }), deck: allCards() });
  const { state, rulebook } = game;
  const characters = rulebook.characterMode(asked.characters);
  state.removed.push(...take(state.deck, rulebook.leftOut));
  dealTryals(game, players);
  const cast = randomFor(game, "characters").shuffled(CHARACTERS);
  if (characters === "choose" && players <= MAX_PLAYERS_TO_CHOOSE) {
    state.stack.push({
      kind: "characters",
      offers: state.players.map(() => cast.splice(0, 2)),
      answers: noAnswers(state),
    });
  } else {
    if (characters !== "none") giveCharacters(game, cast.slice(0, players));
    dealAndOpenDawn(game);
  }
  return runToNextQuestion(game);
}
