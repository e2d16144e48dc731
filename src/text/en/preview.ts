// What a chat app shows for a link.
import type { Team } from "../../protocol/cards.ts";
import { list } from "./grammar.ts";

export const preview = {
  home: "A card game of hidden roles, for an evening or a turn a day.",
  game: "You are invited. One of you is a witch.",
  club: "Our games and standings.",
  picture: "A witch flies across the moon above Salem, between cards of the game.",
  verdict: (winner: Team | null): string =>
    winner === null ? "The game ended with no winner" : winner === "town" ? "The town won" : "The witches won",
  result: (winners: string[], witches: string[]): string =>
    [winners.length > 0 && `Winners: ${list(winners)}.`, `Witches: ${list(witches)}.`].filter(Boolean).join(" "),
};
