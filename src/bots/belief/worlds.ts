// Every way in which the Witch cards can lie, and what the rules alone prove about them.

/** One possible truth. The worlds stay few, because a card only ever moves one seat to the right. */
export interface World {
  /** A bit for each seat that holds or has held a Witch card. */
  witches: number;
  /** The holder of each face-down Witch card, in rising order. */
  holders: number[];
  /** How likely the world is to a spectator. Only the ratios matter. */
  weight: number;
  /** The part of that weight which also fits what this seat alone knows. */
  fit: number;
}

/** Stands for the holder of a card that is face up, or was never dealt. It is past the last seat, and fits four bits. */
const NOBODY = 15;

export const bit = (seat: number): number => 1 << seat;
export const bitsOf = (seats: number[]): number => seats.reduce((bits, seat) => bits | bit(seat), 0);
export const isWitchIn = (world: World, seat: number): boolean => (world.witches & bit(seat)) !== 0;

export function cardsAt(world: World, seat: number): number {
  return Number(world.holders[0] === seat) + Number(world.holders[1] === seat);
}

/** Each way to put up to two Witch cards at random among rows of these lengths. */
export function dealtWorlds(hidden: number[], cards: number): World[] {
  const total = hidden.reduce((sum, row) => sum + row, 0);
  let worlds: World[] = [{ witches: 0, holders: [], weight: 1, fit: 1 }];
  for (let placed = 0; placed < cards; placed++) {
    worlds = worlds.flatMap((world) =>
      hidden.map((row, seat) => ({
        witches: world.witches | bit(seat),
        holders: [...world.holders, seat],
        weight: (world.weight * (row - cardsAt(world, seat))) / (total - placed),
        fit: 1,
      })),
    );
  }
  return merged(worlds);
}

/** A blind pick from a row of `row` cards has turned up a Witch card, or another. */
export function afterBlindReveal(worlds: World[], seat: number, row: number, wasWitch: boolean): World[] {
  for (const world of worlds) {
    const chance = cardsAt(world, seat) / row;
    world.weight *= wasWitch ? chance : 1 - chance;
  }
  return wasWitch ? withoutCards(worlds, seat, 1) : worlds.filter((world) => world.weight > 0);
}

/** The owner chose the card, so a harmless one proves only that they had one. */
export function afterChosenReveal(worlds: World[], seat: number, row: number, wasWitch: boolean): World[] {
  return wasWitch ? withoutCards(worlds, seat, 1) : worlds.filter((world) => cardsAt(world, seat) < row);
}

export function afterDeath(worlds: World[], seat: number, wasWitch: boolean, cardsShown: number): World[] {
  const matching = worlds.filter((world) => isWitchIn(world, seat) === wasWitch && cardsAt(world, seat) === cardsShown);
  // Forgetting the dead lets worlds that differed only in them merge.
  for (const world of matching) world.witches &= ~bit(seat);
  // Without a Witch card face down, the game would be over.
  return withoutCards(matching, seat, cardsShown).filter((world) => world.holders.length > 0);
}

/** Each of `seats` has taken one blind card from the next. */
export function afterConspiracy(worlds: World[], seats: number[], hidden: number[]): World[] {
  const takers = hidden.map((_, seat) => seats.at(seats.indexOf(seat) - 1) ?? seat);
  const next: World[] = [];
  const branch = (world: World, chance: number, holders: number[]): void => {
    const witches = world.witches | bitsOf(holders);
    if (chance > 0) next.push({ witches, holders, weight: world.weight * chance, fit: world.fit });
  };
  for (const world of worlds) {
    const first = world.holders[0] ?? NOBODY;
    const second = world.holders[1] ?? NOBODY;
    const firstTaker = takers[first] ?? first;
    const firstPasses = cardsAt(world, first) / (hidden[first] ?? 1);
    if (second === NOBODY || second === first) {
      // Only one card leaves a row.
      branch(world, 1 - firstPasses, world.holders);
      branch(world, firstPasses, world.holders.with(0, firstTaker));
      continue;
    }
    const secondTaker = takers[second] ?? second;
    const secondPasses = 1 / (hidden[second] ?? 1);
    branch(world, (1 - firstPasses) * (1 - secondPasses), world.holders);
    branch(world, (1 - firstPasses) * secondPasses, [first, secondTaker]);
    branch(world, firstPasses * (1 - secondPasses), [firstTaker, second]);
    branch(world, firstPasses * secondPasses, [firstTaker, secondTaker]);
  }
  return merged(next);
}

function withoutCards(worlds: World[], seat: number, count: number): World[] {
  const matching = worlds.filter((world) => cardsAt(world, seat) >= count);
  for (const world of matching) {
    if (count > 0) world.holders = world.holders.toSpliced(world.holders.indexOf(seat), count);
  }
  return merged(matching);
}

/** Joins equal worlds, drops impossible ones, and rescales so that long games cannot underflow. */
function merged(worlds: World[]): World[] {
  const total = worlds.reduce((sum, world) => sum + Math.max(world.weight, 0), 0);
  const byShape = new Map<number, World>();
  for (const world of worlds) {
    if (!(world.weight > 0)) continue;
    const first = world.holders[0] ?? NOBODY;
    const second = world.holders[1] ?? NOBODY;
    if (first > second) world.holders = [second, first];
    world.weight /= total;
    const shape = (world.witches << 8) | (Math.min(first, second) << 4) | Math.max(first, second);
    const twin = byShape.get(shape);
    if (twin) {
      twin.fit = (twin.fit * twin.weight + world.fit * world.weight) / (twin.weight + world.weight);
      twin.weight += world.weight;
    } else byShape.set(shape, world);
  }
  return [...byShape.values()];
}
