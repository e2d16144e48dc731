// Telling a person's mail from a robot's. A robot's is never a move and is never answered (RFC 3834).
import type { Email } from "postal-mime";

const AUTOMATIC_HEADERS: Record<string, RegExp> = {
  "auto-submitted": /^(?!\s*no\b)/i,
  precedence: /bulk|junk|list|auto/i,
  "x-autoreply": /^(?!\s*no\b)/i,
  "x-autorespond": /^/,
  "x-autoresponder": /^/,
  "x-failed-recipients": /^/,
  "x-ms-exchange-generated-message-source": /mailbox rules agent/i,
  "list-id": /^/,
  "return-path": /^\s*<>\s*$/,
  "content-type": /^\s*multipart\/report/i,
};

const ROBOT_SENDER = /^<?(>?$|(mailer[-_.]?daemon|post[-_.]?master|no[-_.]?reply|do[-_.]?not[-_.]?reply)(@|>?$))/i;

const AWAY =
  "automatic reply|auto[- ]?(reply|response)|out of (the )?office|(การ)?ตอบ(กลับ)?(โดย)?อัตโนมัติ|ไม่อยู่(ที่)?(สำนักงาน|ออฟฟิศ)";
// Only at the start: the rest of a subject is ours, and holds players' names.
const AUTOMATIC_SUBJECT = new RegExp(`^[\\s[(]*(${AWAY}|auto:|undeliverable:|read:)`, "i");
/** For a robot that sets no header: the stock opening of its notice, after at most a greeting. */
const AWAY_NOTICE = new RegExp(
  "^((hi|hello|dear|สวัสดี|เรียน).{0,40}\\n+)?((thank you|thanks) for your (e-?mail|message)[.,!] )?" +
    "(this is an automat(ic|ed) |(i am|i['’]m|i will be) (currently )?out of (the )?office|นี่(คือ|เป็น).{0,20}อัตโนมัติ)",
  "i",
);

export function isAutomatic({ headers, subject = "", from }: Email, envelopeFrom: string, text: string): boolean {
  return (
    [envelopeFrom, from?.address || from?.name || envelopeFrom].some((sender) => ROBOT_SENDER.test(sender)) ||
    headers.some(({ key, value }) => Object.hasOwn(AUTOMATIC_HEADERS, key) && AUTOMATIC_HEADERS[key]?.test(value)) ||
    AUTOMATIC_SUBJECT.test(subject) ||
    AWAY_NOTICE.test(text)
  );
}
