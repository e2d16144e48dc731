// Checks a finished game's record. Exits with 0 if it fits, 1 if it does not, and 2 if it could not be checked.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import type { Confirmed, Mismatch } from "../src/protocol/findings.ts";
import type { GameRecord } from "../src/protocol/record.ts";
import { optionsIn } from "../src/protocol/rules.ts";
import { checkRecord } from "../src/record/check.ts";
import { compareWithNotes, type LobbyNotes } from "../src/record/lobby-notes.ts";
import { plural } from "../src/text/en/grammar.ts";
import { flagsOrExit } from "./cli/flags.ts";
import { recordFrom, Unreadable } from "./verify/read.ts";

const USAGE = `Usage: npm run verify FILE [-- --commitment HASH --randomness HEX]

FILE is a finished game's record, from the end screen or /api/games/ID/record; - reads standard input.
  --commitment HASH  the hash that you saw in the lobby
  --randomness HEX   a share that you added to the shuffle; may be repeated`;

const MISMATCHES: Record<Mismatch["kind"], string> = {
  commitment: "the key does not have the hash that the lobby showed",
  seats: "the seat order is not the one that the key gives",
  refused: "the rules refuse it",
  event: "an event differs",
  table: "the table differs",
  unfinished: "the record stops before the game is over",
  winner: "the winner differs",
};

function describeMismatch({ kind, step, expected, found }: Mismatch, { steps }: GameRecord): string[] {
  const input = steps[step - 1]?.input;
  return [
    `DOES NOT FIT at ${step === 0 ? "the deal" : `step ${step} of ${steps.length}`}: ${MISMATCHES[kind]}.`,
    ...(input ? [`  input:    ${JSON.stringify(input)}`] : []),
    `  replayed: ${JSON.stringify(expected)}`,
    ...(kind === "refused" ? [] : [`  recorded: ${JSON.stringify(found)}`]),
  ];
}

function describeFit({ inputs, deckShuffles, conspiracies }: Confirmed, record: GameRecord): string[] {
  const deal = record.position
    ? "This game was staged, so its creator chose the deal."
    : `The seats and the deal follow from it and ${plural(record.randomness.length, "share")} of randomness.`;
  return [
    `FITS. Game ${record.id}, ${record.lobby.length} players, ${record.winner ? `won by the ${record.winner}` : "ended with no winner"}.`,
    `  Rules version ${record.rulesVersion}, with ${optionsIn(record.rules).join(", ") || "no table option"}.`,
    `  The key has the hash ${record.commitment}.`,
    `  ${deal}`,
    `  Played again: ${plural(inputs, "input")}, ${plural(deckShuffles, "deck order")}, ${plural(conspiracies, "Conspiracy card")}.`,
  ];
}

function judge(record: GameRecord, notes: LobbyNotes): { fits: boolean; lines: string[] } {
  const verdict = checkRecord(record);
  if ("mismatch" in verdict) return { fits: false, lines: describeMismatch(verdict.mismatch, record) };
  const { commitment, randomness } = compareWithNotes(record, notes);
  if (commitment === false) {
    return {
      fits: false,
      lines: [`DOES NOT FIT: the record's hash is ${record.commitment}, not the one that you gave.`],
    };
  }
  if (randomness === false) return { fits: false, lines: ["DOES NOT FIT: your randomness is not in the record."] };
  const lines = describeFit(verdict.confirmed, record);
  if (commitment) lines.push("  That is the hash that you gave.");
  if (randomness) lines.push("  Your randomness is in it.");
  return { fits: true, lines };
}

/** As people copy it: in any letter case, and in the groups that the lobby shows. */
const hexOf = (typed: string): string => typed.replace(/\s/g, "").toLowerCase();

function readFlags(args: string[]): { file: string; notes: LobbyNotes } {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      commitment: { type: "string" },
      randomness: { type: "string", multiple: true, default: [] },
    },
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new Error(`Give one file, not ${positionals.length}.`);
  const commitment = values.commitment === undefined ? null : hexOf(values.commitment);
  if (commitment !== null && !/^[0-9a-f]{64}$/.test(commitment)) throw new Error("--commitment takes 64 hex digits.");
  return { file, notes: { commitment, randomness: values.randomness.map(hexOf), start: null } };
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

async function bytesOf(file: string): Promise<Uint8Array> {
  if (file === "-") return buffer(process.stdin);
  if (/^https?:\/\//.test(file)) throw new Unreadable("it is an address. Download the record, and give the file");
  // npm runs a script from the project's folder, and leaves the caller's in INIT_CWD.
  return readFile(resolve(process.env.INIT_CWD ?? ".", file)).catch((error: NodeJS.ErrnoException) => {
    throw new Unreadable(FILE_FAULTS[error.code ?? ""] ?? error.message);
  });
}

const { file, notes } = flagsOrExit(USAGE, readFlags);
try {
  const { fits, lines } = judge(recordFrom(await bytesOf(file)), notes);
  console.log(lines.join("\n"));
  process.exitCode = fits ? 0 : 1;
} catch (error) {
  if (!(error instanceof Unreadable)) throw error;
  console.error(`Cannot check ${file}: ${error.message}.`);
  process.exitCode = 2;
}
