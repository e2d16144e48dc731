import type { JSX } from "preact";
import type { EmblemName } from "./emblems.ts";

/** A woodcut in the colour and size of the text around it. Without a `label` it is decoration. */
export function Emblem({ name, label }: { name: EmblemName; label?: string }): JSX.Element {
  return (
    <svg class="emblem" role="img" aria-label={label} aria-hidden={label ? undefined : true}>
      <use href={`${SPRITE_URL}#${name}`} />
    </svg>
  );
}
