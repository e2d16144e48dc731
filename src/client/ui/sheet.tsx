import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { ui } from "#text/ui.ts";
import { BackStop } from "./back.ts";
import { IconButton } from "./button.tsx";
import { Toasts } from "./toast.tsx";

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  class?: string;
}

/** A modal page of parchment, open for as long as it is rendered: from the bottom on a phone, centred on a desktop. */
export function Sheet({ title, onClose, children, class: extra = "" }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={`sheet parchment ${extra}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton emblem="close" label={ui.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      <Toasts />
      <BackStop onBack={onClose} />
    </dialog>
  );
}
