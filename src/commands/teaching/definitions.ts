// What the game's terms mean. A definition draws only on what the whole table sees, so a group may hear it.
import { CARDS, type Card, CHARACTERS, type Character, colourOf, TRYALS } from "../../protocol/cards.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import { asksForGavel } from "../../protocol/options.ts";
import { optionsIn, TABLE_OPTIONS } from "../../protocol/rules.ts";
import type { View } from "../../protocol/view.ts";
import type { ProseId } from "../../text/en/rules.ts";
import type { ConceptId } from "../../text/en/teaching.ts";
import type { Term } from "../command.ts";
import { isPlaying, nameOf } from "../seat-facts.ts";
import type { CommandText } from "../text.ts";
import { TEACHING_TEXT } from "./text.ts";

export interface Definition {
  title: string;
  lines: string[];
}

const CHAPTERS: ProseId[] = ["goal", "setup", "turn", "conspiracy", "night", "death"];

const isAmong = <Id extends Term>(ids: readonly Id[], term: Term): term is Id => ids.some((id) => id === term);

export const isConcept = (term: string): term is ConceptId => Object.hasOwn(TEACHING_TEXT.en.teaching.concepts, term);

export function primerOf(view: View | null, { teaching: { primer } }: CommandText): string[] {
  return [
    primer.teams(view && view.phase !== "lobby" ? view.witchCards : null),
    view?.settings.rules.ghosts ? primer.ghostGoals : primer.goals,
    primer.turn,
    primer.black,
  ];
}

/** What the open question is about. It is the same for every role. */
export function questionHelp(view: View, { teaching }: CommandText): string[] {
  const lines = (view.prompt && teaching.questions[view.prompt.kind]) ?? [];
  return asksForGavel(view.prompt?.options ?? []) ? lines.toSpliced(1, 0, teaching.gavelTonight) : lines;
}

/** The last of these events that gave everyone new Tryals to look at. */
export const newTryalsIn = (events: AnyEvent[]): "started" | "conspiracy" | undefined =>
  events.map(({ type }) => type).findLast((type) => type === "started" || type === "conspiracy");

/** What the cards do that others have just laid in front of someone, and the Black Cat when it is why a Tryal must be picked. */
export function cardsInNews(events: AnyEvent[], view: View, { names, cards }: CommandText): string[] {
  if (!isPlaying(view)) return [];
  const line = (card: Card, seat: number): string =>
    `💡 ${names.card[card]} (${nameOf(view, seat)}): ${cards.card[card]}`;
  const lies = (card: Card, seat: number): boolean => view.seats[seat]?.front.includes(card) === true;
  const laid = events.flatMap((event) => {
    if (event.type !== "played" || event.seat === view.you?.seat) return [];
    return colourOf(event.card) === "blue" && lies(event.card, event.target) ? line(event.card, event.target) : [];
  });
  const target = view.prompt?.kind === "reveal" ? view.prompt.target : undefined;
  const cause = events.findLast(({ type }) => type === "drew-black" || type === "played");
  const isCat = typeof target === "number" && cause?.type === "drew-black" && cause.card === "conspiracy";
  return [...laid, ...(isCat && lies("black-cat", target) ? [line("black-cat", target)] : [])];
}

/** What this table's options change in a chapter. */
const changesTo = (chapter: ProseId, view: View | null, { rules, options }: CommandText): string[] =>
  (view ? optionsIn(view.settings.rules) : []).flatMap((option) => {
    const change = rules.changes[option][chapter];
    return change ? `${options.option[option].name} (${rules.atThisTable}): ${change}` : [];
  });

function chapterDefinition(chapter: ProseId, view: View | null, text: CommandText): Definition {
  const { title, paragraphs, steps = [] } = text.rules[chapter];
  const numbered = steps.map((step, place) => `${place + 1}. ${step}`);
  return { title, lines: [...paragraphs, ...numbered, ...changesTo(chapter, view, text)] };
}

function cardDefinition(card: Card, { names, cards, teaching, questions }: CommandText): Definition {
  const colour = colourOf(card);
  const effect = card === "black-cat" ? questions.catExplained : cards.card[card];
  return { title: names.card[card], lines: [effect, teaching.colour(names.colour[colour], cards.colour[colour])] };
}

const playersOf = (character: Character, view: View | null): string[] =>
  view?.seats.flatMap((seat, place) => (seat.character === character ? nameOf(view, place) : [])) ?? [];

/** Those at the table, or all of them where none has been dealt. */
function characterList(view: View | null, { names, cards }: CommandText): string[] {
  const dealt = CHARACTERS.filter((id) => playersOf(id, view).length > 0);
  return (dealt.length > 0 ? dealt : CHARACTERS).map((id) => {
    const players = playersOf(id, view).map((name) => ` (${name})`);
    return `• ${names.character[id]}${players.join("")}: ${cards.character[id]}`;
  });
}

/** `view` is null where no table is known. */
export function definitionOf(term: Term, view: View | null, text: CommandText): Definition {
  const { names, cards, rules, teaching, options } = text;
  const cardList = (some: readonly Card[]): string[] =>
    some.map((card) => `• ${names.card[card]}: ${cards.card[card]}`);
  if (term === "rules") return { title: teaching.title, lines: primerOf(view, text) };
  if (term === "cards") return { title: rules.cards, lines: cardList(CARDS) };
  if (term === "characters") return { title: rules.characters, lines: characterList(view, text) };
  if (isAmong(CHAPTERS, term)) return chapterDefinition(term, view, text);
  if (isAmong(CARDS, term)) return cardDefinition(term, text);
  if (isAmong(CHARACTERS, term)) {
    const players = playersOf(term, view).map(teaching.playedBy);
    return { title: names.character[term], lines: [cards.character[term], ...players] };
  }
  const [, goals = ""] = primerOf(view, text);
  if (isAmong(TRYALS, term)) {
    const more = { "not-witch": [], witch: [goals], constable: [teaching.concepts.gavel.line] }[term];
    return { title: names.tryal[term], lines: [cards.tryal[term], ...more] };
  }
  if (isAmong(TABLE_OPTIONS, term)) {
    const { name, line } = options.option[term];
    return { title: name, lines: [line, ...Object.values(rules.changes[term])] };
  }
  if (isConcept(term)) {
    const { name, line } = teaching.concepts[term];
    const kinds = term === "tryal" ? TRYALS.map((tryal) => `• ${names.tryal[tryal]}: ${cards.tryal[tryal]}`) : [];
    return { title: name, lines: [line, ...kinds, ...(term === "town" ? [goals] : [])] };
  }
  const coloured = CARDS.filter((card) => colourOf(card) === term);
  return { title: names.colour[term], lines: [cards.colour[term], ...cardList(coloured)] };
}
