import type { JSX } from "preact";
import { Emblem } from "../ui/emblem.tsx";
import type { EmblemName } from "../ui/emblems.ts";

interface TileProps {
  href: string;
  emblem: EmblemName;
  title: string;
  detail: string;
  isUrgent?: boolean;
}

/** A link in the look of those under My games. */
export function Tile({ href, emblem, title, detail, isUrgent }: TileProps): JSX.Element {
  return (
    <a class={`my-game ${isUrgent ? "parchment" : ""}`} href={href}>
      <Emblem name={emblem} />
      <b class="club-tile-title">{title}</b>
      <span class="hint">{detail}</span>
    </a>
  );
}
