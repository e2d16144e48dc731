// Where each seat is drawn. Place 0 is the viewer's, at the bottom, and places rise clockwise, so that a player's left
// is on the left of the screen. Coordinates run from 0 to 1, across and down.

export type Point = [x: number, y: number];

/** Up to this many, the seats at the foot and the head have rows to themselves, and every seat can be wider. */
const FEW = 7;
/** With more: how far the first seat of a side stands from the corner, and the rows needed, by the seats on a side. */
const CROWDED: Record<number, [inset: number, rows: number]> = { 3: [0.14, 3.8], 4: [0.06, 4.4], 5: [0, 5] };

const perSide = (players: number): number => Math.floor((players - 1) / 2);

/** The table's size in seats, across and down, at which none of them touch. */
export function narrowSize(players: number): Point {
  return players <= FEW ? [2.66, Math.floor(players / 2) + 1] : [3.04, CROWDED[perSide(players)]?.[1] ?? 5];
}

export function wideSize(players: number): Point {
  if (players <= 6) return [3.7, 3.2];
  return players <= 8 ? [4.7, 4] : [5.6, 5];
}

/** A phone's three columns: seats up the left and down the right, with one at the head of an even table. */
export function narrowPlace(place: number, players: number): Point {
  if (place === 0) return [0.5, 1];
  if (place * 2 === players) return [0.5, 0];
  const x = place * 2 < players ? 0 : 1;
  const fromFoot = Math.min(place, players - place);
  if (players <= FEW) return [x, 1 - fromFoot / Math.floor(players / 2)];
  const inset = CROWDED[perSide(players)]?.[0] ?? 0;
  return [x, 1 - inset - ((fromFoot - 1) * (1 - 2 * inset)) / (perSide(players) - 1)];
}

/** A quarter of the way round a wide table, counted in seats: along the edge, across a cut corner, and up the end. */
const HALF_WIDTH = 2.3;
const HALF_HEIGHT = 2;
const QUARTER = 3.4;

export function widePlace(place: number, players: number): Point {
  const half = (Math.min(place, players - place) / players) * 4 * QUARTER;
  const fromAxis = Math.min(half, 2 * QUARTER - half);
  const across = Math.min(1, fromAxis / HALF_WIDTH) / 2;
  const down = Math.min(1, (QUARTER - fromAxis) / HALF_HEIGHT) / 2;
  return [place * 2 < players ? 0.5 - across : 0.5 + across, half < QUARTER ? 0.5 + down : 0.5 - down];
}
