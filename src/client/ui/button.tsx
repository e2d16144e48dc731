import type { ButtonHTMLAttributes, JSX } from "preact";
import { Emblem } from "./emblem.tsx";
import type { EmblemName } from "./emblems.ts";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  kind?: "primary" | "plain" | "quiet" | "danger";
  emblem?: EmblemName;
  /** Waiting for the server: it ignores taps, but keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ kind = "plain", emblem, busy, children, onClick, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      class={`button ${kind} ${rest.class ?? ""}`}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {emblem && <Emblem name={emblem} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { emblem: EmblemName; label: string }): JSX.Element {
  return <Button kind="quiet" {...rest} class={`icon ${rest.class ?? ""}`} aria-label={label} title={label} />;
}
