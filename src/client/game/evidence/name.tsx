import type { ComponentChildren, JSX } from "preact";
import type { Cast } from "../../../text/cast.ts";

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
      <bdi>{cast.names[seat]}</bdi>
      {children}
    </span>
  );
}
