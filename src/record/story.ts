// What the ending tells, read from a record's events. No rule is run, so a later rule fix never changes a past game.
import type { Action } from "../protocol/actions.ts";
import type { AnyEvent } from "../protocol/events.ts";
import type { GameRecord } from "../protocol/record.ts";
import { eventsOf } from "./events.ts";

type Of<Type extends AnyEvent["type"]> = Extract<AnyEvent, { type: Type }>;

/** A Witch card arriving in a row: by the deal (0), or by the game's nth Conspiracy. */
export interface Stop {
  seat: number;
  conspiracy: number;
}

export interface WitchCard {
  path: Stop[];
  turnedUp: Of<"revealed">["cause"] | "death" | null;
  /** Who turned it up by red cards or the Black Cat. */
  by: number | null;
}

/** Dawn, or one Night. */
export interface Darkness {
  /** 0 for Dawn. */
  night: number;
  witches: number[];
  constable: number | null;
  answers: (Action | null)[];
  chat: Of<"message">[];
  gavel: number | null;
  confessed: number[];
  /** Who got the Black Cat, or whom the witches came for. Null if the game ended first. */
  chosen: number | null;
  outcome: Of<"night-pick">["outcome"] | null;
}

export interface Story {
  /** When each seat became a witch, counted as a Stop's `conspiracy` is, or null if it never did. */
  witchSince: (number | null)[];
  deaths: Of<"died">[];
  witchCards: WitchCard[];
  darknesses: Darkness[];
  turns: number;
}

const all = <Type extends AnyEvent["type"]>(events: AnyEvent[], type: Type): Of<Type>[] =>
  events.filter((event): event is Of<Type> => event.type === type);

function witchCardsOf(record: GameRecord, events: AnyEvent[]): WitchCard[] {
  const cards = record.opening.table.seats.flatMap(({ tryals, revealed }, seat) => {
    const copies = (row: string[], turnedUp: WitchCard["turnedUp"]): WitchCard[] =>
      row.filter((tryal) => tryal === "witch").map(() => ({ path: [{ seat, conspiracy: 0 }], turnedUp, by: null }));
    // Only a staged game starts with one face up.
    return [...copies(tryals ?? [], null), ...copies(revealed, "death")];
  });
  const heldBy = (seat: number): WitchCard[] =>
    cards.filter((card) => !card.turnedUp && card.path.at(-1)?.seat === seat);
  let conspiracy = 0;
  for (const event of events) {
    if (event.type === "conspiracy") conspiracy++;
    if (event.type === "passed" && event.gave === "witch") {
      // All pass at once, so a card that has only just arrived is not the one that leaves.
      const leaving = heldBy(event.seat).find(({ path }) => path.at(-1)?.conspiracy !== conspiracy);
      leaving?.path.push({ seat: event.to ?? event.seat, conspiracy });
    }
    if (event.type === "revealed" && event.tryal === "witch") {
      Object.assign(heldBy(event.seat)[0] ?? {}, { turnedUp: event.cause, by: event.by });
    }
    if (event.type === "died") for (const card of heldBy(event.seat)) card.turnedUp = "death";
  }
  return cards;
}

function darknessesOf(events: AnyEvent[]): Darkness[] {
  const darknesses: Darkness[] = [];
  let chat: Of<"message">[] = [];
  let night = 0;
  for (const event of events) {
    if (event.type === "message" && event.channel === "witches") chat.push(event);
    if (event.type === "ballot") {
      if (event.phase === "night") night++;
      const { witches, constable, answers } = event;
      darknesses.push({
        night,
        witches,
        constable,
        answers,
        chat,
        gavel: null,
        confessed: [],
        chosen: null,
        outcome: null,
      });
      chat = [];
    }
    const latest = darknesses.at(-1);
    if (!latest) continue;
    if (event.type === "gavel") latest.gavel = event.seat;
    if (event.type === "cat-given" || event.type === "night-pick") latest.chosen = event.seat;
    if (event.type === "night-pick") latest.outcome = event.outcome;
    if (event.type === "confessed-free" || (event.type === "revealed" && event.cause === "confession")) {
      latest.confessed.push(event.seat);
    }
  }
  return darknesses;
}

export function storyOf(record: GameRecord): Story {
  const events = eventsOf(record);
  const witchCards = witchCardsOf(record, events);
  const stops = witchCards.flatMap(({ path }) => path).sort((a, b) => a.conspiracy - b.conspiracy);
  return {
    witchSince: record.opening.table.seats.map(({ team }, seat) =>
      team === "witches" ? 0 : (stops.find((stop) => stop.seat === seat)?.conspiracy ?? null),
    ),
    deaths: all(events, "died"),
    witchCards,
    darknesses: darknessesOf(events),
    turns: all(events, "turn").length,
  };
}
