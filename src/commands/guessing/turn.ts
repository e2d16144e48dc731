// Guessing a turn: which cards, on whom, in whatever order the words came.
import type { Play } from "../../protocol/actions.ts";
import { type Card, colourOf } from "../../protocol/cards.ts";
import { isOffered } from "../../protocol/options.ts";
import type { View } from "../../protocol/view.ts";
import { Objection } from "../objection.ts";
import { excerpt } from "../reading/fold.ts";
import type { Phrase } from "../reading/phrase.ts";
import { numberedSeats } from "../seat-facts.ts";
import { asked, type Clause, has, only, seatsIn } from "./clauses.ts";
import type { Token } from "./tokens.ts";

/** The words about one card, or about several that go to one player. */
interface Frame {
  tokens: Token[];
  isJoined: boolean;
}

const HELPFUL: Card[] = ["alibi", "asylum", "piety"];
const needsReceiver = (card: Card): boolean => card === "robbery" || card === "scapegoat";
const cardsIn = (tokens: Token[]): Card[] => only(tokens, "card").map(({ card }) => card);
const namesCard = (token: Token): boolean => token.kind === "card" || token.kind === "accuse";
const isPlain = (tokens: Token[]): boolean => !has(tokens, "unknown", "suspect", "trust", "tryal", "end", "draw");

/** "evidence Ann accusation Ben" and "Ann evidence Ben accusation" are two frames each. */
function framesOf({ tokens, isJoined }: Clause): Frame[] {
  const leads = (tokens.find((token) => namesCard(token) || token.kind === "seat")?.kind ?? "seat") !== "seat";
  const frames: Frame[] = [];
  let current: Token[] = [];
  tokens.forEach((token, place) => {
    const rest = tokens.slice(place + 1);
    const isComplete = current.some(namesCard) && has(current, "seat");
    const startsNext = leads ? namesCard(token) && has(rest, "seat") : token.kind === "seat" && rest.some(namesCard);
    if (isComplete && startsNext) {
      // A number just before a card counts that card, unless a word such as "times" closes it.
      const count = leads && current.at(-1)?.kind === "count" ? current.splice(-1) : [];
      frames.push({ tokens: current, isJoined: isJoined || frames.length > 0 });
      current = count;
    }
    current.push(token);
  });
  return [...frames, { tokens: current, isJoined: isJoined || frames.length > 0 }];
}

/** The card that a frame means without naming it: "hit Ann", "help Ben", "give Ann's hand to Kate". */
function impliedCards(tokens: Token[], hand: Card[]): Card[] {
  const held = (...cards: Card[]): Card[] => cards.filter((card) => hand.includes(card)).slice(0, 1);
  const red = hand.filter((card) => colourOf(card) === "red");
  if (
    has(tokens, "everything") ||
    (has(tokens, "all") && has(tokens, "seat") && !has(tokens, "move", "owns", "accuse"))
  )
    return red;
  if (has(tokens, "accuse"))
    return has(tokens, "all") ? red : held("accusation", "evidence", "witness").concat("accusation").slice(0, 1);
  if (!has(tokens, "seat")) return [];
  if (has(tokens, "protect")) return held(...HELPFUL);
  if (has(tokens, "pass")) return held("stocks");
  if (has(tokens, "move")) return held("scapegoat", "robbery");
  return has(tokens, "take", "play") && has(tokens, "owns", "from") ? held("robbery", "scapegoat") : [];
}

/** Each card as often as it is meant. A count belongs to the card after it, or failing that to the one before. */
function countedCards(tokens: Token[], hand: Card[], fallback: Card[]): Card[] {
  const named = only(tokens, "card");
  const counts = tokens.filter(({ kind }) => kind === "count" || kind === "all");
  const times = (card: Card, count: Token | undefined): Card[] => {
    const copies = count?.kind === "count" ? count.value : count ? hand.filter((held) => held === card).length : 1;
    return Array.from({ length: Math.max(1, copies) }, () => card);
  };
  const [single, second] = fallback;
  if (named.length === 0) return single && !second ? times(single, counts[0]) : fallback;
  const countsFollow =
    tokens.indexOf(named[0] ?? { kind: "gap" }) < tokens.indexOf(counts[0] ?? { kind: "gap" }) &&
    (has(tokens, "times") || named.length === 1);
  const ownerOf = (count: Token): Token | undefined =>
    countsFollow
      ? named.findLast((card) => tokens.indexOf(card) < tokens.indexOf(count))
      : named.find((card) => tokens.indexOf(card) > tokens.indexOf(count));
  return named.flatMap((token) =>
    times(
      token.card,
      counts.findLast((count) => ownerOf(count) === token),
    ),
  );
}

/** The giver first, whichever was named first. */
function giverAndReceiver(tokens: Token[]): number[] {
  const seats = only(tokens, "seat");
  const gives = (seat: Token): boolean =>
    tokens[tokens.indexOf(seat) - 1]?.kind === "from" || tokens[tokens.indexOf(seat) + 1]?.kind === "owns";
  return seatsIn([...seats.filter(gives), ...seats.filter((seat) => !gives(seat))]);
}

function playsOf(cards: Card[], seats: number[], tokens: Token[]): Play[] {
  const [target, to] = seats;
  if (target === undefined) return [];
  const moving = cards.find(needsReceiver);
  if (moving) return [{ type: "play", card: moving, target, ...(to !== undefined && { to }) }];
  const pick = cards.find((card) => colourOf(card) === "blue");
  if (cards.includes("curse")) return [{ type: "play", card: "curse", target, ...(pick && { pick }) }];
  if (cards.includes("alibi") && (cards.includes("witness") || has(tokens, "accuse"))) {
    return [{ type: "play", card: "alibi", target, as: "witness" }];
  }
  return cards.map((card) => ({ type: "play", card, target }));
}

/** Plays with no target are returned as `loose`. */
function playsIn(clauses: Clause[], view: View): { plays: Play[]; loose: Card[] } {
  const hand = view.you?.hand ?? [];
  const isOther = (token: Token): boolean => token.kind !== "seat" || token.seat !== view.you?.seat;
  const frames = clauses.flatMap((clause) => framesOf({ ...clause, tokens: clause.tokens.filter(isOther) }));
  const plays: Play[] = [];
  const loose: Card[] = [];
  let wasOnlyVerb = false;
  frames.forEach(({ tokens, isJoined }, place) => {
    const last = plays.at(-1);
    const seats = [...new Set(giverAndReceiver(tokens))];
    const isUnfinished = last && needsReceiver(last.card) && last.to === undefined;
    if (last && isUnfinished && !cardsIn(tokens).some((card) => card !== last.card)) {
      const to = seats.find((seat) => seat !== last.target);
      if (to !== undefined) last.to = to;
      return;
    }
    const repeats =
      last &&
      isPlain(tokens) &&
      (has(tokens, "another") || (seats.length > 0 && (isJoined || has(tokens, "count", "to"))));
    const implied = impliedCards(tokens, hand);
    const isBareCount = seats.length > 0 && has(tokens, "count") && has(tokens, "to");
    const fallback: Card[] = implied.length > 0 ? implied : repeats ? [last.card] : isBareCount ? ["accusation"] : [];
    const cards = countedCards(tokens, hand, fallback);
    if (cards.length === 0) return;
    // "accuse Ann, using my evidence" names the card that the verb left open.
    if (
      wasOnlyVerb &&
      !isJoined &&
      has(tokens, "card") &&
      seats.every((seat) => seat === last?.target) &&
      has(tokens, "with", "play")
    )
      plays.pop();
    wasOnlyVerb = !has(tokens, "card") && has(tokens, "accuse") && cards.length === 1;

    const later = frames
      .slice(place + 1)
      .flatMap((frame) => seatsIn(frame.tokens))
      .slice(0, 1);
    const earlier = frames
      .slice(0, place)
      .flatMap((frame) => seatsIn(frame.tokens))
      .slice(-1);
    const borrowed = frames[place + 1]?.isJoined && !last ? [...later, ...earlier] : [...earlier, ...later];
    const found = playsOf(cards, seats.length > 0 ? seats : borrowed.slice(0, 1), tokens);
    plays.push(...found);
    if (found.length === 0) loose.push(...cards);
  });
  return { plays, loose };
}

function withoutCards(tokens: Token[], clauses: Clause[], view: View): Phrase[] {
  const mayEnd = view.prompt !== null && isOffered(view.prompt.options, { type: "end" });
  const playsNothing = clauses.some(({ denied }) => has(denied, "play") && !has(denied, "draw"));
  if (!has(tokens, "take", "pass", "end") && !playsNothing) return [];
  return [{ type: mayEnd ? "end" : "draw" }];
}

/** `typed` is for the refusal when a card has no target. */
export function guessTurn(clauses: Clause[], view: View, typed: string): Phrase[] {
  const tokens = asked(clauses);
  const ghost = seatsIn(tokens).find((seat) => view.seats[seat]?.ghost);
  if (has(tokens, "peek") && ghost !== undefined) return [{ type: "peek", target: ghost }];
  const maySalvage = view.prompt?.options.some(({ type }) => type === "salvage");
  if (maySalvage && has(tokens, "card") && !has(tokens, "seat") && !has(tokens, "draw")) {
    return clauses.flatMap((clause) => countedCards(clause.tokens, [], [])).map((card) => ({ type: "salvage", card }));
  }
  const aimed = clauses.filter(
    (clause) => has(clause.tokens, "card", "accuse") && has(clause.tokens, "seat") && isPlain(clause.tokens),
  );
  if (has(tokens, "draw")) return [...playsIn(aimed, view).plays, { type: "draw" }];
  const { plays, loose } = playsIn(clauses, view);
  const seats = numberedSeats(view, [...view.seats.keys()]);
  if (plays.some(({ card, to }) => needsReceiver(card) && to === undefined)) {
    throw new Objection((text) => text.whichTwo(excerpt(typed), seats));
  }
  if (loose.length > 0) throw new Objection((text) => text.who(excerpt(typed), seats));
  return plays.length > 0 ? plays : withoutCards(tokens, clauses, view);
}
