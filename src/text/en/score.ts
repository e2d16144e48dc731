// A club's standings in a chat.
import type { Standing } from "../../protocol/routes/clubs.ts";
import { plural } from "./grammar.ts";

export const score = {
  title: (club: string, season: number): string => `${club}, season ${season}`,
  row: ({ games, wins, townWins, witchWins, awards }: Standing): string =>
    `${plural(wins, "win")} in ${plural(games, "game")} (town ${townWins}, witch ${witchWins}), ${plural(awards, "award")}`,
  empty: "No game has counted yet.",
};
export type ScoreText = typeof score;
