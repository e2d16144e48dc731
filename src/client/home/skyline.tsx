import type { JSX } from "preact";

const HOUSES: [x: number, width: number, wall: number, roof: number][] = [
  [38, 30, 16, 14],
  [72, 38, 22, 18],
  [122, 34, 16, 13],
  [198, 30, 13, 11],
  [290, 34, 18, 15],
];
const WINDOWS = [
  [49, 130],
  [80, 124],
  [96, 124],
  [135, 130],
  [211, 131],
  [249, 122],
  [263, 122],
  [304, 129],
];
const STARS = [
  [34, 40],
  [70, 18],
  [98, 58],
  [262, 22],
  [300, 56],
  [330, 28],
  [52, 80],
  [278, 84],
];
const GROUND = 144;

/** Salem under a full moon, with a witch crossing it. */
export function Skyline(): JSX.Element {
  const houses = HOUSES.map(
    ([x, width, wall, roof]) =>
      `M${x} ${GROUND}v${-wall}h-3l${width / 2 + 3} ${-roof}l${width / 2 + 3} ${roof}h-3v${wall}z` +
      `M${x + width - 10} ${GROUND - wall}v${-roof}h5v${roof}z`,
  );
  return (
    <svg class="skyline" viewBox="0 0 360 150" aria-hidden="true">
      <defs>
        <radialGradient id="moonlight">
          <stop offset=".55" stop-color="#f0bd5e" stop-opacity=".45" />
          <stop offset="1" stop-color="#f0bd5e" stop-opacity="0" />
        </radialGradient>
      </defs>
      <circle cx="180" cy="66" r="100" fill="url(#moonlight)" />
      {/* The emblem is a disc with the witch cut out of it, so it serves as the moon. */}
      <circle cx="180" cy="66" r="58" fill="currentColor" />
      <use class="skyline-moon" href={`${SPRITE_URL}#witches`} x="116" y="2" width="128" height="128" />
      <path
        d={STARS.map(([x, y]) => `M${x} ${y}l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z`).join("")}
        fill="#f4dca4"
      />
      <g fill="currentColor">
        <path d={houses.join("")} />
        <path d="M240 144v-30h-3l13-11v-14h-2l10-30 10 30h-2v14l13 11h-3v30z" />
        <path d="M0 150q60-14 180-13t180 13z" />
      </g>
      <path d={WINDOWS.map(([x, y]) => `M${x} ${y}h4v6h-4z`).join("")} fill="#f0bd5e" />
    </svg>
  );
}
