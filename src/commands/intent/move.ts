// From phrases to the answer to the open prompt.
import type { Action, Confession, Play, Prompt } from "../../protocol/actions.ts";
import type { Card } from "../../protocol/cards.ts";
import { isOffered } from "../../protocol/options.ts";
import type { View } from "../../protocol/view.ts";
import { Objection } from "../objection.ts";
import type { Phrase } from "../reading/phrase.ts";
import { checkAlive, checkedPlays, type LookAhead } from "./plays.ts";
import { confessionIn, revealedPlace } from "./row.ts";

export type Move =
  | { kind: "action"; action: Action; confession?: Confession }
  /** These two end the turn. */
  | { kind: "plays"; plays: Play[] }
  | { kind: "salvage"; cards: Card[] };

const notAsked = ({ kind }: Prompt): Objection => new Objection((text) => text.notAsked[kind]);

/** Saying the same thing twice is harmless. */
export function theOne<Item>(items: Item[]): Item | undefined {
  if (new Set(items.map((item) => JSON.stringify(item))).size > 1) throw new Objection((text) => text.twoAnswers);
  return items[0];
}

function salvageMove(view: View, { options }: Prompt, cards: Card[]): Move {
  if (!options.some(({ type }) => type === "salvage")) throw new Objection((text) => text.notParris);
  const most = isOffered(options, { type: "draw" }) ? 2 : 1;
  if (cards.length > most) throw new Objection((text) => text.takeAtMost(most));
  for (const card of cards) {
    const copies = (pile: Card[]): number => pile.filter((other) => other === card).length;
    if (!isOffered(options, { type: "salvage", card }) || copies(cards) > copies(view.discard)) {
      throw new Objection((text) => text.notInDiscard(card));
    }
  }
  return { kind: "salvage", cards };
}

function turnMove(view: View, prompt: Prompt, phrases: Phrase[], lookAhead: LookAhead): Move {
  const { options } = prompt;
  const mayDraw = isOffered(options, { type: "draw" });
  // Every reply ends the turn, so an "end" after the move adds nothing.
  const last = phrases.at(-1)?.type;
  const steps = last === "end" || (last === "pass" && !mayDraw) ? phrases.slice(0, -1) : phrases;
  const kinds = new Set(steps.map(({ type }) => type));
  if (kinds.has("scry")) throw new Objection((text) => text.notAsked.arrange);
  if ([...kinds].some((type) => type !== "draw" && type !== "play" && type !== "salvage")) throw notAsked(prompt);
  if (kinds.size > 1) throw new Objection((text) => text.drawOrPlay);
  if (kinds.has("salvage")) {
    const cards = steps.flatMap((step) => (step.type === "salvage" ? [step.card] : []));
    return salvageMove(view, prompt, cards);
  }
  if (kinds.has("play")) {
    const written = steps.filter((step) => step.type === "play");
    const plays = checkedPlays(view, written, lookAhead);
    if (!options.some(({ type }) => type === "play")) throw new Objection((text) => text.drawOrPlay);
    return { kind: "plays", plays };
  }
  if (kinds.has("draw") !== mayDraw) throw mayDraw ? notAsked(prompt) : new Objection((text) => text.drawOrPlay);
  return { kind: "action", action: { type: mayDraw ? "draw" : "end" } };
}

/** What the reply leaves out stays as it was in the seat's earlier answer. */
function nightMove(view: View, prompt: Prompt, phrases: Phrase[]): Move {
  const earlier = prompt.answer?.type === "night" ? prompt.answer : undefined;
  const chosen = (type: "kill" | "protect"): number | undefined =>
    theOne(phrases.flatMap((phrase) => (phrase.type === type ? [phrase.seat] : []))) ?? earlier?.[type];
  const confessions = phrases
    .filter(({ type }) => type !== "kill" && type !== "protect")
    .map((phrase) => confessionIn(view, phrase, prompt.confessions ?? []));
  if (confessions.includes(null)) throw notAsked(prompt);
  const hasGavel = prompt.options.some((option) => option.type === "night" && option.protect);
  const kill = chosen("kill");
  const protect = hasGavel ? chosen("protect") : undefined;
  if (kill === undefined || (hasGavel && protect === undefined)) {
    throw new Objection((text) => (hasGavel ? text.wholeBallot : text.notAsked.night));
  }
  checkAlive(view, kill);
  if (protect !== undefined) checkAlive(view, protect);
  if (protect === view.you?.seat) throw new Objection((text) => text.ownGavel);
  const confession = theOne(confessions) ?? view.you?.orders.confession ?? undefined;
  const action: Action = protect === undefined ? { type: "night", kill } : { type: "night", kill, protect };
  return confession ? { kind: "action", action, confession } : { kind: "action", action };
}

function singleAction(view: View, { kind, target, options }: Prompt, phrase: Phrase): Action | null {
  if (kind === "confession") return confessionIn(view, phrase, options);
  if (kind === "character" && phrase.type === "character") return phrase;
  if (kind === "dawn" && phrase.type === "play" && phrase.card === "black-cat") {
    return { type: "dawn", cat: phrase.target };
  }
  if (kind === "reveal" && phrase.type === "reveal" && target !== undefined) {
    return { type: "reveal", index: revealedPlace(view, target, phrase.card) };
  }
  return null;
}

export function moveFrom(view: View, prompt: Prompt, phrases: Phrase[], lookAhead: LookAhead): Move {
  if (prompt.kind === "turn") return turnMove(view, prompt, phrases, lookAhead);
  if (prompt.kind === "night") return nightMove(view, prompt, phrases);
  const actions = phrases.map((phrase) => singleAction(view, prompt, phrase));
  const action = actions.includes(null) ? null : theOne(actions);
  if (!action || !isOffered(prompt.options, action)) throw notAsked(prompt);
  return { kind: "action", action };
}
