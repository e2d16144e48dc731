import type { Action, Confession, Play } from "../../protocol/actions.ts";
import type { DropReason, TurnOrder } from "../../protocol/orders.ts";

/** What is left of a turn that was given all at once, by a standing order or a mail. */
export interface Plan {
  seat: number;
  turnCount: number;
  plays: Play[];
}

export interface MemberOrders {
  turn: TurnOrder | null;
  confession: Confession | null;
  /** Played at the open question's deadline. */
  draft?: Action;
  dropped: DropReason | null;
}

export const newMemberOrders = (): MemberOrders => ({ turn: null, confession: null, dropped: null });
