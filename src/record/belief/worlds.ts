// The ways in which the Witch cards can lie, and what the rules alone prove about them.

/** One possible truth. */
export interface World {
  /** A bit for each living seat that holds or has held a Witch card. */
  witches: number;
  /** Two bits for each seat: how many face-down Witch cards it holds. */
  cards: number;
  /** How likely the world is. Only the ratios matter. */
  weight: number;
}

export const bit = (seat: number): number => 1 << seat;
export const bitsOf = (seats: number[]): number => seats.reduce((bits, seat) => bits | bit(seat), 0);
export const isWitchIn = (world: World, seat: number): boolean => (world.witches & bit(seat)) !== 0;
export const cardsAt = (world: World, seat: number): number => (world.cards >> (2 * seat)) & 3;

const oneCardAt = (seat: number): number => 1 << (2 * seat);

export function withCardMoved(world: World, from: number, to: number, weight: number): World {
  return { witches: world.witches | bit(to), cards: world.cards - oneCardAt(from) + oneCardAt(to), weight };
}

function withCardAt({ witches, cards }: World, seat: number, weight: number): World {
  return { witches: witches | bit(seat), cards: cards + oneCardAt(seat), weight };
}

/** The witches, and then four bits for each card's holder. It stays a small integer, which a Map finds fastest. */
function shapeOf({ witches, cards }: World): number {
  let shape = witches;
  for (let rest = cards; rest > 0; ) {
    const holder = (31 - Math.clz32(rest)) >> 1;
    shape = (shape << 4) | holder;
    rest -= oneCardAt(holder);
  }
  return shape;
}

/** Joins equal worlds, drops impossible ones, and rescales so that long games cannot underflow. */
export function merged(worlds: World[]): World[] {
  const possible = worlds.filter((world) => world.weight > 0);
  const total = possible.reduce((sum, world) => sum + world.weight, 0);
  const byShape = new Map<number, World>();
  for (const world of possible) {
    const shape = shapeOf(world);
    const twin = byShape.get(shape);
    world.weight /= total;
    if (twin) twin.weight += world.weight;
    else byShape.set(shape, world);
  }
  return [...byShape.values()];
}

/** Each way to put this many Witch cards at random among rows of these lengths. */
export function dealtWorlds(hidden: number[], cards: number): World[] {
  let worlds: World[] = [{ witches: 0, cards: 0, weight: 1 }];
  for (let placed = 0; placed < cards; placed++) {
    worlds = merged(
      worlds.flatMap((world) =>
        hidden.map((row, seat) => withCardAt(world, seat, world.weight * (row - cardsAt(world, seat)))),
      ),
    );
  }
  return worlds;
}

/** A card of this seat has been shown. `chanceOf` says how likely that was, given the Witch cards in its row. */
export function afterShowing(worlds: World[], seat: number, chanceOf: (held: number) => number): World[] {
  for (const world of worlds) world.weight *= chanceOf(cardsAt(world, seat));
  return worlds.filter((world) => world.weight > 0);
}

export function withoutCard(worlds: World[], seat: number): World[] {
  for (const world of worlds) world.cards -= oneCardAt(seat);
  return worlds;
}

/** `wasWitch` is null where the dead keep their secret. */
export function afterDeath(worlds: World[], seat: number, wasWitch: boolean | null, cardsShown: number): World[] {
  const matching = worlds.filter(
    (world) => cardsAt(world, seat) === cardsShown && (wasWitch === null || isWitchIn(world, seat) === wasWitch),
  );
  for (const world of matching) {
    world.cards -= cardsShown * oneCardAt(seat);
    // Forgetting the dead lets worlds that differed only in them merge.
    world.witches &= ~bit(seat);
  }
  return merged(matching);
}

/** Scales the worlds in which `seat` is a witch. */
export function ifWitch(worlds: World[], seat: number, odds: number): void {
  for (const world of worlds) if (isWitchIn(world, seat)) world.weight *= odds;
}

/** How likely a deed is by the teams of its doer and its target, where one townsperson's to another counts 1. */
export interface Motives {
  witchOnWitch: number;
  witchOnTown: number;
  townOnWitch?: number;
}

/** Weighs a deed of `actor` towards `target`. With a `strength` below 1 it counts for less. */
export function byMotive(worlds: World[], actor: number, target: number, motives: Motives, strength = 1): void {
  const witchOnWitch = motives.witchOnWitch ** strength;
  const witchOnTown = motives.witchOnTown ** strength;
  const townOnWitch = (motives.townOnWitch ?? 1) ** strength;
  for (const world of worlds) {
    if (isWitchIn(world, actor)) world.weight *= isWitchIn(world, target) ? witchOnWitch : witchOnTown;
    else if (isWitchIn(world, target)) world.weight *= townOnWitch;
  }
}
