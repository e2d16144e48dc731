import { useRef, useState } from "preact/hooks";
import { errors } from "#text/errors.ts";
import { explain } from "../../text/errors.ts";
import { toast } from "../ui/toast.tsx";
import { Failure } from "./request.ts";

/** Why a request failed, in the reader's language. Anything but a failed request is a fault of ours, and is thrown on. */
export function reasonFor(thrown: unknown): string {
  if (!(thrown instanceof Failure)) throw thrown;
  return explain(errors, thrown.error ?? { code: "offline" });
}

export type Attempt = (work: () => Promise<unknown>) => Promise<void>;

/** Runs one request at a time, so that a double tap acts once, and reports a failure in words. */
export function useAttempt(report: (reason: string) => void = toast): [attempt: Attempt, busy: boolean] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const attempt: Attempt = async (work) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await work();
    } catch (thrown) {
      report(reasonFor(thrown));
    } finally {
      running.current = false;
      setBusy(false);
    }
  };
  return [attempt, busy];
}
