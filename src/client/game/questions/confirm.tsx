import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";

interface ConfirmProps {
  label: string;
  busy: boolean;
  /** Null until there is something to confirm. */
  onConfirm: (() => void) | null;
  fatal?: boolean;
}

export function Confirm({ label, busy, onConfirm, fatal }: ConfirmProps): JSX.Element {
  return (
    <Button
      kind={fatal ? "danger" : "primary"}
      data-action="confirm"
      disabled={!onConfirm}
      busy={busy}
      onClick={() => onConfirm?.()}
    >
      {label}
    </Button>
  );
}
