import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 5000;
const outlets: ((message: string) => void)[] = [];

/** A short notice, read out by screen readers. It goes to the newest outlet, since a sheet hides all that is under it. */
export function toast(message: string): void {
  outlets.at(-1)?.(message);
}

export function Toasts(): JSX.Element {
  const [notice, setNotice] = useState<{ message: string } | null>(null);
  useEffect(() => {
    const show = (message: string): void => setNotice({ message });
    outlets.push(show);
    return () => void outlets.splice(outlets.indexOf(show), 1);
  }, []);
  useEffect(() => {
    const timer = notice ? setTimeout(() => setNotice(null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="toasts" role="status">
      {notice && <p class="toast">{notice.message}</p>}
    </div>
  );
}
