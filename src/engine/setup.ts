import { CHARACTERS, MAX_PLAYERS_TO_CHOOSE, type Tryal, tryalDeal } from "../protocol/cards.ts";
import type { CharacterMode } from "../protocol/settings.ts";
import { type Game, randomFor, type Transition, whisper } from "./game.ts";
import { allCards } from "./piles.ts";
import { newPlayer, newState } from "./state.ts";
import { noAnswers } from "./steps/behaviour.ts";
import { giveCharacters } from "./steps/characters.ts";
import { dealAndOpenDawn } from "./steps/dawn.ts";
import { runToNextQuestion } from "./steps/index.ts";

interface Setup {
  key: string;
  players: number;
  characters: CharacterMode;
}

export function showOwnTryals(game: Game): void {
  game.state.players.forEach(({ tryals }, seat) => {
    whisper(game, [seat], { type: "dealt", seat, tryals: [...tryals] });
  });
}

function dealTryals(game: Game, players: number): void {
  const { each, witches } = tryalDeal(players);
  const cards = Array.from({ length: players * each }, (_, index): Tryal => {
    if (index < witches) return "witch";
    return index === witches ? "constable" : "not-witch";
  });
  const pile = randomFor(game, "tryals").shuffled(cards);
  game.state.players = Array.from({ length: players }, () => newPlayer(pile.splice(0, each)));
  showOwnTryals(game);
}

export function startGame({ key, players, characters }: Setup): Transition {
  const game: Game = { state: { ...newState(key, []), deck: allCards() }, told: [] };
  const { state } = game;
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
