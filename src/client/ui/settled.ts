import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 400;

/** False for a moment after `shown` changes: the second tap of a double tap must not hit what has only just appeared. */
export function useSettled(shown: string | undefined): boolean {
  const [settled, setSettled] = useState(shown);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(shown), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled === shown;
}
