import type { votes as english } from "../en/votes.ts";
import { list } from "./grammar.ts";

export const votes: typeof english = {
  title: "เรื่องที่รอโหวต",
  asks: (name, deed) => `${name} ขอ${deed}`,
  tally: (agreed, refused, needed) =>
    [
      agreed.length > 0 && `เห็นด้วย: ${list(agreed)}`,
      refused.length > 0 && `ไม่เห็นด้วย: ${list(refused)}`,
      needed > 0 && `ต้องการอีก ${needed} เสียง`,
    ]
      .filter(Boolean)
      .join(" · "),
  vetoUntil: (when) => `เจ้าของที่นั่งคัดค้านได้จนถึง ${when}`,
  cheatWarning:
    "คนที่เปิดลิงก์จะเห็นความลับทั้งหมดของที่นั่งนั้น เกมนี้ไม่มีบัญชีผู้ใช้ คนในโต๊ะเลยอาจแอบเปิดด้วยเบราว์เซอร์อื่นเพื่อโกงได้ ไว้ใจกันจริง ๆ ค่อยกดเห็นด้วย",
  agree: "เห็นด้วย",
  refuse: "ไม่เห็นด้วย",
  veto: "ไม่ให้ เราเล่นเอง",
};
