// What a message probably means, when it cannot be read word for word. Nothing here is carried out without a yes.
import type { View } from "../../protocol/view.ts";
import type { Situation } from "../checking/check.ts";
import { Objection, orObjection } from "../objection.ts";
import type { TypedLine } from "../reading/exact.ts";
import { isAboutHunch, isAboutMove, isSpeech, type Phrase } from "../reading/phrase.ts";
import { isPlaying } from "../seat-facts.ts";
import { sortedOut } from "./asides.ts";
import { asked, type Clause, clausesOf, has } from "./clauses.ts";
import { withHunchesRead } from "./hunch.ts";
import { type LeftOut, leftOutOf } from "./left-out.ts";
import { guessAnswer } from "./questions.ts";
import { guessClaim, guessPresence, guessRequest, guessTerms, guessTopic, guessVote } from "./seat.ts";
import { guessLastWords, splitSpeech } from "./talk.ts";
import { type Token, tokensOf } from "./tokens.ts";
import { guessTurn } from "./turn.ts";

function guessOrder(clauses: Clause[], view: View, typed: string): Phrase[] {
  const tokens = asked(clauses);
  const turn = isPlaying(view) ? guessTurn(clauses, { ...view, prompt: null }, typed) : [];
  const cautions = (["careful", "wary"] as const).filter((caution) => has(tokens, caution));
  if (turn.length === 0) return [];
  return [{ type: "next-turn" }, ...turn, ...cautions.map((caution): Phrase => ({ type: "caution", caution }))];
}

function guessMove(clauses: Clause[], { view, promptId }: Situation, typed: string): Phrase[] {
  const { prompt } = view;
  // A move that answers an old mail is late, and is not turned into an order.
  if (!prompt) return promptId === null ? guessOrder(clauses, view, typed) : guessTurn(clauses, view, typed);
  const answer = (part: Clause[]): Phrase[] =>
    prompt.kind === "turn" ? guessTurn(part, view, typed) : guessAnswer(part, view, prompt);
  const marked = clauses.findIndex(
    ({ tokens }) => has(tokens, "later") || (prompt.kind !== "turn" && has(tokens, "ownTurn")),
  );
  if (marked < 0) return answer(clauses);
  // In "evidence Ann, next turn", it is what stands before that waits.
  const later = asked(clauses.slice(marked)).every(({ kind }) => kind === "later") ? Math.max(0, marked - 1) : marked;
  const order = orObjection(() => guessOrder(clauses.slice(later), view, typed));
  return [...answer(clauses.slice(0, later)), ...(order instanceof Objection ? [] : order)];
}

function guessFrom(all: Token[], situation: Situation, typed: string): Phrase[] {
  const { view } = situation;
  if (has(all, "order", "later") && has(all, "undo", "not") && !has(all, "draw", "seat"))
    return [{ type: "cancel-order" }];
  const clauses = clausesOf(all, view);
  const tokens = asked(clauses);
  const presence = guessPresence(tokens, view);
  const vote = guessVote(clauses, view, view.prompt === null && !has(tokens, "draw", "card", "accuse"));
  const move = vote.length > 0 && !has(tokens, "draw", "seat", "confess") ? [] : guessMove(clauses, situation, typed);
  const found = [...(has(tokens, "back") && vote.length > 0 ? [] : presence), ...vote, ...move];
  const others = [
    guessVote(clauses, view, true),
    guessTopic(all),
    guessRequest(tokens, view),
    guessClaim(clauses, view),
  ];
  return [found, ...others].find((phrases) => phrases.length > 0) ?? [];
}

/** "I have evidence" is a remark beside a move, and is the move where there is no other. */
function guessStatement(tokens: Token[], situation: Situation, typed: string): Phrase[] {
  const phrases = guessFrom(tokens, situation, typed);
  if (phrases.length > 0 || !has(tokens, "have") || !has(tokens, "seat")) return phrases;
  const literal = tokens.filter(({ kind }) => kind !== "have");
  return guessFrom(literal, situation, typed);
}

/** A question is answered only if the rest asks for nothing. */
function guessFreely(tokens: Token[], situation: Situation, typed: string): Phrase[] {
  const { own, questions } = sortedOut(tokens, situation.view);
  const answers = [guessStatement(own, situation, typed), guessTopic(questions), guessTerms(questions)];
  return answers.find((phrases) => phrases.length > 0) ?? [];
}

/** Messages, votes and the like that were read exactly are `kept`. A move is guessed again, with all that stands around it. */
function partsOf({ typed, readings: [phrases] }: TypedLine, view: View): { free: string; kept: Phrase[] } {
  const split = !phrases || phrases.some(isSpeech) ? splitSpeech(typed, view) : null;
  const free = split?.before ?? typed;
  if (!phrases) return { free, kept: split ? [split.speech] : [] };
  return { free: phrases.some(isAboutMove) ? free : "", kept: phrases.filter((phrase) => !isAboutMove(phrase)) };
}

export interface Guess {
  phrases: Phrase[];
  leftOut: LeftOut;
}

/** The likeliest first. An Objection says why no guess is made. */
export function guessesFor(all: TypedLine[], situation: Situation): (Guess | Objection)[] {
  const own = all.filter(({ isInSignature, readings }) => !isInSignature || readings.length === 0);
  const lines = withHunchesRead(own, situation.view);
  const exact = lines.flatMap(({ readings }) => readings[0] ?? []);
  // Beside a hunch, nothing is guessed to be for the table's ears.
  const staysSecret = (phrase: Phrase): boolean =>
    !exact.some(isAboutHunch) || exact.includes(phrase) || !["claim", "say", "last-words"].includes(phrase.type);
  const parts = lines.map((line) => partsOf(line, situation.view));
  const kept = parts.flatMap((part) => part.kept);
  const free = parts
    .map((part) => part.free)
    .join("\n")
    .trim();
  const tokens = tokensOf(free, situation.view);
  const guess = orObjection(() => guessFreely(tokens, situation, free));
  if (guess instanceof Objection) return [guess];

  const isNew = ({ type }: Phrase): boolean => !kept.some((phrase) => phrase.type === type);
  const lastWords = guessLastWords(lines.map(({ typed }) => typed).join("\n"), situation.view);
  const asksSomething = guess.some(({ type }) => type === "show" || type === "vote");
  const isExactEnough = lines.some(({ readings }) => readings.length === 0) && exact.some(isAboutMove);
  return [asksSomething ? [] : lastWords, [...guess.filter(isNew), ...kept], isExactEnough ? exact : []]
    .map((phrases) => phrases.filter(staysSecret))
    .filter((phrases) => phrases.length > 0 && (phrases.some(isAboutMove) || !exact.some(isAboutMove)))
    .map((phrases) => ({ phrases, leftOut: leftOutOf(tokens, phrases, situation.view) }));
}
