import type { Card, Tryal } from "../../protocol/cards.ts";
import { type Cast, nameAt, tally } from "../cast.ts";
import { names } from "./names.ts";

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const list = (items: readonly string[]): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

/** A seat inside a sentence. The forms with a capital start one; a name keeps its own spelling either way. */
export const who = (cast: Cast, seat: number): string => (seat === cast.you ? "you" : nameAt(cast, seat));
export const Who = (cast: Cast, seat: number): string => (seat === cast.you ? "You" : nameAt(cast, seat));
export const whose = (cast: Cast, seat: number): string => (seat === cast.you ? "your" : `${nameAt(cast, seat)}’s`);
export const Whose = (cast: Cast, seat: number): string => (seat === cast.you ? "Your" : whose(cast, seat));
export const was = (cast: Cast, seat: number): string => (seat === cast.you ? "were" : "was");

export const WhoAll = (cast: Cast, seats: readonly number[]): string =>
  list(seats.map((seat, place) => (place === 0 ? Who : who)(cast, seat)));

const counted = (labels: string[]): string =>
  list(tally(labels).map(([label, count]) => (count > 1 ? `${label} ×${count}` : label)));

export const cardList = (cards: readonly Card[]): string => counted(cards.map((card) => names.card[card]));
export const tryalList = (tryals: readonly Tryal[]): string => counted(tryals.map((tryal) => names.tryal[tryal]));
