import { newGameId } from "../../base/ids.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Settings } from "../../protocol/settings.ts";
import { type Change, tell } from "../change.ts";
import { everyone } from "../members.ts";
import type { Member } from "../state.ts";
import { admitCreator } from "./create.ts";
import { join, seatMember } from "./seats.ts";

/** What a finished game hands to the next, for one of its people. */
export interface Invitation {
  id: string;
  origin: string;
  settings: Settings;
  bots: string[];
  name: string;
  formerId: number;
  randomness: string | undefined;
}

/** The first to ask names the next game, and everyone who asks later gets the same one. */
export function invite(change: Change, member: Member, randomness: string | undefined): Invitation {
  const { room } = change;
  if (!room.game?.over) throw new Refusal("not-over", "A rematch can start once this game is over");
  if (!room.rematch) {
    room.rematch = newGameId();
    tell(change, { type: "rematch", id: room.rematch, by: member.name });
  }
  return {
    id: room.rematch,
    origin: room.origin,
    settings: { ...room.settings, moderator: member === room.moderator },
    bots: room.members.filter(({ bot }) => bot).map(({ name }) => name),
    name: member.name,
    formerId: member.id,
    randomness,
  };
}

export function openRematch(change: Change, { name, randomness, formerId, bots }: Invitation): Member {
  const member = admitCreator(change, name, randomness);
  member.lobby.formerId = formerId;
  for (const bot of bots) seatMember(change, bot, true);
  return member;
}

/** Tapping twice, or on a second device, leads to the same seat. */
export function joinRematch(change: Change, { name, randomness, formerId }: Invitation): Member {
  const member =
    everyone(change.room).find((other) => other.lobby.formerId === formerId) ?? join(change, name, randomness);
  member.lobby.formerId = formerId;
  return member;
}
