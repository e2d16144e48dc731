import { nameAt } from "../cast.ts";
import type { evidence as english } from "../en/evidence.ts";
import { names } from "./names.ts";
import { claimText } from "./room-events.ts";

export const evidence: typeof english = {
  says: claimText,
  pin(claim, cast) {
    if (claim.type === "constable") return "“เราเป็นตำรวจ”";
    if ("tryal" in claim) return `${claim.type === "gave" ? "ส่ง" : "ได้"} “${names.tryal[claim.tryal]}”`;
    return `${claim.type === "suspect" ? "สงสัย" : "ไว้ใจ"} ${nameAt(cast, claim.seat)}`;
  },
  opening: { suspect: "เราสงสัย", trust: "เราไว้ใจ", gave: "เราส่ง", got: "เราได้" },
  disputed: "มีคนพูดไม่ตรงกัน",
  clash: (name, words) => `ไม่ตรงกับที่ ${name} บอก: ${words}`,
  makeClaim: "ประกาศให้ทั้งโต๊ะรู้",
  claimsExplained: "คำประกาศจะติดอยู่ที่ที่นั่งของคุณ ไม่มีใครตรวจ จะโกหกก็ได้",
  tellEveryone: "บอกทั้งโต๊ะ จะจริงหรือโกหกก็ได้",
  ring: (names) => `การ์ดส่งต่อกันจาก ${names.join(" ไป ")}`,
};
