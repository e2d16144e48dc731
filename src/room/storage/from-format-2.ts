// Each folder that changed its part in format 3 upgrades it in a from-format-2.ts of its own.
import { type MemberAccess2, memberAccessFrom2 } from "../access/from-format-2.ts";
import { type ChatUse2, chatUseFrom2, type MemberChat2, memberChatFrom2 } from "../chat/from-format-2.ts";
import { type RoomTime2, timeFrom2 } from "../clock/from-format-2.ts";
import { type MemberCommands2, memberCommandsFrom2 } from "../commands/from-format-2.ts";
import { defaultTitle, languageOfNames } from "../lobby/title.ts";
import { type MemberOutbox2, memberOutboxFrom2, type Outbox2, outboxFrom2 } from "../outbox/from-format-2.ts";
import type { Member, Room } from "../state.ts";
import { tableFrom2 } from "../table/from-format-2.ts";

export interface Member2 extends Omit<Member, "access" | "chat" | "commands" | "outbox"> {
  access: MemberAccess2;
  chat: MemberChat2;
  commands: MemberCommands2;
  outbox: MemberOutbox2;
}

export interface Room2 extends Omit<Room, "title" | "members" | "moderator" | "lobby" | "time" | "outbox"> {
  lobby: { chatOfDeparted: ChatUse2 | null };
  time: RoomTime2;
  outbox: Outbox2;
  members: Member2[];
  moderator: Member2 | null;
}

const memberFrom2 = (old: Member2): Member => ({
  ...old,
  access: memberAccessFrom2(old.access),
  chat: memberChatFrom2(old.chat),
  commands: memberCommandsFrom2(old.commands),
  outbox: memberOutboxFrom2(old.outbox),
});

export function fromFormat2(old: Room2): Room {
  const { chatOfDeparted } = old.lobby;
  return {
    ...old,
    title: defaultTitle(old, languageOfNames(old.members)),
    members: old.members.map(memberFrom2),
    moderator: old.moderator && memberFrom2(old.moderator),
    lobby: { chatOfDeparted: chatOfDeparted && chatUseFrom2(chatOfDeparted) },
    time: timeFrom2(old.time),
    table: tableFrom2(old.table),
    outbox: outboxFrom2(old.outbox),
  };
}
