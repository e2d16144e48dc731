// A visitor's request for their own seat. It is kept in this browser, which alone can collect the seat.

import { useEffect, useRef, useState } from "preact/hooks";
import { mySeat } from "#text/visitor.ts";
import { call } from "../api/call.ts";
import { now } from "../api/clock.ts";
import { Failure, randomHex } from "../api/request.ts";
import type { Game } from "../game/use-game.ts";
import { recall, remember } from "../storage.ts";
import { useListener } from "../ui/hooks.ts";
import { toast } from "../ui/toast.tsx";
import { SEATED } from "./seated.ts";

const CODE_POLL_MS = 3000;

interface Kept {
  requestId: string;
  code?: { code: string; expires: number };
  /** The seat that the table was asked for. */
  seat?: number;
}

export interface SeatRequest {
  code: string | null;
  seat: number | null;
  /** `link` is that of a seat, whose holder is then shown the code. */
  askForCode(link?: string): Promise<void>;
  /** In place of any earlier request. */
  askTheTable(seat: number): Promise<void>;
  withdraw(): Promise<void>;
}

/** Looks for the answer whenever the game moves or the visitor comes back, and often while a code is waiting. */
export function useSeatRequest(game: Game): SeatRequest {
  const { view } = game;
  const key = `seat-request:${view.id}`;
  const [kept, setKept] = useState(() => recall<Kept | null>(key, null));
  const newest = useRef(kept);
  newest.current = kept;
  const code = kept?.code && kept.code.expires > now() ? kept.code.code : null;

  function keep(request: Kept | null): void {
    remember(key, request);
    setKept(request);
  }

  /** It is kept before it is sent, in case the answer is lost. */
  async function ask(send: (requestId: string) => Promise<Partial<Kept>>): Promise<void> {
    let request = kept ?? { requestId: randomHex() };
    remember(key, request);
    try {
      request = { ...request, ...(await send(request.requestId)) };
    } finally {
      keep(request);
    }
  }

  async function collect(): Promise<void> {
    if (!kept || document.hidden) return;
    try {
      const { state } = await call("collectSeat", { requestId: kept.requestId }, { id: view.id });
      if (state === "granted") {
        // The code stays on the screen until the table takes its place.
        remember(key, null);
        dispatchEvent(new Event(SEATED));
      } else if (state === "closed" && kept === newest.current) {
        keep(null);
        if (kept.seat !== undefined) toast(mySeat.refused);
      }
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
    }
  }
  useListener(["visibilitychange", "online"], collect);
  useEffect(() => {
    void collect();
    const timer = code ? setInterval(collect, CODE_POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [kept, code, view.cursor]);

  return {
    code,
    seat: kept?.seat ?? null,
    askForCode: (link) => ask(async (requestId) => ({ code: await game.call("askForCode", { requestId, link }) })),
    askTheTable: (seat) => ask((requestId) => game.call("reclaim", { requestId, seat }).then(() => ({ seat }))),
    withdraw: () =>
      ask(async (requestId) => {
        // The vote's end may arrive before the answer, and is no refusal.
        setKept({ ...kept, requestId, seat: undefined });
        await game.call("withdrawReclaim", { requestId });
        return { seat: undefined };
      }),
  };
}
