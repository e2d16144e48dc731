// Lines that are understood although they ask for nothing: greetings, sign-offs and the parts of a signature.
// Each is known by what it is. A line is never passed over for where it stands, or for the lack of a warning word.
import { fold } from "./fold.ts";
import { type Rule, word } from "./rules.ts";
import * as words from "./words.ts";

const GREETING = word("hi|hello|hey|dear|good morning|good afternoon|good evening|สวัสดี|สวัสดีครับ|สวัสดีค่ะ|หวัดดี|เรียน");
const PLEASANTRY = word(
  [
    "thanks|thank you|many thanks|thanks a lot|thx|cheers|best|all the best|best wishes|regards|best regards",
    "kind regards|warm regards|sincerely|yours|yours sincerely|br|rgds|bye|good night|good luck",
    "sorry for the delay|sorry for the wait|sorry i'm late|ขอโทษที่ช้า|โทษทีที่ช้า",
    "ขอบคุณ|ขอบคุณมาก|ขอบใจ|ด้วยความนับถือ|ด้วยความเคารพ|ขอแสดงความนับถือ|ฝันดี",
  ].join("|"),
);
const TRIMMINGS = /^[-~ ]+|(?:[ ,.!]|ครับ|ค่ะ|คะ|นะ|จ้า)+$/g;

const CONTACT_LABEL =
  /\b(?:tel|telephone|phone|mobile|mob|cell|fax|e-?mail|web|website|ext|[tmefpw])\b|โทร(?:ศัพท์)?|มือถือ|อีเมล|ต่อ/g;
const CONTACT = /\+?\(?\d(?:[ ().-]{0,2}\d){6,}|[^\s@]{1,64}@\S{1,255}|(?:https?:\/\/|www\.)\S+|\bline(?: id)?: ?\S+/g;
const WORK_WORD =
  /\b(?:co\.|(?:ltd|inc|llc|plc|gmbh|corp|company|department|dept|division|university|faculty|hospital|manager|director|head of|engineer|developer|analyst|officer|designer|consultant|assistant|lecturer|professor|specialist|executive|accountant|founder|ceo|cto|road|street|floor|bangkok)\b)/i;
const THAI_WORK = /^(?:บริษัท|แผนก|ผู้จัดการ|ผู้อำนวยการ|วิศวกร|เจ้าหน้าที่|มหาวิทยาลัย|คณะ|โรงพยาบาล|ธนาคาร|ฝ่าย(?!แม่มด|ชาวเมือง))/;
const LOWER_CASE_WORD = /(?<![\p{L}'’])(?!(?:of|and|at|for|the)\b)\p{Ll}/u;
const LONGEST_SIGNATURE_LINE = 100;

const DISCLAIMER = /^\W*(confidential|disclaimer|(the information in )?this (e-?mail|message)|อีเมล(ฉบับ)?นี้|ข้อความนี้)/;
const LEGAL_WORD = /confidential|intended (solely |only )?for|intended recipient|privileged|ความลับ|เฉพาะ(ผู้รับ|บุคคล)/;

/** The sender's names, folded: at the table, in the From header, and the first word of each. */
export const ownNamesOf = (...names: string[]): string[] =>
  names.map(fold).flatMap((name) => (name ? [name, name.split(" ")[0] ?? name] : []));

const isWhole = (rule: Rule<unknown>, text: string): boolean => rule(text, 0).some(({ end }) => end === text.length);
const bare = (text: string): string => text.replace(TRIMMINGS, "");

export const isOwnName = (line: string, ownNames: string[]): boolean =>
  ownNames.includes(fold(line).replace(/^[-~]+ ?/, ""));

export const hasDoubt = (line: string): boolean =>
  [...new Intl.Segmenter("th", { granularity: "word" }).segment(line)].some(
    ({ index }) => words.doubt(fold(line.slice(index, index + 12)), 0).length > 0,
  );

export function isContact(line: string): boolean {
  const rest = fold(line).replace(CONTACT, "");
  return rest !== fold(line) && !/\p{L}/u.test(rest.replace(CONTACT_LABEL, ""));
}

const isPostOrPlace = (line: string): boolean =>
  ((WORK_WORD.test(line) && !LOWER_CASE_WORD.test(line)) || THAI_WORK.test(line)) && !hasDoubt(line);

/** `named` finds the players, whom a greeting may address. */
export function isManners(line: string, ownNames: string[], named: Rule<number>): boolean {
  if (line.length > LONGEST_SIGNATURE_LINE) return false;
  const text = bare(fold(line));
  const isFollowedBy = (opening: Rule<unknown>, fits: (rest: string) => boolean): boolean =>
    opening(text, 0).some(({ end }) => fits(text.slice(end).replace(/^[ ,.!]+/, "")));
  return (
    isOwnName(line, ownNames) ||
    isFollowedBy(GREETING, (rest) => ["", "all", "witch hunt"].includes(rest) || isWhole(named, rest)) ||
    isFollowedBy(PLEASANTRY, (rest) => rest === "" || ownNames.includes(rest)) ||
    isContact(line) ||
    isPostOrPlace(line)
  );
}

export function isDisclaimer(paragraph: string): boolean {
  const text = fold(paragraph);
  return DISCLAIMER.test(text) && LEGAL_WORD.test(text);
}
