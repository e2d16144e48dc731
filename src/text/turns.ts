// The log told a turn to a line.
import { type Card, colourOf, type Tryal } from "../protocol/cards.ts";
import type { AnyEvent } from "../protocol/events.ts";
import { type Cast, type EventOf, tally } from "./cast.ts";
import { isPublic, type Narration, narrate } from "./narrate.ts";

/** A language's words for what one player did in a turn. The deeds are verb phrases. */
export interface TurnText {
  /** What goes between two sentences of a line. */
  between: string;
  sentence(seat: number, deeds: string[], cast: Cast): string;
  accused(target: number, cast: Cast): string;
  played(play: EventOf<"played">, cast: Cast): string;
  turnedUp(tryal: Tryal): string;
  /** A deed that was done several times running. */
  again(deed: string, times: number): string;
  /** `black` names the black cards among them. */
  drew(cards: number, black: Card[]): string;
}

const OPENERS: AnyEvent["type"][] = ["started", "turn", "turn-skipped", "gavel", "morning"];
/** What a turn's line tells in a sentence of its own. */
const OUTCOMES: AnyEvent["type"][] = [
  "started",
  "cat-given",
  "turn-skipped",
  "turn-missed",
  "burned",
  "peeked",
  "salvaged",
  "scried",
  "revealed",
  "confessed-free",
  "night-pick",
  "died",
  "over",
];

/** The events in runs: the opening, each turn, and each Night from the gavel until morning. */
export function inTurns<Event extends AnyEvent>(events: readonly Event[]): Event[][] {
  const runs: Event[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && !OPENERS.includes(event.type)) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

const isRed = (event: AnyEvent): event is EventOf<"played"> =>
  event.type === "played" && colourOf(event.as ?? event.card) === "red";

const isForced = (event: AnyEvent): event is EventOf<"revealed"> =>
  event.type === "revealed" && event.cause === "accusation";

function withoutRepeats(text: TurnText, deeds: string[]): string[] {
  return deeds.flatMap((deed, place) => {
    if (deed === deeds[place - 1]) return [];
    const times = [...deeds.slice(place), null].findIndex((next) => next !== deed);
    return times > 1 ? text.again(deed, times) : deed;
  });
}

function deedsIn(text: TurnText, events: AnyEvent[], seat: number, cast: Cast): string[] {
  const accusations = new Map(tally(events.filter(isRed).map(({ target }) => target)));
  const deeds = events.flatMap((event) => {
    if (isForced(event)) return text.turnedUp(event.tryal);
    if (event.type !== "played") return [];
    if (!isRed(event)) return text.played(event, cast);
    const cards = accusations.get(event.target);
    accusations.delete(event.target);
    return Array.from({ length: cards ?? 0 }, () => text.accused(event.target, cast));
  });
  const own = events.filter((event) => "seat" in event && event.seat === seat);
  const drawn = own.reduce((cards, event) => cards + (event.type === "drew" ? event.count : 0), 0);
  const black = own.flatMap((event) => (event.type === "drew-black" ? event.card : []));
  const told = withoutRepeats(text, deeds);
  return drawn + black.length > 0 ? [...told, text.drew(drawn, black)] : told;
}

/** One run of `inTurns` as a line, from its public events. Empty if it has none. */
export function turnLine(text: TurnText, narration: Narration, run: readonly AnyEvent[], cast: Cast): string {
  const events = run.filter(isPublic);
  const [first] = events;
  const tell = (event: AnyEvent): string => narrate(narration, event, cast);
  const actor = first?.type === "turn" ? first.seat : events.find((event) => event.type === "played")?.seat;
  const deeds = actor === undefined ? [] : deedsIn(text, events, actor, cast);
  const isToldApart = (event: AnyEvent): boolean =>
    OUTCOMES.includes(event.type) &&
    !(isForced(event) && actor !== undefined) &&
    !(event.type === "night-pick" && event.outcome === "killed");
  const sentences = [
    ...(actor !== undefined && deeds.length > 0 ? [text.sentence(actor, deeds, cast)] : []),
    ...events.filter(isToldApart).map(tell),
  ];
  return sentences.length > 0 || !first ? sentences.join(text.between) : tell(first);
}
