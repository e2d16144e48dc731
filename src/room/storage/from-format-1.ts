// Format 1 kept a room's and a member's fields side by side.
import type { MemberAccess } from "../access/state.ts";
import type { MemberChat } from "../chat/state.ts";
import type { MemberTime, RoomTime } from "../clock/state.ts";
import type { MemberLobby, RoomDeal } from "../lobby/state.ts";
import type { MemberOrders } from "../orders/state.ts";
import type { MemberOutbox, Outbox } from "../outbox/state.ts";
import type { Member, Room } from "../state.ts";
import type { Presence, RoomTable } from "../table/state.ts";
import type { Cursors } from "./state.ts";

interface Member1
  extends Pick<Member, "id" | "name" | "bot">,
    MemberAccess,
    MemberLobby,
    MemberTime,
    Presence,
    MemberOutbox {
  seen: number;
  chat: MemberChat["use"];
  order: MemberOrders["turn"];
  orderDropped: MemberOrders["dropped"];
  confession: MemberOrders["confession"];
}

type Unchanged =
  "id" | "origin" | "createdAt" | "staged" | "settings" | "secret" | "serial" | "game" | "rematch" | "plan";

export interface Room1 extends Pick<Room, Unchanged>, RoomDeal, RoomTime, RoomTable {
  members: Member1[];
  moderator: Member1 | null;
  outbox: Outbox["items"];
  channel: Outbox["channel"];
  cursors: Cursors;
  logRows: number;
}

function memberFrom(old: Member1): Member {
  return {
    id: old.id,
    name: old.name,
    bot: old.bot,
    access: { tokenHashes: old.tokenHashes, followers: old.followers },
    lobby: { randomness: old.randomness, formerId: old.formerId },
    chat: { seen: old.seen, use: old.chat },
    time: { reserveMs: old.reserveMs, idleTurns: old.idleTurns },
    presence: { missedTurns: old.missedTurns, absent: old.absent, returning: old.returning },
    orders: { turn: old.order, confession: old.confession, dropped: old.orderDropped },
    outbox: { notified: old.notified, answered: old.answered },
  };
}

export function fromFormat1(old: Room1): Room {
  return {
    id: old.id,
    origin: old.origin,
    createdAt: old.createdAt,
    staged: old.staged,
    settings: old.settings,
    secret: old.secret,
    serial: old.serial,
    members: old.members.map(memberFrom),
    moderator: old.moderator && memberFrom(old.moderator),
    game: old.game,
    rematch: old.rematch,
    deal: { serverKey: old.serverKey, commitment: old.commitment, randomness: old.randomness },
    time: { movedAt: old.movedAt, clock: old.clock, pausedAt: old.pausedAt, sleeping: old.sleeping },
    table: { host: old.host, hostOverruled: old.hostOverruled, motions: old.motions, offers: old.offers },
    plan: old.plan,
    outbox: { items: old.outbox, channel: old.channel },
    log: { cursors: old.cursors, rows: old.logRows },
  };
}
