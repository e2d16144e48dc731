import type { Proposal } from "../../protocol/motions.ts";
import { type Cast, type EventOf, isolated, nameAt, type Sentences } from "../cast.ts";
import { type RoomType, variantFor } from "../narrate.ts";
import { thai, who } from "./grammar.ts";
import { time } from "./time.ts";

/** What a motion would do, as a verb phrase. */
export function proposalText(proposal: Proposal, cast: Cast): string {
  if (proposal.type === "pace") return `เปลี่ยนเวลาเล่นเป็น${time.pace(proposal.turnSeconds)}`;
  if (proposal.type === "offer") return thai`ยกที่นั่งของ${who(cast, proposal.seat)}ให้คนใหม่`;
  const plain = { pause: "พักเกม", resume: "เล่นต่อ", end: "ยุติเกมโดยไม่มีผู้ชนะ", host: "เป็นเจ้าของห้อง" };
  return plain[proposal.type];
}

/** A bot's own words, for a chat bubble. */
export function remarkText(event: EventOf<"remark">, cast: Cast): string {
  const name = nameAt(cast, event.suspect);
  return variantFor(event, [
    `เราจับตาดู ${name} อยู่นะ`,
    `${name} ดูมีพิรุธ`,
    `เราว่า ${name} ซ่อนอะไรไว้แน่ ๆ`,
    `อยากเปิดการ์ดของ ${name} ดูสักใบ`,
    `มีใครสงสัย ${name} เหมือนเราบ้าง`,
    `ขอเดาว่าเป็น ${name}`,
    `เราไม่ไว้ใจ ${name} เลย`,
  ]);
}

const OUTCOMES = { passed: "ผ่าน", refused: "ไม่ผ่าน", vetoed: "เจ้าของที่นั่งคัดค้าน", lapsed: "ตกไป" };
const ABSENCES = { missed: "ขาดไปสองตา", away: "ไม่อยู่ชั่วคราว", left: "สละที่นั่ง" };
const byWhom = (name: string | null): string => (name === null ? "ผู้เล่นโหวตให้" : `${isolated(name)} สั่งให้`);

export const roomEvents: Sentences<RoomType> = {
  joined: ({ name, bot }) => `${bot ? "บอต " : ""}${isolated(name)} เข้าร่วมแล้ว`,
  left: ({ name, removed }) => `${isolated(name)} ${removed ? "ถูกเชิญออกจากห้อง" : "ออกจากห้องแล้ว"}`,
  host: ({ name }) => `${isolated(name)} เป็นเจ้าของห้องคนใหม่`,
  started: () => "เกมเริ่มแล้ว",
  message: ({ channel, name, text }) => {
    if (channel !== "last-words") return `${isolated(name)}: ${text}`;
    return text ? `คำสั่งเสียของ ${isolated(name)}: “${text}”` : `${isolated(name)} จากไปโดยไม่สั่งเสีย`;
  },
  remark: (event, cast) => `${nameAt(cast, event.seat)}: ${remarkText(event, cast)}`,
  paused: ({ by }) => `${byWhom(by)}พักเกม`,
  resumed: ({ by }) => `${byWhom(by)}เล่นต่อ`,
  slept: () => "ไม่มีใครเล่น เกมจึงหลับไป",
  woke: ({ by }) => `${isolated(by)} ปลุกเกมแล้ว`,
  pace: ({ turnSeconds }) => `เปลี่ยนเวลาเล่นเป็น${time.pace(turnSeconds)}แล้ว`,
  proposed: ({ by, proposal }, cast) => `${isolated(by)} ขอ${proposalText(proposal, cast)}`,
  decided: ({ proposal, outcome }, cast) =>
    `ผลโหวตให้${proposal.type === "host" ? "เปลี่ยนเจ้าของห้อง" : proposalText(proposal, cast)}: ${OUTCOMES[outcome]}`,
  "stand-in": ({ seat, reason }, cast) => thai`${who(cast, seat)}${ABSENCES[reason]} บอตจึงเล่นแทน`,
  returned: ({ seat }, cast) => thai`${who(cast, seat)}กลับมาแล้ว`,
  "handed-over": ({ from, name }) => `${isolated(name)} มาเล่นแทน ${isolated(from)}`,
  rematch: ({ by }) => `${isolated(by)} ชวนเล่นอีกรอบ`,
};
