// What a change looks like to each viewer: the fields of their view that differ, and their new events.
import { type Changes, changedFields, changesBetween, type Frame, isEmpty } from "../protocol/changes.ts";
import { memberById, seatOf } from "./members.ts";
import type { Member, Room } from "./state.ts";
import { eventsFor, type LogEntry } from "./storage/entries.ts";
import { type OwnView, ownViewOf, type SharedView, sharedViewOf } from "./view.ts";

/** The end of a long game can disclose more. The frame's cursor then shows that the rest is to be fetched. */
const EVENTS_PER_FRAME = 1000;

/** The views of a room as it was stored. Each is built when it is first needed, and only once. */
export class Views {
  readonly room: Room;
  #shared: SharedView | null = null;
  readonly #own = new Map<Member | null, OwnView>();

  constructor(room: Room) {
    this.room = room;
  }

  get shared(): SharedView {
    this.#shared ??= sharedViewOf(this.room);
    return this.#shared;
  }

  own(member: Member | null): OwnView {
    const view = this.#own.get(member) ?? ownViewOf(this.room, member);
    this.#own.set(member, view);
    return view;
  }
}

function sharedChanges(before: Views, after: Views): Changes<SharedView> {
  // The start replaces the seats whole, since it takes a field away from them.
  return !before.room.game && after.room.game
    ? { fields: changedFields(before.shared, after.shared), seats: [] }
    : changesBetween(before.shared, after.shared);
}

/** Gives a viewer's frame, or null if nothing has changed for them. */
export function framesOf(before: Views, after: Views, entries: LogEntry[]): (member: Member | null) => string | null {
  let shared: Changes<SharedView> | undefined;
  return (member) => {
    shared ??= sharedChanges(before, after);
    const ownBefore = before.own(member && memberById(before.room, member.id));
    const fields = { ...shared.fields, ...changedFields(ownBefore, after.own(member)) };
    if (isEmpty(fields) && shared.seats.length === 0) return null;
    const events = eventsFor(entries, seatOf(after.room, member), ownBefore.cursor).slice(0, EVENTS_PER_FRAME);
    return JSON.stringify({ changes: { fields, seats: shared.seats }, events } satisfies Frame);
  };
}
