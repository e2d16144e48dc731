// Where each seat is drawn. Place 0 is the viewer's, at the bottom, and places rise clockwise, so that a player's left
// is on the left of the screen. Coordinates run from 0 to 1, across and down.

export type Point = [x: number, y: number];

/** How far the first seat of a side stands from the corner, by the number of seats on a side. */
const SIDE_INSETS = [0.5, 0.5, 0.25, 0.14, 0.06, 0];

/** A phone's three columns: seats up the left and down the right, with one at the head of an even table. */
export function narrowPlace(place: number, players: number): Point {
  if (place === 0) return [0.5, 1];
  if (place * 2 === players) return [0.5, 0];
  const perSide = Math.floor((players - 1) / 2);
  const inset = SIDE_INSETS[perSide] ?? 0;
  const fromBottom = Math.min(place, players - place) - 1;
  const rise = inset + (fromBottom * (1 - 2 * inset)) / Math.max(1, perSide - 1);
  return [place * 2 < players ? 0 : 1, 1 - rise];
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
