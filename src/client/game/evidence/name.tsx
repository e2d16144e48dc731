import type { ComponentChildren, JSX } from "preact";
import type { Cast } from "../../../text/cast.ts";
import { ShortName } from "../board/short-name.tsx";

/** A player's name beside their colour. */
export function Name({
  cast,
  seat,
  children,
}: {
  cast: Cast;
  seat: number;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <span class="name" data-colour={seat}>
      <ShortName cast={cast} seat={seat} />
      {children}
    </span>
  );
}
