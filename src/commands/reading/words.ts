// The words of a reply. Both languages are always understood, and may be mixed.
import { CARDS, type Card, type Tryal } from "../../protocol/cards.ts";
import type { Caution } from "../../protocol/orders.ts";
import { TEXT } from "../../text/both.ts";
import type { SimpleType } from "./phrase.ts";
import { oneOf, word } from "./rules.ts";

const OTHER_CARD_WORDS: Partial<Record<Card, string>> = {
  accusation: "accuse|กล่าวหา",
  alibi: "แก้ต่าง",
  stocks: "stock",
  arson: "burn|เผา",
  curse: "สาป",
  robbery: "rob",
  scapegoat: "แพะ",
  piety: "ศรัทธา",
  "black-cat": "black-cat|blackcat|cat|แมว",
};

export const card = oneOf(
  CARDS.map((id) => [
    id,
    [TEXT.en.names.card[id], TEXT.th.names.card[id], OTHER_CARD_WORDS[id] ?? []].flat().join("|"),
  ]),
);

/** These need a number: "accusations on Ann" does not say how many. */
export const cards = oneOf<Card>([
  ["accusation", "accusations"],
  ["evidence", "evidences"],
  ["alibi", "alibis"],
  ["matchmaker", "matchmakers"],
]);

export const tryal = oneOf<Tryal>([
  ["not-witch", "not a witch|not-a-witch|not witch|not-witch|ไม่ใช่แม่มด"],
  ["witch", "witch|แม่มด"],
  ["constable", "constable|ตำรวจ"],
]);

export const numberWord = oneOf([
  [1, "one|หนึ่ง"],
  [2, "two|สอง"],
  [3, "three|สาม"],
  [4, "four|สี่"],
  [5, "five|ห้า"],
  [6, "six|หก"],
  [7, "seven|เจ็ด"],
]);

export const ordinal = oneOf([
  [1, "first|1st|แรก"],
  [2, "second|2nd"],
  [3, "third|3rd"],
  [4, "fourth|4th"],
  [5, "fifth|5th"],
]);

export const simple = oneOf<SimpleType>([
  ["end", "end|end turn|end my turn|done|จบ|จบตา"],
  ["pass", "pass|no confession|don't confess|do not confess|never confess|confess nothing|never|ผ่าน|ไม่สารภาพ"],
  ["confess-free", "confess free|confess-free|confess for free|free confession|สารภาพฟรี|สารภาพ ฟรี|สารภาพโดยไม่เปิดการ์ด"],
  ["scry", "scry|arrange|look at the deck|ดูกอง|ดูกองจั่ว|เรียงกอง"],
  ["role", "role|role?|my role|my role?|what is my role?|what's my role?|who am i?|บทบาท|ดูบทบาท"],
  ["back", "back|i'm back|im back|i am back|i'm here|กลับมา|กลับมาแล้ว"],
  ["wake", "wake|wake up|wake the game|ปลุก|ปลุกเกม"],
  ["veto", "veto|คัดค้าน|วีโต้"],
  ["silence", "no last words|waive|waive last words|ไม่สั่งเสีย|ไม่มีคำสั่งเสีย"],
  ["cancel-order", "cancel order|cancel my order|cancel the order|cancel standing order|ยกเลิกคำสั่ง|ยกเลิกคำสั่งล่วงหน้า"],
  ["next-turn", "next turn|on my next turn|my next turn|standing order|order|ตาหน้า|ตาต่อไป|ตาถัดไป|สั่งล่วงหน้า"],
]);

export const caution = oneOf<Caution>([
  ["careful", "careful|carefully|ระวัง"],
  ["wary", "wary|warily|ระวังมาก"],
]);

export const speech = oneOf<"say" | "last-words">([
  ["say", "say|พูด|พูดว่า|บอกว่า"],
  ["last-words", "last words|last-words|my last words|my last words are|say last words|สั่งเสีย|สั่งเสียว่า|คำสั่งเสีย"],
]);

export const ballot = oneOf<"kill" | "protect">([
  ["kill", "kill|ฆ่า|สังหาร"],
  ["protect", "protect|gavel|guard|save|ปกป้อง|คุ้มครอง|ป้องกัน|ค้อน|ค้อนผู้พิพากษา"],
]);

export const turnUp = oneOf<"reveal" | "confess">([
  ["reveal", "reveal|turn up|flip|เปิด"],
  ["confess", "confess|สารภาพ"],
]);

export const draw = word("draw|จั่ว");
export const take = word("take|salvage|หยิบ|เก็บ");
export const choose = word("character|choose|pick|keep|เลือก|เลือกตัวละคร|ตัวละคร|เอา");
export const asWitness = word("as witness|as a witness|เป็นพยาน|แทนพยาน");
export const onto = word("on|to|at|against|for|onto|ใส่|ให้|ให้กับ|กับ|แก่|ที่|ไป|ไปที่|ไปให้");
export const from = word("from|of|จาก|ของ");
export const and = word("and|&|+|และ|กับ");
export const all = word("all|all my|all of my|ทั้งหมด|ทุกใบ");
export const article = word("the|a|an|my");
export const cardNoun = word("card|cards|tryal|การ์ด|การ์ดคดีความ|ไพ่|ใบ|ใบที่|การ์ดใบ|การ์ดใบที่|number|#");
export const last = word("last|สุดท้าย");
export const seatNoun = word("seat|player|number|no.|ที่นั่ง|ที่นั่งที่|หมายเลข|เบอร์|เลข|คนที่");
export const title = word("คุณ|พี่|น้อง");
export const self = word("me|myself|ตัวเอง|ตนเอง|ฉัน|ผม");
export const thanks = word("thanks|thank you|thx|cheers|ขอบคุณ|ขอบคุณครับ|ขอบคุณค่ะ|ขอบใจ");

/** Words that change nothing, between commands. None of them may deny or doubt. */
export const courtesy = word(
  [
    "hi|hi all|hello|hello all|hey|there|everyone|crier|town crier|good morning|good afternoon|good evening",
    "yes|ok|okay|please|pls|plz|and|then|also|just|now|again",
    "i|i'll|i will|i'd like to|i want to|let's|let me|play|use|give|put|a|an|the|my|card|cards|this turn|tonight",
    "สวัสดี|ทุกคน|โอเค|ครับ|คร้าบ|คับ|ค้าบ|ค่ะ|คะ|ค่า|จ้า|จ้ะ|จ๊ะ|ฮะ|นะ|น้า|เลย|ด้วย|หน่อย|ละ|ล่ะ|กัน|ละกัน|ก่อน|ขอ|ผม|ฉัน|หนู|เรา|จะ",
    "เล่น|ใช้|ลง|ใส่|ให้|การ์ด|ไพ่|และ|แล้ว|ก็|จากนั้น|ตานี้|คืนนี้",
  ].join("|"),
);

/** Words that may take back or qualify a move on another line. */
export const doubt = word(
  "no|not|don't|dont|wait|actually|instead|if|unless|or|cancel|ignore|oops|twice|ไม่|อย่า|ถ้า|หรือ|เดี๋ยว|ยกเลิก|เปลี่ยน",
);
