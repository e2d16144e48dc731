import type { Card, Tryal } from "../../protocol/cards.ts";
import { type Cast, nameAt, tally } from "../cast.ts";
import { names } from "./names.ts";

/** Thai joins its words but sets a name off with spaces. This tag drops the ones that end up doubled or outermost. */
export const thai = (parts: TemplateStringsArray, ...values: (string | number)[]): string =>
  String.raw({ raw: parts }, ...values)
    .replace(/ {2,}/g, " ")
    .replace(/ ([,:)])/g, "$1")
    .trim();

export const list = (items: readonly string[]): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} และ ${items.at(-1)}`;

/** A seat inside a `thai` sentence. */
export const who = (cast: Cast, seat: number): string => (seat === cast.you ? "คุณ" : ` ${nameAt(cast, seat)} `);

export const whoAll = (cast: Cast, seats: readonly number[]): string =>
  ` ${list(seats.map((seat) => who(cast, seat).trim()))} `;

/** A card that helps is given to a player, and any other is played at them. */
export const towards = (card: Card, as?: Card): string =>
  !as && ["alibi", "asylum", "piety"].includes(card) ? "ให้" : "ใส่";

const counted = (labels: string[]): string =>
  list(tally(labels).map(([label, count]) => (count > 1 ? `${label} ${count} ใบ` : label)));

export const cardList = (cards: readonly Card[]): string => counted(cards.map((card) => names.card[card]));
export const tryalList = (tryals: readonly Tryal[]): string => counted(tryals.map((tryal) => names.tryal[tryal]));
