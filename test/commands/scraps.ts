// Generators of replies: mostly near misses, since pure noise never gets past the first word.
import * as fc from "fast-check";

const WORDS = [
  "draw|จั่ว|end|pass|ผ่าน|evidence|หลักฐาน|accusation|accusations|กล่าวหา|robbery|curse|asylum|alibi|as witness|cat",
  "kill|ฆ่า|protect|ปกป้อง|confess|witch|last|reveal|take|say|พูด|last words|role|next turn|wary|veto|back|wake",
  "on|to|and|ใส่|ครับ|please|thanks|not|all|x2|ใบ|0|1|2|3|4|๒|#3|99|me|🙂|--|>|On 1 May Ann wrote:|From: a|Sent: b",
].flatMap((line) => line.split("|"));
const JOINTS = ["", " ", " ", " ", ", ", "\n", "\n\n", "\u00a0", ". "];

const joined = (part, maxLength) =>
  fc.array(fc.tuple(part, fc.constantFrom(...JOINTS)), { maxLength }).map((parts) => parts.flat().join(""));

export function anyReply(names) {
  const name = fc.constantFrom(...names);
  const word = fc.constantFrom(...WORDS);
  const command = fc.tuple(word, name).map((parts) => parts.join(" "));
  const noise = fc.string({ unit: "binary", maxLength: 12 });
  const move = fc
    .tuple(name, name)
    .chain(([one, other]) =>
      fc.constantFrom("draw", `evidence ${one}`, `ปล้น${one}ให้${other}`, `curse ${one}`, `kill ${one} protect ${other}`),
    );
  return fc.oneof(
    joined(fc.oneof(word, command, move, move), 3),
    joined(fc.oneof(word, word, command, name, noise), 12),
  );
}

export const anyName = fc
  .oneof(joined(fc.constantFrom(...WORDS), 2), fc.string({ unit: "grapheme", maxLength: 6 }))
  .map((name) => name.replace(/\s+/g, " ").trim().slice(0, 24).toWellFormed())
  .filter(Boolean);

const TYPES = ["text/plain", "text/html", "text/plain; format=flowed", "multipart/mixed; boundary=b", "image/png"];
const CHARSETS = ["utf-8", "tis-620", "utf-16", "utf-7", "none"];
const ENCODINGS = ["8bit", "base64", "quoted-printable", "?"];

/** A body under headers that may lie about it. */
export const anyMail = (names) =>
  fc
    .tuple(...[TYPES, CHARSETS, ENCODINGS].map((list) => fc.constantFrom(...list)), anyReply(names))
    .map(
      ([type, set, coding, body]) =>
        `Content-Type: ${type}; charset=${set}\nContent-Transfer-Encoding: ${coding}\n\n${body}`,
    );
