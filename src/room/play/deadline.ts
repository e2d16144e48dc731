import type { Change } from "../change.ts";
import { restartAfterOutage } from "../clock/outage.ts";
import { applyInput } from "./inputs.ts";

export function passDeadline(change: Change): void {
  if (restartAfterOutage(change)) return;
  // A draft answers Tituba's look at the deck, which runs on her turn's clock, so that deadline still passes.
  for (const [seat, { orders }] of change.room.members.entries()) {
    if (orders.draft) applyInput(change, { type: "move", seat, action: orders.draft });
  }
  applyInput(change, { type: "deadline" });
}
