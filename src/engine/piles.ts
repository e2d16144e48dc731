import { CARD_FACTS, CARDS, type Card } from "../protocol/cards.ts";

export const allCards = (): Card[] => CARDS.flatMap((card) => Array<Card>(CARD_FACTS[card].copies).fill(card));

export const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** Takes one copy of each of `cards` out of the pile, which must hold them. */
export function take(pile: Card[], cards: Card[]): Card[] {
  for (const card of cards) {
    const index = pile.indexOf(card);
    if (index < 0) throw new RangeError(`The pile has no ${card}`);
    pile.splice(index, 1);
  }
  return cards;
}

export const takeWhere = (pile: Card[], test: (card: Card) => boolean): Card[] => take(pile, pile.filter(test));

export const takeAll = <Item>(pile: Item[]): Item[] => pile.splice(0);

export function itemAt<Item>(pile: readonly Item[], index: number): Item {
  const item = pile[index];
  if (item === undefined) throw new RangeError(`The pile has no place ${index}`);
  return item;
}

export function takeAt<Item>(pile: Item[], index: number): Item {
  const item = itemAt(pile, index);
  pile.splice(index, 1);
  return item;
}
