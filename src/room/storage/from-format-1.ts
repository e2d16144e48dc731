// Format 1 kept a room's and a member's fields side by side.
import { type ReleasedGame, upgradeGame } from "../../engine/index.ts";
import { newRoomAccess } from "../access/state.ts";
import { newBotTalk } from "../bot-talk/state.ts";
import type { MemberChat2 } from "../chat/from-format-2.ts";
import { type Clock1, clockFrom1, type Settings1, settingsFrom1 } from "../clock/from-format-1.ts";
import type { RoomTime2 } from "../clock/from-format-2.ts";
import type { MemberTime } from "../clock/state.ts";
import { newMemberCommands } from "../commands/state.ts";
import type { MemberLobby, RoomDeal } from "../lobby/state.ts";
import type { MemberOrders } from "../orders/state.ts";
import {
  followersFrom1,
  type MemberFields1,
  memberOutboxFrom1,
  type OutboxFields1,
  outboxFrom1,
} from "../outbox/from-format-1.ts";
import type { Member, Room } from "../state.ts";
import { newRoomTable, type Presence, type RoomTable } from "../table/state.ts";
import type { Member2, Room2 } from "./from-format-2.ts";
import type { Cursors } from "./state.ts";

interface Member1
  extends Pick<Member, "id" | "name" | "bot">,
    MemberLobby,
    MemberTime,
    Omit<Presence, "firstRound" | "excusedUntil">,
    MemberFields1 {
  seen: number;
  chat: MemberChat2["use"];
  order: MemberOrders["turn"];
  orderDropped: MemberOrders["dropped"];
  confession: MemberOrders["confession"];
}

type Unchanged = "id" | "origin" | "createdAt" | "staged" | "secret" | "serial" | "rematch" | "plan";

export interface Room1
  extends Pick<Room, Unchanged>,
    RoomDeal,
    Omit<RoomTime2, "clock">,
    Omit<RoomTable, "botSpeed">,
    OutboxFields1 {
  settings: Settings1;
  clock: Clock1 | null;
  game: ReleasedGame | null;
  members: Member1[];
  moderator: Member1 | null;
  cursors: Cursors;
  logRows: number;
}

function memberFrom1(old: Member1): Member2 {
  return {
    id: old.id,
    name: old.name,
    bot: old.bot,
    access: {
      // Every token but the first came from a link.
      tokens: old.tokenHashes.map((hash, place) => ({ hash, own: place === 0 })),
      followers: followersFrom1(old),
    },
    lobby: { randomness: old.randomness, formerId: old.formerId },
    chat: { seen: old.seen, use: old.chat },
    time: { reserveMs: old.reserveMs, idleTurns: old.idleTurns },
    presence: { missedTurns: old.missedTurns, absent: old.absent, returning: old.returning, firstRound: 0 },
    orders: { turn: old.order, confession: old.confession, dropped: old.orderDropped },
    outbox: memberOutboxFrom1(old),
    commands: newMemberCommands(),
    allowances: {},
  };
}

export function fromFormat1(old: Room1): Room2 {
  return {
    id: old.id,
    origin: old.origin,
    createdAt: old.createdAt,
    staged: old.staged,
    settings: settingsFrom1(old.settings),
    secret: old.secret,
    serial: old.serial,
    members: old.members.map(memberFrom1),
    moderator: old.moderator && memberFrom1(old.moderator),
    game: old.game && upgradeGame(old.game),
    rematch: old.rematch,
    club: null,
    access: newRoomAccess(),
    lobby: { chatOfDeparted: null },
    deal: { serverKey: old.serverKey, commitment: old.commitment, randomness: old.randomness },
    time: {
      movedAt: old.movedAt,
      clock: old.clock && clockFrom1(old.clock, old.settings),
      pausedAt: old.pausedAt,
      sleeping: old.sleeping,
    },
    table: {
      ...newRoomTable(),
      host: old.host,
      hostOverruled: old.hostOverruled,
      motions: old.motions,
      offers: old.offers,
    },
    plan: old.plan,
    botTalk: newBotTalk(),
    outbox: outboxFrom1(old),
    log: { cursors: old.cursors, rows: old.logRows, tail: null },
    requests: [],
    allowances: {},
  };
}
