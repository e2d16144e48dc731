import { plural } from "./grammar.ts";

export const details = {
  neighbours: (left: string, right: string): string => `Left: ${left} · Right: ${right}`,
  absent: {
    missed: "A bot plays after two missed turns",
    away: "A bot plays while they are away",
    left: "Seat given up to a bot",
  },
  host: "Host",
  reserve: (length: string): string => `Reserve: ${length}`,
  borrowed: (ability: string): string => `Now: ${ability}`,
  usesLeft: (uses: number): string => `${plural(uses, "use")} left.`,
  tryals: "Tryals",
  inFront: "In front",
  nothing: "No cards.",
  alibiInFront: "Played by Will Griggs as a Witness: it counts 7 points.",
  mark: "Your private mark, shown along with “My role”",
  discardPile: "The discard pile",
  cards: (count: number): string => plural(count, "card"),
  deckTitle: "The deck",
  deck: (cards: number): string => `${plural(cards, "card")} left, with Night at the bottom.`,
  deckScried: (cards: number): string =>
    `${plural(cards, "card")} left. Tituba has been through them, so Night may be anywhere.`,
};
