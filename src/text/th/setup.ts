import type { setup as english } from "../en/setup.ts";

export const setup: typeof english = {
  name: "ชื่อของคุณ",
  pace: "เล่นเร็วแค่ไหน",
  paces: { live: "เล่นสด", quick: "เร็ว", daily: "วันละครั้ง", slow: "ไม่รีบ", none: "ไม่จับเวลา" },
  turn: (length) => `ตาละ ${length}`,
  turnAwake: (length) => `ตาละ ${length} ไม่นับเวลานอน`,
  turnAtMost: (length) => `ตาละไม่เกิน ${length}`,
  noLimit: "รอจนกว่าเจ้าของตาจะมาเล่น",
  usually: (length) => `จบในราว ${length}`,
  more: "ตัวเลือกเพิ่มเติม",
  characters: "ตัวละคร",
  characterModes: {
    deal: { label: "สุ่มแจก", hint: "คนละหนึ่งความสามารถ" },
    choose: { label: "เลือกเอง", hint: "1 จาก 2 ใบ ไม่เกิน 7 คน" },
    none: { label: "ไม่ใช้", hint: "เล่นง่ายที่สุด" },
  },
  moderator: "ฉันจะเป็นผู้ดำเนินเกม",
  moderatorHint: "คุณดูแลโต๊ะโดยไม่ลงเล่น และไม่เห็นความลับของใคร",
  quiet: "เวลานอน",
  quietHint: (timeZone) => `ช่วงนี้ไม่นับเวลาและไม่แจ้งเตือน (ตามเวลา ${timeZone})`,
  quietFrom: "ตั้งแต่",
  quietTo: "ถึง",
  quietInvalid: "เวลานอนตั้งได้ตั้งแต่ 1 นาทีถึง 16 ชั่วโมง",
  reserve: "เวลาสำรอง",
  reserveHint: (length) => `ทุกคนมีเวลาเผื่อรวม ${length} ไว้ใช้ในตาที่มาไม่ทัน`,
};
