// Guessing what needs no open prompt: a vote, a claim, presence, or a question of the sender's own.
import type { View } from "../../protocol/view.ts";
import type { Term, Topic } from "../command.ts";
import type { Phrase } from "../reading/phrase.ts";
import { offerOfOwnSeat, openVotes } from "../seat-facts.ts";
import { asked, type Clause, deniedIn, has, only, seatsIn } from "./clauses.ts";
import type { Token } from "./tokens.ts";

const TOPICS: [Token["kind"], Topic][] = [
  ["role", "role"],
  ["whispers", "witches"],
  ["hand", "hand"],
  ["status", "status"],
  ["help", "help"],
];

export const guessTopic = (tokens: Token[]): Phrase[] =>
  TOPICS.filter(([cue]) => has(tokens, cue))
    .slice(0, 1)
    .map(([, topic]) => ({ type: "show", topic }));

const MOST_TERMS = 3;

function termOf(token: Token): Term | undefined {
  if (token.kind === "card") return token.card;
  if (token.kind === "tryal") return token.tryal;
  return token.kind === "confess" ? "confession" : undefined;
}

/** What a question's words are about, or else what is asked of the sender and how to answer. */
export function guessTerms(question: Token[]): Phrase[] {
  const terms = [...new Set(question.flatMap((token) => termOf(token) ?? []))].slice(0, MOST_TERMS);
  if (terms.length > 0) return terms.map((term) => ({ type: "show", topic: "rules", term }));
  return question.length > 0 ? [{ type: "show", topic: "help" }] : [];
}

/** With `isAlone`, a plain yes or no counts too, since there is nothing else that it could answer. */
export function guessVote(clauses: Clause[], view: View, isAlone: boolean): Phrase[] {
  const votes = openVotes(view);
  if (votes.length === 0) return [];
  const [tokens, denied] = [asked(clauses), deniedIn(clauses)];
  const echoes = votes.some(({ proposal: { type } }) => (type === "pause" || type === "resume") && has(tokens, type));
  const isAgainst =
    has(tokens, "refuse") ||
    has(denied, "agree", "pause") ||
    (isAlone && denied.length > 0 && !has(tokens, "agree", "yes"));
  if (offerOfOwnSeat(view) && (isAgainst || has(tokens, "back"))) return [{ type: "veto" }];
  if (isAgainst || (isAlone && !echoes && has(tokens, "resume"))) return [{ type: "vote", agree: false, motion: null }];
  return has(tokens, "agree") || (isAlone && (echoes || has(tokens, "yes")))
    ? [{ type: "vote", agree: true, motion: null }]
    : [];
}

export function guessClaim(clauses: Clause[], view: View): Phrase[] {
  const [tokens, denied] = [asked(clauses), deniedIn(clauses)];
  const tryal = only(tokens, "tryal")[0]?.tryal;
  if (tryal && has(tokens, "gave", "got"))
    return [{ type: "claim", claim: { type: has(tokens, "gave") ? "gave" : "got", tryal } }];
  const seat = seatsIn([...tokens, ...denied]).find((one) => one !== view.you?.seat);
  if (seat === undefined) return tryal === "constable" ? [{ type: "claim", claim: { type: "constable" } }] : [];
  if (has(tokens, "suspect") || tryal === "witch") return [{ type: "claim", claim: { type: "suspect", seat } }];
  return has(tokens, "trust") || tryal === "not-witch" ? [{ type: "claim", claim: { type: "trust", seat } }] : [];
}

/** Only what would change something, so that these words do no harm in a longer message. */
export function guessPresence(tokens: Token[], { you, sleeping }: View): Phrase[] {
  const back: Phrase[] = has(tokens, "back") && you?.absent ? [{ type: "back" }] : [];
  return sleeping && has(tokens, "wake", "resume") ? [...back, { type: "wake" }] : back;
}

export function guessRequest(tokens: Token[], { paused }: View): Phrase[] {
  if (has(tokens, "away")) return [{ type: "away" }];
  const type = paused ? "resume" : "pause";
  return has(tokens, type) ? [{ type: "propose", proposal: { type } }] : [];
}
