import type { GameEvent } from "../../protocol/game-events.ts";
import type { Caution, DropReason } from "../../protocol/orders.ts";

function reasonIn(event: GameEvent, caution: Caution, seat: number): DropReason | null {
  switch (event.type) {
    case "played":
      if (event.seat === seat) return null;
      if (event.target === seat || event.to === seat) return "targeted";
      return caution === "wary" ? "table-changed" : null;
    case "conspiracy":
      return "tryals-changed";
    case "revealed":
    case "died":
      if (event.seat === seat) return "tryals-changed";
      return caution === "normal" ? null : "table-changed";
    default:
      return null;
  }
}

/** Why these events drop a seat's turn order, if they do. Only public events count, so a drop gives no role away. */
export function dropReason(caution: Caution, seat: number, events: GameEvent[]): DropReason | null {
  return events.flatMap((event) => reasonIn(event, caution, seat) ?? [])[0] ?? null;
}
