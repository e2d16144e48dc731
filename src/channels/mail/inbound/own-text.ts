// What the sender wrote, without what their mail program quoted or added.
import { isOurLastLine, namesUs, startsOurMail } from "./our-words.ts";

const MOST_LINES = 2000;
const LONGEST_LINE = 6000;
const CONTROLS = /(?!\t)\p{Cc}|\ufeff/gu;
const QUOTED = /^[>＞]/;
/** A signature's separator, or the rule that Outlook draws above the mail that it answers. */
const SEPARATOR = /^(--|—|[-_=]{3,})$/;

// Some phones put these two straight after the last word, with no line break.
const ORIGINAL = /-- ?((original|forwarded) message|ข้อความ(ดั้งเดิม|ต้นฉบับ|เดิม|ที่ส่งต่อ|ที่ถูกส่งต่อ)) ?--/i;
const GLUED_SIGNATURE = /(Sent from my \p{L}+|ส่งจาก ?[A-Za-z]+ ของฉัน)$/u;

const DEVICE = "(iphone|ipad|android|galaxy|samsung|huawei|outlook|yahoo|gmail|proton|mail for|zoho|ไอโฟน)";
const DEVICE_SIGNATURE = new RegExp(
  `^(sent (from|via|with|using) (my |the )?${DEVICE}|get outlook for|(ส่ง(มา)?จาก.{0,14}?|รับ ?)${DEVICE}).*`,
  "i",
);

const FIELD = /^\*?\p{L}[\p{L}\p{M} ]{0,20}\*?\s?[:：]/u;
const FROM_FIELD = /^\*?(from|จาก)\s?:/i;
const ADDRESS = /\w@[\w-]+\.\w/;
const DATE = /\b(19|20|25)\d\d\b|\d{1,2}[/.]\d{1,2}[/.]\d\d/;
const WROTE = /(wrote|เขียนว่า|เขียน|เขียนข้อความ(ว่า)?)\s*(:|-{2,})$/i;
const BANNER = /^-{2,}.*\p{L}.*-{2,}$/u;
const ATTRIBUTION_START = /^(-+ ?)?(on\s|เมื่อ|ในวัน|วันที่)/i;
/** "On …, … wrote:" is often long enough to be wrapped. */
const ATTRIBUTION_LINES = 3;
const LONGEST_INTRODUCTION = 14;

/** How many lines from `at` say who wrote the quote, or 0. */
function attributionLength(lines: string[], at: number): number {
  const [first = "", ...rest] = lines.slice(at, at + ATTRIBUTION_LINES);
  if (ATTRIBUTION_START.test(first) && /\p{Nd}/u.test(first)) {
    return [first, ...rest].findIndex((line) => WROTE.test(line)) + 1;
  }
  return WROTE.test(first) || (/[:：]$/.test(first) && ADDRESS.test(first)) ? 1 : 0;
}

/** "From: …", "Sent: …" and so on, in any language. */
function startsHeader(lines: string[], at: number): boolean {
  const [first = "", ...rest] = lines.slice(at, at + 7);
  const fields = rest.filter((line) => FIELD.test(line));
  if (FROM_FIELD.test(first)) return fields.length > 0;
  return FIELD.test(first) && ADDRESS.test(first) && fields.length > 1 && fields.some((line) => DATE.test(line));
}

/** No player's line looks like this: a banner, or a field or a date beside our name or an address. */
const introducesQuote = (line: string): boolean =>
  BANNER.test(line) || ((FIELD.test(line) || DATE.test(line)) && (namesUs(line) || ADDRESS.test(line)));

/** Takes off the end of `own` whatever a program wrote there to introduce a quote, in any language. */
function dropIntroduction(own: string[]): void {
  let top = own.length;
  for (let at = own.length - 1; at >= Math.max(0, own.length - LONGEST_INTRODUCTION); at--) {
    const line = own[at] ?? "";
    if (introducesQuote(line)) top = at;
    else if (line && !FIELD.test(line) && !ADDRESS.test(line) && !/[:：]$/.test(line)) break;
  }
  own.length = top;
}

const quoteFollows = (lines: string[], at: number): boolean => QUOTED.test(lines.slice(at, at + 5).find(Boolean) ?? "");

/** Text above, between and below marked quotes is kept. An unmarked quote ends the text. */
function textOf(lines: string[]): string {
  const own: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const isQuoted = QUOTED.test(line);
    if (isQuoted || startsOurMail(line)) {
      if (!QUOTED.test(lines[at - 1] ?? "")) dropIntroduction(own);
      if (!isQuoted) break;
      if (own.at(-1)) own.push("");
      continue;
    }
    if (SEPARATOR.test(line)) break;
    if (startsHeader(lines, at)) {
      dropIntroduction(own);
      break;
    }
    const attribution = attributionLength(lines, at);
    if (attribution > 0) {
      dropIntroduction(own);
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

const isPieceOfLink = (line: string): boolean => /^[<[]?https?:|^[!-~]{20,}$/.test(line);

export function ownText(body: string): string {
  const lines = body
    .split(/\r\n|[\r\n\u2028\u2029]/, MOST_LINES)
    .map((line) => line.slice(0, LONGEST_LINE).replace(CONTROLS, "").trim());
  const above = textOf(lines);
  // We know where our mail ends too, so a reply can stand under an unmarked quote.
  const end = above ? -1 : lines.findLastIndex(isOurLastLine);
  return end < 0 ? above : textOf(lines.slice(end + 1).filter((line) => !isPieceOfLink(line)));
}
