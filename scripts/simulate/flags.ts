import { parseArgs } from "node:util";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../src/protocol/cards.ts";

export const USAGE = `Usage: npm run simulate [-- FLAGS]

Measures the bots' strength and the pace of a slow game. docs/bots.md has the method.
  --seed TEXT     the same seed gives the same games (default: salem)
  --games N       games for each figure (default: 2000)
  --players LIST  table sizes for strength and speed (default: 5,8,12)
  --only PART     strength, pace or speed. Speed is measured only when asked for`;

const PARTS = ["strength", "pace", "speed"] as const;
export type Part = (typeof PARTS)[number];

/** An interval needs two games. */
const GAMES = { least: 2, most: 1_000_000 };

export interface Run {
  seed: string;
  games: number;
  players: number[];
  parts: Part[];
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new Error(`${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function partsFrom(only: string | undefined): Part[] {
  if (only === undefined) return ["strength", "pace"];
  const part = PARTS.find((each) => each === only);
  if (!part) throw new Error(`--only takes one of ${PARTS.join(", ")}, not "${only}".`);
  return [part];
}

/** Throws an error that says what is wrong with the flags. */
export function readFlags(args: string[]): Run | "help" {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: "string", default: "salem" },
      games: { type: "string", default: "2000" },
      players: { type: "string", default: "5,8,12" },
      only: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return "help";
  if (values.seed === "") throw new Error("--seed takes some text, and got none.");
  return {
    seed: values.seed,
    games: wholeNumber("--games", values.games, GAMES.least, GAMES.most),
    players: values.players.split(",").map((size) => wholeNumber("--players", size.trim(), MIN_PLAYERS, MAX_PLAYERS)),
    parts: partsFrom(values.only),
  };
}
