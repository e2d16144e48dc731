import type { details as english } from "../en/details.ts";

export const details: typeof english = {
  neighbours: (left, right) => `ซ้าย: ${left} · ขวา: ${right}`,
  absent: {
    missed: "บอตเล่นแทนเพราะพลาดสองตาติดกัน",
    away: "ฝากบอตเล่นแทนชั่วคราว",
    left: "สละที่นั่งให้บอตแล้ว",
  },
  host: "เจ้าของห้อง",
  reserve: (length) => `เวลาสำรอง ${length}`,
  borrowed: (ability) => `ตอนนี้: ${ability}`,
  usesLeft: (uses) => `ใช้ได้อีก ${uses} ครั้ง`,
  tryals: "การ์ดคดีความ",
  inFront: "การ์ดตรงหน้า",
  nothing: "ไม่มีการ์ด",
  alibiInFront: "วิลล์ กริกส์ ใช้ใบนี้แทนพยาน จึงนับ 7 แต้ม",
  mark: "เครื่องหมายส่วนตัว จะขึ้นบนโต๊ะตอนดูบทบาท",
  discardPile: "กองทิ้ง",
  cards: (count) => `${count} ใบ`,
  deckTitle: "กองจั่ว",
  deck: (cards) => `เหลือ ${cards} ใบ โดยกลางคืนอยู่ใบล่างสุด`,
  deckScried: (cards) => `เหลือ ${cards} ใบ ทิทูบาดูกองนี้แล้ว กลางคืนจึงอาจอยู่ตรงไหนก็ได้`,
};
