import { type Change, tell } from "../change.ts";
import { isPerson } from "../members.ts";
import type { Member } from "../state.ts";

export function makeHost(change: Change, member: Member): void {
  change.room.table.host = member.id;
  change.room.table.hostOverruled = false;
  tell(change, { type: "host", name: member.name });
}

/** If the one who is going was the host, another person takes over: one who is here, if there is one. */
export function passHostOn(change: Change, going: Member): void {
  const { room } = change;
  if (room.table.host !== going.id) return;
  const people = room.members.filter((member) => member !== going && isPerson(member));
  const heir = people.find(({ presence }) => presence.absent === null) ?? people[0] ?? room.moderator;
  if (heir) makeHost(change, heir);
  else room.table.host = null;
}
