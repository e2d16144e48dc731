import type { preview as english } from "../en/preview.ts";
import { list } from "./grammar.ts";

export const preview: typeof english = {
  home: "การ์ดเกมซ่อนบทบาท จะเล่นรวดเดียวหรือวันละตาก็ได้",
  game: "เพื่อนชวนคุณเข้าวง และมีคนหนึ่งเป็นแม่มด",
  picture: "แม่มดขี่ไม้กวาดผ่านดวงจันทร์เหนือเมืองเซเลม ข้าง ๆ มีการ์ดคลี่อยู่",
  club: "เกมและตารางคะแนนของพวกเรา",
  verdict: (winner) => (winner === null ? "จบเกมโดยไม่มีผู้ชนะ" : winner === "town" ? "ชาวเมืองชนะ" : "แม่มดชนะ"),
  result: (winners, witches) =>
    [winners.length > 0 && `คนชนะ: ${list(winners)}`, `แม่มด: ${list(witches)}`].filter(Boolean).join(" "),
};
