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

const ROBOT_SENDER = /^<?(>?$|(mailer-daemon|postmaster|no-?reply|do-?not-?reply)@)/i;

const AWAY =
  "automatic reply|auto[- ]?(reply|response)|out of (the )?office|(การ)?ตอบ(กลับ)?(โดย)?อัตโนมัติ|ไม่อยู่(ที่)?(สำนักงาน|ออฟฟิศ)";
// Only at the start: the rest of a subject is ours, and holds players' names.
const AUTOMATIC_SUBJECT = new RegExp(`^[\\s[(]*(${AWAY}|auto:|undeliverable:|read:)`, "i");
const AWAY_NOTICE = new RegExp(`${AWAY}|on (annual |parental )?leave|on (vacation|holiday)|ลาพักร้อน`, "i");

export function isAutomatic({ headers, subject = "", from }: Email, envelopeFrom: string): boolean {
  return (
    [envelopeFrom, from?.address || envelopeFrom].some((sender) => ROBOT_SENDER.test(sender)) ||
    headers.some(({ key, value }) => Object.hasOwn(AUTOMATIC_HEADERS, key) && AUTOMATIC_HEADERS[key]?.test(value)) ||
    AUTOMATIC_SUBJECT.test(subject)
  );
}

/** For a robot that sets no header. A person can write these words too, so they only silence the answer to a refusal. */
export const soundsAway = (text: string): boolean => AWAY_NOTICE.test(text);
