import type { JSX } from "preact";
import { invite } from "#text/invite.ts";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { outsideLine } from "./share.tsx";

/** The way that still works on plain HTTP, where there is no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const focused = document.activeElement;
  // Safari copies only while something is selected, and an open dialog makes all else unselectable.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** Resolves to whether the text is now on the clipboard. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

export function CopyButton({ url }: { url: string }): JSX.Element {
  return (
    <Button
      emblem="copy"
      onClick={async () => toast((await copyText(outsideLine(url))) ? invite.copied : invite.copyFailed)}
    >
      {invite.copy}
    </Button>
  );
}
