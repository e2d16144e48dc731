import type { talk as english } from "../en/talk.ts";

export const talk: typeof english = {
  log: "บันทึกและแชต",
  filter: "เลือกดูบันทึกของใคร",
  everyone: "ดูของทุกคน",
  uncover: "แสดงสิ่งที่ฉันรู้คนเดียว",
  room: { town: "เมือง", witches: "แม่มด", graveyard: "สุสาน" },
  placeholder: {
    town: "พิมพ์ข้อความ หรือ @ชื่อเพื่อน",
    witches: "กระซิบกับเหล่าแม่มด",
    graveyard: "คุยกับคนตาย",
    "last-words": "คำสั่งเสียของคุณ",
  },
  send: "ส่ง",
  older: "ดูก่อนหน้านี้",
  empty: "ยังไม่มีอะไรที่นี่",
  unread: "ใหม่",
  witchesClosed: "ห้องแม่มดปิดแล้ว จะเปิดอีกครั้งในคืนถัดไป",
  deadAreSilent: "คนตายพูดกับคนเป็นไม่ได้",
  onlyPlayers: "เฉพาะผู้เล่นเท่านั้นที่พิมพ์ได้",
  lastWords: "คุณตายแล้ว ฝากคำสั่งเสียถึงคนเป็นได้ 3 คำ จากนั้นจึงเข้าสุสานได้",
  waive: "ไม่สั่งเสีย",
};
