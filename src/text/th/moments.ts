import type { moments as english } from "../en/moments.ts";
import { thai, who } from "./grammar.ts";

export const moments: typeof english = {
  skip: "แตะเพื่อข้าม",
  turning: ({ seat, cause }, cast) =>
    cause === "confession" ? thai`${who(cast, seat)}ยอมสารภาพ…` : thai`การ์ดของ${who(cast, seat)}ใบนี้คือ…`,
  coming: "เมื่อคืน คนที่แม่มดเลือกคือ…",
  switches: {
    sound: { label: "เสียง", hint: "ดังตอนถึงตา เปิดการ์ด ตีระฆัง และเคาะค้อน ทุกบทบาทได้ยินเหมือนกัน" },
    vibration: { label: "สั่นเมื่อถึงตา" },
    moments: { label: "จังหวะลุ้น", hint: "เฉลยการ์ดและคนตายทีละเรื่อง ถ้าพลาดไปก็ดูย้อนหลังได้" },
  },
};
