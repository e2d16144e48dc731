import { attempt, type Outcome, outcomeOf, post, retry, SENT } from "../outcome.ts";
import { type MailEnv, type MailSettings, mailSettings } from "./settings.ts";

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  replyTo?: string;
  headers: Record<string, string>;
}

/** The binding's errors about this one mail. The others are limits, outages or settings that the operator can mend. */
const FINAL_ERRORS = /^E_(VALIDATION_ERROR|FIELD_MISSING|RECIPIENT_|CONTENT_TOO_LARGE|DELIVERY_FAILED|HEADER)/;

function sendByBinding(binding: SendEmail, from: MailSettings["from"], mail: Mail): Promise<Outcome> {
  return attempt(async () => {
    try {
      await binding.send({ ...mail, from });
      return SENT;
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      const cause = String(error.code);
      return FINAL_ERRORS.test(cause) ? { status: "refused", cause } : retry(cause);
    }
  });
}

async function resendOutcome(response: Response): Promise<Outcome> {
  // The key is known with another body: an earlier attempt got through, and only the time left has changed since.
  if (response.status === 409 && (await response.text()).includes("invalid_idempotent_request")) return SENT;
  // A wrong key, domain or base address can be mended, and any other 409 means that an earlier attempt is still running.
  return outcomeOf(response, [401, 403, 404, 409]);
}

function sendByResend(env: MailEnv, from: MailSettings["from"], mail: Mail, key: string): Promise<Outcome> {
  const { to, replyTo, ...content } = mail;
  const base = (env.RESEND_BASE_URL || "https://api.resend.com").replace(/\/+$/, "");
  const headers = {
    Authorization: `Bearer ${env.RESEND_API_KEY}`,
    "Content-Type": "application/json",
    "Idempotency-Key": key,
    "User-Agent": "witch-hunt",
  };
  const body = JSON.stringify({ ...content, from: `"${from.name}" <${from.email}>`, to: [to], reply_to: replyTo });
  return post(`${base}/emails`, { headers, body }, resendOutcome);
}

/** `key` is the same for every attempt at one mail, so that Resend delivers it once. */
export async function sendMail(env: MailEnv, mail: Mail, key: string): Promise<Outcome> {
  const settings = mailSettings(env);
  if (!settings) return { status: "refused", cause: "mail is off" };
  if (env.RESEND_API_KEY) return sendByResend(env, settings.from, mail, key);
  if (!env.EMAIL) return retry("no send_email binding");
  // The local binding prints only the subject and the path of a file, and the links are in the text.
  if (settings.local) console.log(`\n── Mail to ${mail.to}: ${mail.subject} ──\n${mail.text}\n`);
  return sendByBinding(env.EMAIL, settings.from, mail);
}
