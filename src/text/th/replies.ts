import { LIMITS } from "../../protocol/limits.ts";
import type { RepliesText } from "../en/replies.ts";

const FOR_NAME = "ตรงคำว่า “ชื่อ” ให้ใส่ชื่อผู้เล่นหรือเลขที่นั่ง";

export const replies: RepliesText = {
  character: (name, ability) => ({ reply: name, meaning: ability }),
  dawn: { reply: "แมวดำ ชื่อ", meaning: `เลือกคนที่จะได้แมวดำ ${FOR_NAME}` },
  draw: { reply: "จั่ว", meaning: "จั่วการ์ดสองใบแล้วจบตา" },
  end: { reply: "จบตา", meaning: "จบตาของคุณ" },
  play: (card, meaning) => ({ reply: `${card} ชื่อ`, meaning }),
  move: (card, meaning) => ({ reply: `${card} ชื่อ ให้ ชื่อ`, meaning }),
  curse: (seat, name, blue) => ({ reply: `คำสาป ${seat} ${blue}`, meaning: `ทำลาย${blue}ที่อยู่หน้า ${name}` }),
  alibiAsWitness: { reply: "ข้อแก้ต่างเป็นพยาน ชื่อ", meaning: "ใช้ข้อแก้ต่างเป็นการ์ดสีแดง 7 แต้ม" },
  onlyOn: (seats) => `ใช้ได้กับ: ${seats}`,
  onlyFrom: (seats) => `ย้ายได้จาก: ${seats}`,
  severalPlays: {
    reply: "การ์ด ชื่อ, การ์ด ชื่อ",
    meaning: `เล่นหลายใบตามลำดับ ${FOR_NAME} เล่นแบบนี้แล้ว ตาของคุณจะจบทันที และถ้าต้องเปิดการ์ดคดีความ ระบบจะสุ่มให้`,
  },
  salvage: (cards) => ({ reply: "หยิบ การ์ด, การ์ด", meaning: `หยิบจากกองทิ้งแทนการจั่ว ได้ไม่เกินสองใบ: ${cards}` }),
  reveal: (name, count) => ({ reply: "เปิด 1", meaning: `เปิดการ์ดที่คว่ำอยู่ของ ${name} เลือกได้ตั้งแต่ใบที่ 1 ถึง ${count}` }),
  revealOwn: { reply: "เปิด", meaning: "เปิดการ์ดของคุณเองใบที่เสียหายน้อยที่สุด หรือเติมตัวเลขเพื่อเลือกตามลำดับในแถว" },
  night: { reply: "ฆ่า ชื่อ ปกป้อง ชื่อ", meaning: `เลือกเหยื่อ และเลือกผู้เล่นอื่นที่จะได้ค้อนผู้พิพากษา ${FOR_NAME}` },
  nightWithoutGavel: { reply: "ฆ่า ชื่อ", meaning: `เลือกเหยื่อ ${FOR_NAME}` },
  withBallot: (ballot) => ({
    reply: `${ballot}, ผ่าน`,
    meaning: "ตอบเรื่องสารภาพไปพร้อมกันด้วย “ผ่าน” หรือ “สารภาพ” ถ้าคุณได้ค้อนจะถือว่าผ่าน",
  }),
  pass: { reply: "ผ่าน", meaning: "ไม่สารภาพ" },
  confess: { reply: "สารภาพ", meaning: "เปิดการ์ดคดีความใบที่ไม่มีพิษภัย แล้วคืนนี้คุณจะปลอดภัย" },
  confessLast: { reply: "สารภาพใบสุดท้าย", meaning: "เปิดการ์ดคดีความใบสุดท้าย คุณจะตาย" },
  confessFree: { reply: "สารภาพฟรี", meaning: "ปลอดภัยในคืนนี้โดยไม่ต้องเปิดการ์ด ใช้ได้เกมละครั้ง" },
  order: {
    reply: "ตาหน้า จั่ว",
    meaning:
      "สั่งล่วงหน้าว่าจะจั่วหรือเล่นการ์ดใบไหน เติม “ระวัง” ให้คำสั่งตกไปเมื่อมีใครถูกเปิดการ์ดหรือตาย " +
      "หรือ “ระวังมาก” ให้ตกไปเมื่อมีใครเล่นการ์ด",
  },
  cancelOrder: { reply: "ยกเลิกคำสั่ง", meaning: "ถอนคำสั่งล่วงหน้าของคุณ" },
  back: { reply: "กลับมาแล้ว", meaning: "รับที่นั่งคืนจากบอต" },
  veto: { reply: "คัดค้าน", meaning: "ไม่ให้ยกที่นั่งของคุณให้คนอื่น" },
  wake: { reply: "ปลุก", meaning: "ปลุกเกมให้เล่นต่อ" },
  lastWords: { reply: "สั่งเสีย ข้อความ", meaning: `ฝากคำสั่งเสียถึงคนที่ยังอยู่ ได้ไม่เกิน ${LIMITS.lastWords} คำ` },
  silence: { reply: "ไม่สั่งเสีย", meaning: "ไปสุสานอย่างเงียบ ๆ" },
  say: { reply: "พูด ข้อความ", meaning: "เขียนในแชตเมือง ทุกคนอ่านได้" },
  sayInGraveyard: { reply: "พูด ข้อความ", meaning: "เขียนในสุสาน" },
  peek: { reply: "แอบดู ชื่อ", meaning: "ดูการ์ดคดีความของผีหนึ่งใบ แล้วทิ้งการ์ดจากกองจั่วสองใบและจบตา" },
  noGavel: { reply: "ฆ่า ชื่อ ปกป้อง ไม่มี", meaning: "ไม่ให้ค้อนกับใครเลย" },
  whisper: { reply: "กระซิบ ข้อความ", meaning: "คุยกับพวกแม่มด ใครจะลองก็ได้ แต่มีแค่เสียงของแม่มดที่ไปถึง" },
  whispers: { reply: "อ่านกระซิบ", meaning: "ดูว่าพวกของคุณ (ถ้ามี) เลือกใครและกระซิบว่าอะไร" },
  suspect: { reply: "สงสัย ชื่อ", meaning: "บอกทั้งโต๊ะว่าคุณสงสัยใคร" },
  trust: { reply: "ไว้ใจ ชื่อ", meaning: "บอกทั้งโต๊ะว่าคุณไว้ใจใคร" },
  claim: {
    reply: "ประกาศ ข้อความ",
    meaning: "อ้างบทบาท หรือการ์ดตอนสมคบคิดครั้งล่าสุด: พิมพ์ “ประกาศ” ตามด้วยบทบาท หรือ “ส่ง” หรือ “ได้” กับชื่อการ์ด จะโกหกก็ได้",
  },
  agree: (id, deed) => ({ reply: `เห็นด้วย ${id}`, meaning: `โหวตให้${deed}` }),
  refuse: (id) => ({ reply: `ไม่เห็นด้วย ${id}`, meaning: "โหวตค้านเรื่องนี้" }),
  blanks: { name: "ชื่อ", text: "ข้อความ" },
  yes: { reply: "ใช่", meaning: "ทำตามนี้เลย" },
  no: { reply: "ไม่ใช่", meaning: "ไม่ต้องทำอะไร" },
  role: { reply: "บทบาท", meaning: "ขอดูการ์ดคดีความ ฝ่าย และพวกของคุณ" },
};
