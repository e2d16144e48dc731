// From a reply's lines to its commands. A line that may be a move is never skipped: the reply is refused instead.
import { LIMITS } from "../../protocol/limits.ts";
import type { View } from "../../protocol/view.ts";
import { Objection } from "../objection.ts";
import { numberedSeats } from "../standing.ts";
import { fold } from "./fold.ts";
import { type Grammar, grammarFor } from "./grammar.ts";
import { readLine } from "./line.ts";
import { isAboutMove, type Phrase } from "./phrase.ts";
import { hintsIn, isDisclaimer, isGreeting, isOwnName, isSignOff, NEEDS_PLAYER } from "./prose.ts";
import * as words from "./words.ts";

export interface Reading {
  phrases: Phrase[];
  /** Remarks that were passed over. The receipt names them, in case one was meant as a command. */
  skipped: string[];
}

interface Reader extends Reading {
  view: View;
  grammar: Grammar;
  ownNames: string[];
  inSignature: boolean;
}

const MOST_LINES = 80;
/** Mail programs break plain text into lines of 72 to 78 characters. */
const WRAP = { after: 70, longest: 80, shortest: 45, mostLines: 12 };

const excerpt = (line: string): string => (line.length > 80 ? `${line.slice(0, 80).toWellFormed()}…` : line);
const isMessage = (phrase: Phrase | undefined): phrase is Extract<Phrase, { text: string }> =>
  phrase !== undefined && "text" in phrase;
const commandsIn = (line: string, { grammar }: Reader): Phrase[] => readLine(line, grammar).readings[0] ?? [];

/** Whether the next line's first word went there only because it did not fit. */
function isWrapped(line: string, next: string, { ownNames }: Reader): boolean {
  const fits = line.length + 1 + (next.split(" ")[0]?.length ?? 0) <= WRAP.after;
  const isFull = line.length >= WRAP.shortest && line.length <= WRAP.longest && !fits;
  return isFull && next !== "" && !(next.length < WRAP.shortest && isSignOff(next, ownNames));
}

/** Takes the next line off `lines`, joined with those that continue it. */
function takeLine(lines: string[], reader: Reader): string {
  let count = 1;
  while (count < WRAP.mostLines && isWrapped(lines[count - 1] ?? "", lines[count] ?? "", reader)) count++;
  const joined = lines.slice(0, count).join(" ");
  const commands = count > 1 ? commandsIn(joined, reader) : [];
  if (commands.length === 0) return lines.shift() ?? "";
  const [first = "", ...rest] = lines.splice(0, count);
  const command = isMessage(commandsIn(first, reader).at(-1)) && rest.find((line) => commandsIn(line, reader).length);
  if (command) throw new Objection((text) => text.moveInMessage(excerpt(command)));
  return joined;
}

/** "say hello, draw" may be a message and a move, and a ballot must not slip into the town chat. */
function checkMessage(line: string, message: string, reader: Reader): void {
  if (!message) throw new Objection((text) => text.emptyMessage);
  if (/["”]\.?$/.test(line)) return;
  const tails = [...message.matchAll(/[,;] | (?:and|then) | (?=\p{Script=Thai})/gu)]
    .slice(-4)
    .map(({ index }) => message.slice(index + 1));
  const move = tails.find((tail) => commandsIn(tail, reader).some(isAboutMove));
  if (move && reader.view.prompt) throw new Objection((text) => text.moveInMessage(excerpt(move.trim())));
}

function unreadable(line: string, stuckAt: string, { view }: Reader): Objection {
  const seats = numberedSeats(view, [...view.seats.keys()]);
  const card = words.card(stuckAt, 0)[0]?.value;
  if (card === "robbery" || card === "scapegoat") return new Objection((text) => text.whichTwo(excerpt(line), seats));
  if (words.cards(stuckAt, 0).length > 0) return new Objection((text) => text.howMany(excerpt(line)));
  const needsPlayer = NEEDS_PLAYER(stuckAt.replace(/^\d+ ?/, ""), 0).length > 0;
  return new Objection((text) => (needsPlayer ? text.who(excerpt(line), seats) : text.unreadable(excerpt(line))));
}

function readProse(line: string, stuckAt: string, reader: Reader): void {
  const { verb, player, doubt } = hintsIn(line, reader.view, reader.grammar);
  const hasBegun = reader.phrases.length > 0;
  const isManners = isGreeting(line) || isSignOff(line, reader.ownNames);
  // A signature can hold any word, so there it takes more to suspect a move.
  const isSignature = reader.inSignature || (hasBegun && isManners);
  const mayBeMove = isSignature ? verb && player : verb || (!isManners && (player || doubt));
  if (mayBeMove) throw unreadable(line, stuckAt, reader);
  if (!isManners && !reader.inSignature) reader.skipped.push(excerpt(line));
  reader.inSignature ||= hasBegun;
}

function readInto(reader: Reader, line: string): void {
  const { phrases, ownNames } = reader;
  const hasBegun = phrases.length > 0;
  const isName = isOwnName(line, ownNames);
  const { readings, stuckAt } = readLine(line, reader.grammar, !hasBegun && !isName);
  const [commands, other] = readings;
  if (isName && (hasBegun || !commands)) reader.inSignature ||= hasBegun;
  else if (!commands) readProse(line, stuckAt, reader);
  else if (other) throw new Objection((text) => text.ambiguous(excerpt(line)));
  else if (commands.length === 0) reader.inSignature ||= hasBegun && isSignOff(line, ownNames);
  else if (reader.inSignature) throw new Objection((text) => text.belowSignature(excerpt(line)));
  else {
    const last = commands.at(-1);
    if (isMessage(last)) checkMessage(line, last.text, reader);
    phrases.push(...commands);
  }
}

/** Throws an Objection unless the text has commands, each with just one reading. */
export function readReply(written: string, view: View, senderName = ""): Reading {
  const all = written.split("\n").map((line) => line.trim());
  const disclaimer = all.findIndex((line, place) => place > 0 && !all[place - 1] && isDisclaimer(line));
  const lines = disclaimer < 0 ? all : all.slice(0, disclaimer);
  if (lines.join("\n").length > LIMITS.replyLength || lines.filter(Boolean).length > MOST_LINES) {
    throw new Objection((text) => text.tooLong);
  }
  const ownNames = [view.you?.name ?? "", senderName].map(fold).filter(Boolean);
  const reader: Reader = { view, grammar: grammarFor(view), ownNames, phrases: [], skipped: [], inSignature: false };
  while (lines.length > 0) {
    const line = takeLine(lines, reader);
    if (line) readInto(reader, line);
  }
  const { phrases, skipped } = reader;
  if (phrases.length > 0) return { phrases, skipped };
  const [remark] = skipped;
  throw new Objection((text) => (remark ? text.unreadable(remark) : text.empty));
}
