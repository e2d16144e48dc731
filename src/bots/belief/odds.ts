// Sums the worlds up into what a decision needs: a few odds for each seat.
import type { Secrets, Table } from "../../protocol/table.ts";
import { cardsAt, isWitchIn, type World } from "./worlds.ts";

export interface Odds {
  /** The chance that the player is a witch. */
  witch: number;
  /** The chance that one of their Tryals, picked blind, is a Witch card. */
  hit: number;
}

/** Null when no world has any weight. */
function oddsOver(worlds: World[], table: Table, weightOf: (world: World) => number): Odds[] | null {
  const seats = table.seats.map(({ hidden }) => ({ hidden, witch: 0, cards: 0 }));
  let total = 0;
  for (const world of worlds) {
    const weight = weightOf(world);
    if (weight === 0) continue;
    total += weight;
    for (let seat = 0; world.witches >> seat > 0; seat++) {
      const sums = isWitchIn(world, seat) && seats[seat];
      if (!sums) continue;
      sums.witch += weight;
      sums.cards += weight * cardsAt(world, seat);
    }
  }
  if (total === 0) return null;
  return seats.map(({ hidden, witch, cards }) => ({ witch: witch / total, hit: hidden && cards / total / hidden }));
}

function evenOdds(table: Table): Odds[] {
  const cards = table.seats.reduce((sum, seat) => sum + seat.hidden, 0);
  return table.seats.map(({ hidden }) => ({ witch: hidden / cards, hit: hidden && 1 / cards }));
}

/** What a spectator would think. */
export function publicOdds(worlds: World[], table: Table): Odds[] {
  return oddsOver(worlds, table, (world) => world.weight) ?? evenOdds(table);
}

/** What a townsperson in `seat` would think. It uses nothing secret, so it is also a witch's cover story. */
export function innocentOdds(worlds: World[], table: Table, seat: number): Odds[] {
  return oddsOver(worlds, table, (world) => (isWitchIn(world, seat) ? 0 : world.weight)) ?? publicOdds(worlds, table);
}

/** What a witch really knows. Allies count as witches even where a staged game fits none of the worlds. */
export function witchOdds(worlds: World[], table: Table, { seat: me, allies }: Secrets): Odds[] {
  const known = oddsOver(worlds, table, (world) => world.weight * world.fit);
  return table.seats.map(({ hidden }, seat) => {
    const met = hidden > 0 && (seat === me || allies.includes(seat));
    const { witch, hit } = known?.[seat] ?? { witch: 0, hit: met ? 1 / hidden : 0 };
    return { witch: met ? 1 : witch, hit };
  });
}
