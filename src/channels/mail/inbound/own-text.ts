// What the sender wrote, without what their mail program quoted or added.

const MOST_LINES = 2000;
const CONTROLS = /(?!\t)\p{Cc}/gu;
const QUOTED = /^[>＞]/;
const ATTRIBUTION_START = /^(on\s|เมื่อ|ในวัน|วันที่)/i;
const ATTRIBUTION_END = /(wrote|เขียนว่า|เขียน|เขียนข้อความ(ว่า)?)\s*:$/i;
/** "On …, … wrote:" is often long enough to be wrapped. */
const ATTRIBUTION_LINES = 3;

const FROM_FIELD = /^\*?(from|จาก)\s?:/i;
const NEXT_FIELD = /^\*?(sent|date|to|subject|ส่ง(เมื่อ|แล้ว)?|วันที่|ถึง|เรื่อง)\s?:/i;
/** A signature's separator, or the rule that Outlook draws above the mail that it answers. */
const SEPARATOR = /^(--|—|[-_=]{3,})$/;

// Some phones put these two straight after the last word, with no line break.
const ORIGINAL = /-- ?((original|forwarded) message|ข้อความ(ดั้งเดิม|ต้นฉบับ|เดิม|ที่ส่งต่อ|ที่ถูกส่งต่อ)) ?--/i;
const GLUED_SIGNATURE = /(Sent from my \p{L}+|ส่งจาก ?[A-Za-z]+ ของฉัน)$/u;

const DEVICE = "(iphone|ipad|android|galaxy|samsung|huawei|outlook|yahoo|gmail|proton|mail for|ไอโฟน)";
const DEVICE_SIGNATURE = new RegExp(
  `^(sent (from|via|with) (my |the )?${DEVICE}|get outlook for|(ส่ง(มา)?จาก.{0,14}?|รับ ?)${DEVICE}).*`,
  "i",
);

/** How many lines from `at` say who wrote the quote, or 0. */
function attributionLength(lines: string[], at: number): number {
  const [first = "", ...rest] = lines.slice(at, at + ATTRIBUTION_LINES);
  if (ATTRIBUTION_START.test(first) && /\p{Nd}/u.test(first)) {
    return [first, ...rest].findIndex((line) => ATTRIBUTION_END.test(line)) + 1;
  }
  // In any other language: a line with an address that ends in a colon.
  return first.endsWith(":") && (/\S@\S/.test(first) || ATTRIBUTION_END.test(first)) ? 1 : 0;
}

const startsHeader = (lines: string[], at: number): boolean =>
  FROM_FIELD.test(lines[at] ?? "") && lines.slice(at + 1, at + 4).some((line) => NEXT_FIELD.test(line));

const quoteFollows = (lines: string[], at: number): boolean => QUOTED.test(lines.slice(at, at + 5).find(Boolean) ?? "");

/** Text above, between and below marked quotes is kept. An unmarked quote has no known end, so it ends the text. */
export function ownText(body: string): string {
  const lines = body.split(/\r\n|[\r\n\u2028\u2029]/, MOST_LINES).map((line) => line.replace(CONTROLS, "").trim());
  const own: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (QUOTED.test(line)) {
      if (own.at(-1)) own.push("");
      continue;
    }
    if (SEPARATOR.test(line) || startsHeader(lines, at)) break;
    const attribution = attributionLength(lines, at);
    if (attribution > 0) {
      if (!quoteFollows(lines, at + attribution)) break;
      at += attribution - 1;
      continue;
    }
    const original = line.search(ORIGINAL);
    const written = original < 0 ? line : line.slice(0, original).replace(/-{1,20}$/, "");
    own.push(written.replace(DEVICE_SIGNATURE, "").replace(GLUED_SIGNATURE, "").trim());
    if (original >= 0) break;
  }
  return own.join("\n").trim();
}
