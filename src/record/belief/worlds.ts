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

/** More worlds than this are sampled instead of listed. It takes a third Witch card or a shuffled pass to get there. */
const MOST_WORLDS = 1000;
/** More than any value of `cards`. */
const CARDS_RANGE = 2 ** 24;

export const bit = (seat: number): number => 1 << seat;
export const bitsOf = (seats: number[]): number => seats.reduce((bits, seat) => bits | bit(seat), 0);
export const isWitchIn = (world: World, seat: number): boolean => (world.witches & bit(seat)) !== 0;
export const cardsAt = (world: World, seat: number): number => (world.cards >> (2 * seat)) & 3;

const oneCardAt = (seat: number): number => 1 << (2 * seat);

function withCardAt({ witches, cards }: World, seat: number, weight: number): World {
  return { witches: witches | bit(seat), cards: cards + oneCardAt(seat), weight };
}

/** Joins equal worlds, drops impossible ones, and rescales so that long games cannot underflow. */
function merged(worlds: World[]): World[] {
  const possible = worlds.filter((world) => world.weight > 0);
  const total = possible.reduce((sum, world) => sum + world.weight, 0);
  const byShape = new Map<number, World>();
  for (const world of possible) {
    const shape = world.witches * CARDS_RANGE + world.cards;
    const twin = byShape.get(shape);
    world.weight /= total;
    if (twin) twin.weight += world.weight;
    else byShape.set(shape, world);
  }
  return [...byShape.values()];
}

/** About `count` worlds that stand for all of these. A light one is kept now and then, with the weight of those left out. */
function sampled(worlds: World[], count: number): World[] {
  const step = worlds.reduce((sum, world) => sum + world.weight, 0) / count;
  const sample: World[] = [];
  let owed = step / 2;
  for (const { witches, cards, weight } of worlds) {
    for (owed += weight; owed >= step; owed -= step) sample.push({ witches, cards, weight: 1 });
  }
  return sample;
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

/** Each of `seats` has taken one blind card from the next. */
export function afterRingPass(worlds: World[], seats: number[], hidden: number[]): World[] {
  const next = worlds.flatMap((world) => {
    const branches = [world];
    seats.forEach((giver, place) => {
      const chance = cardsAt(world, giver) / (hidden[giver] ?? 1);
      if (chance === 0) return;
      for (const kept of [...branches]) {
        const passed = withCardAt(kept, seats.at(place - 1) ?? giver, kept.weight * chance);
        passed.cards -= oneCardAt(giver);
        branches.push(passed);
      }
      for (const kept of branches.slice(0, branches.length / 2)) kept.weight *= 1 - chance;
    });
    return branches;
  });
  const listed = merged(next);
  return listed.length > MOST_WORLDS ? merged(sampled(listed, MOST_WORLDS)) : listed;
}

/** Fractions that look random and are the same every time, so that a belief follows from its events alone. */
function fractions(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Each of `seats` has put one blind card in the middle, and got one of them back. There are too many outcomes to list. */
export function afterShuffledPass(worlds: World[], seats: number[], hidden: number[]): World[] {
  const fraction = fractions();
  const outcomes = sampled(worlds, MOST_WORLDS).map((before) => {
    const waiting = [...seats];
    let world = before;
    for (const giver of seats) {
      const held = cardsAt(before, giver);
      if (held === 0 || fraction() * (hidden[giver] ?? 1) >= held) continue;
      const [taker = giver] = waiting.splice(Math.floor(fraction() * waiting.length), 1);
      world = withCardAt(world, taker, 1);
      world.cards -= oneCardAt(giver);
    }
    return world;
  });
  return merged(outcomes);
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
