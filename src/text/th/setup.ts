import type { setup as english } from "../en/setup.ts";

export const setup: typeof english = {
  name: "ชื่อของคุณ",
  pace: "เวลาต่อหนึ่งตา",
  live: "เล่นสด",
  paceHints: { hours: "แวะมาเรื่อย ๆ", day: "วันละครั้ง", days: "ไม่รีบ" },
  noDeadlines: "ไม่จำกัดเวลา",
  more: "ตัวเลือกเพิ่มเติม",
  characters: "ตัวละคร",
  characterModes: {
    deal: { label: "สุ่มแจก", hint: "คนละหนึ่งความสามารถ" },
    choose: { label: "เลือกเอง", hint: "1 จาก 2 ใบ ไม่เกิน 7 คน" },
    none: { label: "ไม่ใช้", hint: "เล่นง่ายที่สุด" },
  },
  moderator: "ฉันจะเป็นผู้ดำเนินเกม",
  moderatorHint: "คุณดูแลโต๊ะโดยไม่ลงเล่น และไม่เห็นความลับของใคร",
  quiet: "ช่วงพักกลางคืน",
  quietHint: (timeZone) => `หยุดนับเวลาและงดแจ้งเตือน (ตามเวลา ${timeZone})`,
  quietFrom: "ตั้งแต่",
  quietTo: "ถึง",
  quietInvalid: "ช่วงพักต้องยาวตั้งแต่ 1 นาทีถึง 16 ชั่วโมง",
  reserve: "เวลาสำรอง",
  reserveHint: (length) => `ทุกคนมีเวลาเผื่อรวม ${length} ไว้ใช้ในตาที่มาไม่ทัน`,
  off: "ปิด",
};
