import type { Agreement, Confirmed, Mismatch } from "../../protocol/findings.ts";
import { plural } from "./grammar.ts";

const mismatches: Record<Mismatch["kind"], string> = {
  commitment: "the key does not have the hash that the lobby showed.",
  seats: "the seat order is not the one that the key gives.",
  refused: "the rules do not allow it.",
  event: "the record tells something other than what the key and the rules give.",
  table: "the cards on the table are not those that the key and the rules give.",
  unfinished: "the record stops before the game is over.",
  winner: "the record names the wrong winner.",
};

const agreement: Record<keyof Agreement, { yes: string; no: string }> = {
  commitment: {
    yes: "The key fits the hash that this browser saw in the lobby.",
    no: "This browser saw a different hash in the lobby.",
  },
  randomness: {
    yes: "This browser’s own randomness went into the shuffle.",
    no: "This browser’s randomness is missing from the record.",
  },
  start: {
    yes: "Nothing was changed after this browser started the game.",
    no: "The lobby in the record is not the one that this browser started.",
  },
  log: {
    yes: "The record agrees with the log on this page.",
    no: "The record disagrees with the log on this page.",
  },
};

export const deal = {
  title: "Was the deal fair?",
  lead: "Your browser can play the whole game again from the server’s key, and compare every card.",
  check: "Check the deal",
  download: "Download the record",
  fits: "Everything fits",
  doesNotFit: "Something does not fit",
  confirmed: ({ inputs, deckShuffles, conspiracies }: Confirmed): string =>
    `The seats, the deal, ${plural(deckShuffles, "shuffle")} of the deck, ${plural(conspiracies, "Conspiracy card")} and ${plural(inputs, "move")} all came out the same.`,
  mismatch: ({ kind, step }: Mismatch): string =>
    `${step === 0 ? "At the deal" : `At step ${step}`}, ${mismatches[kind]}`,
  agreement,
  noMemory:
    "This browser has no note of the lobby, so it cannot vouch for the hash. Check on the one that you joined with.",
  staged: "This game was staged: whoever made it chose the cards.",
  limits:
    "This shows that the shuffles were not rigged. It cannot show that nobody peeked: whoever runs the server can read its storage.",
};
