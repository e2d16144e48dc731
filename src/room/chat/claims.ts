import type { Claim } from "../../protocol/claims.ts";
import { type Change, tell } from "../change.ts";
import { memberAt, requireGameInPlay, requireSeat } from "../members.ts";
import type { Member } from "../state.ts";
import { requireChannel } from "./channels.ts";
import { spendChatAllowance } from "./messages.ts";

/** Nothing here looks at a card, so a lie is answered exactly as the truth is. */
export function postClaim(change: Change, member: Member, claim: Claim): void {
  const { room } = change;
  const seat = requireSeat(room, member);
  requireChannel(room, member, "town");
  requireGameInPlay(room);
  if ("seat" in claim) memberAt(room, claim.seat);
  spendChatAllowance(change, member, "town", "");
  tell(change, { type: "claim", seat, claim });
}
