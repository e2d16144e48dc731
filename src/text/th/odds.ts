import type * as english from "../en/odds.ts";

export const odds: typeof english.odds = {
  title: "ใครดูเหมือนแม่มด",
  explained: "แต่ละเส้นคือโอกาสที่คนนั้นจะเป็นแม่มด คิดจากสิ่งที่ทุกคนในวงเห็น ส่วนแถบสีม่วงคือช่วงที่เป็นแม่มดจริง",
  dead: "ตาย",
  truth: { town: "ชาวเมือง", witches: "แม่มด" },
  turningPoints: "จุดพลิก",
};
