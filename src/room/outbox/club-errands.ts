// What a room tells its club, and whom it invites to its lobby. Each errand reads the room as it then stands, and is safe to repeat.
import { unwrap } from "../../base/rpc.ts";
import { isSameChat } from "../../channels/chat/apps.ts";
import { clubNamed } from "../../club/clubs.ts";
import type { Report } from "../../club/state.ts";
import { tableOf } from "../../engine/index.ts";
import { invite } from "../../person/invitations.ts";
import { addClub } from "../../person/own-clubs.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import { hasWon } from "../../protocol/rules.ts";
import { awardsOf } from "../../record/awards.ts";
import { memberOfPerson, personsOfSeat } from "../access/followers.ts";
import { gameUrl } from "../access/links.ts";
import type { Change } from "../change.ts";
import { toldOfRematch } from "../club.ts";
import type { GameStore } from "../game-store.ts";
import { everyone, memberById } from "../members.ts";
import { recordOf } from "../record.ts";
import { queue } from "./items.ts";
import { queueNudge } from "./listeners.ts";

/** By then the host's browser has been tied to its seat, so the host is not invited to their own lobby. */
const INVITE_AFTER_MS = 5000;

function endingForClub({ room, tables }: GameStore): Report["ending"] {
  if (!room.game?.over) return null;
  const table = tableOf(room.game);
  const record = recordOf(room, tables.log);
  const counts = !room.staged && table.winner !== null;
  const awards = counts ? awardsOf(record) : [];
  const seats = room.members.map((member, seat) => ({
    name: member.name,
    isPerson: !member.bot,
    // The one who has signed in has the seats of all their browsers, and so one row.
    person: personsOfSeat(member).at(-1) ?? null,
    team: table.seats[seat]?.team ?? null,
    won: hasWon(table, seat),
    awards: awards.filter((award) => award.seats.includes(seat)).map(({ kind }) => kind),
  }));
  const at = record.steps.findLast(({ input }) => input !== null)?.at ?? record.opening.at;
  return { at, winner: table.winner, counts, seats };
}

export async function tellClub(store: GameStore): Promise<void> {
  const { room, env } = store;
  if (room.club === null) return;
  const report = {
    game: room.id,
    settings: room.game && !room.staged ? room.settings : null,
    ending: endingForClub(store),
  };
  // First, so that no row is tied to a person who could not find it again to untie it.
  for (const person of everyone(room).flatMap(personsOfSeat)) await addClub(env, person, room.club);
  const club = clubNamed(env, room.club);
  if (room.rematch !== null) await unwrap(club.takeRematch(room.rematch, toldOfRematch(room)));
  const group = await unwrap(club.report(report));
  // The club's group in a chat app may be free to follow this game.
  const isUnknownTo = group && !room.game && !room.outbox.groups.some((known) => isSameChat(known, group));
  if (isUnknownTo) store.change((change) => queueNudge(change, group, 0));
}

export async function inviteSubscribers({ room, env }: GameStore): Promise<void> {
  if (room.club === null) return;
  const { name, subscribers } = await unwrap(clubNamed(env, room.club).subscribers(room.id));
  const host = memberById(room, room.table.host)?.name ?? name;
  const invitation = { game: room.id, url: gameUrl(room), club: name, host };
  for (const person of subscribers.filter((id) => !memberOfPerson(room, id))) await invite(env, person, invitation);
}

/** Runs in every change, with what everyone is told in it. */
export function errandsFor(change: Change, events: AnyEvent[]): void {
  const { before, room, now } = change;
  if (room.club === null) return;
  const isNew = (everyone(before).length === 0 || before.club === null) && everyone(room).length > 0 && !room.game;
  if (isNew) {
    for (const kind of ["club", "invitations"] as const) queue(change, { kind, member: null }, now + INVITE_AFTER_MS);
  }
  const isNews = before.club === null || events.some(({ type }) => type === "started" || type === "over");
  if (isNews) queue(change, { kind: "club", member: null }, now);
}
