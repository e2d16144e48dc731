import type { ComponentChildren, JSX } from "preact";

/** What went wrong, which a screen reader says at once. */
export function Trouble({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="error" role="alert">
      {children}
    </p>
  );
}
