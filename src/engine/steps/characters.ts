import type { Character } from "../../protocol/cards.ts";
import { announce, type Game } from "../game.ts";
import { playerAt } from "../seats.ts";
import type { CharactersStep } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";
import { dealAndOpenDawn } from "./dawn.ts";

export function giveCharacters(game: Game, bySeat: Character[]): void {
  bySeat.forEach((character, seat) => {
    playerAt(game.state, seat).character = character;
  });
  announce(game, { type: "characters", characters: bySeat });
}

export const characters = ({ offers, answers }: CharactersStep): Behaviour => ({
  question: {
    kind: "character",
    answers,
    options: (_, seat) => [{ type: "character", character: offers[seat] ?? [] }],
    close(game) {
      game.state.stack.pop();
      const kept = offers.flatMap((offer, seat) => {
        const answer = answers[seat];
        return answer?.type === "character" ? [answer.character] : offer.slice(0, 1);
      });
      giveCharacters(game, kept);
      dealAndOpenDawn(game);
    },
  },
});
