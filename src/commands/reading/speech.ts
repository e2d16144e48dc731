// The words after "say". A message cannot be taken back, so one that may be meant for the witches, or for nobody, asks first.
import { fold, typedAfter } from "./fold.ts";
import type { Speech } from "./phrase.ts";
import * as words from "./words.ts";

const WITCHES = String.raw`(?:(?:the|my|our|other|fellow) )*(?:witch(?:es)?|coven|all(?:y|ies))\b|(?:พวก|ฝ่าย|ทีม|เพื่อน)?แม่มด(?:ด้วยกัน)?`;
/** "to the witches: …" */
const TO_WITCHES = new RegExp(
  `^(?:(?:(?:only|privately|just) )?(?:to|for|กับ|ถึง|ให้|ในแช[ตท]|เฉพาะ) ?(?:${WITCHES})(?: only| that|ฟัง)?(?:ว่า)?[:,]?|(?:${WITCHES})(?: only)?[:,]) *`,
  "iu",
);
const MAY_BE_PRIVATE = new RegExp(
  String.raw`(?:\b(?:to|for|tell|only|fellow) |เฉพาะ|ถึง|บอก)(?:${WITCHES})|witch(?:es)?'? (?:only|chat)|แช[ตท]แม่มด|\bprivate|\bin secret|secretly|between us|don.?t tell|ความลับ|อย่าบอก`,
  "iu",
);
const OWNS_UP =
  /\b(?:i.?m|i am|we.?re|we are) (?:\w+ ){0,2}?(?<!not (?:a |the )?)witch|(?:เรา|ฉัน|ผม|หนู|กู|เค้า|ชั้น)(?:ก็|เอง)?(?:เป็น|คือ)แม่มด/iu;
/** "say" as a figure of speech, or with a listener named. */
const NO_MESSAGE =
  /^(?:to\b|,|(?:nothing|none|no more|what|when|again|it|that|so)\W*$|กับ|ถึง|(?:ตรง|ง่าย|เล่น|จริง)(?: ?ๆ| |$)|ตามตรง)/iu;

export const startsWhisper = (text: string): boolean => words.speech(fold(text), 0)[0]?.value === "whisper";

/** Quotation marks around the whole are not part of it. */
export const unquoted = (text: string): string | undefined => /^["“]([^"“”]*)["”]\.?$/.exec(text)?.[1];

/** `start` is where the command's word ends in the folded line. The text keeps the spaces, case and signs that were typed. */
export function speechIn(line: string, type: Speech["type"], start: number): Speech {
  const typed = typedAfter(line, start).replace(/^[:：]\s+|^[:：](?=\p{L}{2}|["“])/u, "");
  const text = unquoted(typed) ?? typed.replace(/^,\s*/, "");
  const folded = fold(line);
  // พูด begins many a sentence, so only a space or ว่า makes it a command for sure.
  const isGlued = folded.slice(0, start).endsWith("พูด") && /\p{L}/u.test(folded.charAt(start));
  const forWitches = type !== "last-words" && TO_WITCHES.test(text) && text.replace(TO_WITCHES, "");
  if (forWitches) return { type: "whisper", text: forWitches, isDoubtful: type === "say" };
  const isRisky = type === "say" && (isGlued || MAY_BE_PRIVATE.test(text) || OWNS_UP.test(text));
  return { type, text, isDoubtful: isRisky || NO_MESSAGE.test(typed) };
}
