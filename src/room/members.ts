import { Refusal } from "../base/refusal.ts";
import type { GameState } from "../engine/index.ts";
import { newMemberAccess } from "./access/state.ts";
import { newMemberChat } from "./chat/state.ts";
import { newMemberTime } from "./clock/state.ts";
import { newMemberCommands } from "./commands/state.ts";
import { newMemberLobby } from "./lobby/state.ts";
import { newMemberOrders } from "./orders/state.ts";
import { newMemberOutbox } from "./outbox/state.ts";
import type { Member, Room } from "./state.ts";
import { newPresence } from "./table/state.ts";

export function newMember(room: Room, name: string, bot = false): Member {
  return {
    id: ++room.serial,
    name,
    bot,
    access: newMemberAccess(),
    lobby: newMemberLobby(),
    chat: newMemberChat(),
    time: newMemberTime(),
    presence: newPresence(),
    orders: newMemberOrders(),
    outbox: newMemberOutbox(),
    commands: newMemberCommands(),
    allowances: {},
  };
}

export const everyone = (room: Room): Member[] => (room.moderator ? [...room.members, room.moderator] : room.members);

export const memberById = (room: Room, id: number | null): Member | null =>
  everyone(room).find((member) => member.id === id) ?? null;

export function memberAt(room: Room, seat: number): Member {
  const member = room.members[seat];
  if (!member) throw new Refusal("no-such-seat", `There is no seat ${seat}`);
  return member;
}

/** Null for the moderator and for a spectator. */
export function seatOf(room: Room, member: Member | null): number | null {
  const seat = room.members.findIndex(({ id }) => id === member?.id);
  return seat < 0 ? null : seat;
}

export function requireSeat(room: Room, member: Member): number {
  const seat = seatOf(room, member);
  if (seat === null) throw new Refusal("seat-only", "The moderator has no seat to play");
  return seat;
}

export function requireHost(room: Room, member: Member): void {
  if (room.table.host !== member.id) throw new Refusal("host-only", "Only the host can do this");
}

export function requireGameInPlay({ game }: Room): GameState {
  if (!game) throw new Refusal("not-started", "The game has not started");
  if (game.over) throw new Refusal("game-over", "The game is over");
  return game;
}

/** Everyone in a lobby counts as alive. */
export const isAlive = (room: Room, seat: number): boolean => room.game?.players[seat]?.alive ?? true;

/** A person who has not given their seat up. */
export const isPerson = (member: Member): boolean => !member.bot && member.presence.absent !== "left";

export const livingPeople = (room: Room): Member[] =>
  room.members.filter((member, seat) => isPerson(member) && isAlive(room, seat));

export const isPlayedByBot = (member: Member): boolean =>
  member.bot || (member.presence.absent !== null && !member.presence.returning);

export const newGhost = (room: Room, name: string): Member => ({ ...newMember(room, name, true), ghost: true });
