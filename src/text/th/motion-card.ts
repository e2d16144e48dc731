import type { motionCard as english } from "../en/motion-card.ts";

export const motionCard: typeof english = {
  closes: {
    passed: (when) => `ถ้าไม่มีใครค้าน จะผ่านตอน ${when}`,
    lapsed: (when) => `ปิดโหวตตอน ${when} ถ้าเสียงไม่พอก็ตกไป`,
  },
  given: (agreed) => (agreed ? "คุณเห็นด้วย" : "คุณไม่เห็นด้วย"),
  reclaim: (name) => `มีคนบอกว่าเป็น ${name} และขอที่นั่งคืน`,
  reclaimWarning: "คนที่ขอจะได้ที่นั่งนี้พร้อมความลับทั้งหมด ถามเจ้าตัวให้แน่ใจก่อนกดเห็นด้วย",
  offer: (name) => `ส่งที่นั่งของ ${name} ให้คนใหม่`,
  offerLink: (name) => `ใครเปิดลิงก์นี้ก่อนจะได้ที่นั่งของ ${name} ส่งให้คนนั้นคนเดียวนะ`,
};
