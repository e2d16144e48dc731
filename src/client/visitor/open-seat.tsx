import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { toastFailure } from "../api/action.ts";
import { call } from "../api/call.ts";
import { LoadingScreen } from "../ui/lazy.tsx";

/** A link that opens a seat once. */
export function OpenSeat({ id, link, onDone }: { id: string; link: string; onDone(): void }): JSX.Element {
  useEffect(() => void call("openLink", { link }, { id }).catch(toastFailure).then(onDone), []);
  return <LoadingScreen />;
}
