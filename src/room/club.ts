import { Refusal } from "../base/refusal.ts";
import type { Change } from "./change.ts";
import type { Member } from "./state.ts";

/** Makes a finished game a club's. The outbox then carries its result there. */
export function joinClub({ room }: Change, _member: Member, { club }: { club: string }): void {
  if (!room.game?.over) throw new Refusal("not-over", "A game joins a club when it is made, or once it is over");
  if (room.club !== null && room.club !== club) throw new Refusal("already-in-club", "This game is another club's");
  room.club = club;
}
