// The outbox of one address, for the mails that belong to no game.
import { DAY_MS } from "../base/durations.ts";
import { Refusal } from "../base/refusal.ts";
import { sendMail } from "../channels/mail/send.ts";
import { backoffMs, logOutcome } from "../channels/outcome.ts";
import type { Env } from "../env.ts";
import type { Letter, Mailbox } from "./records.ts";
import type { Stored } from "./store.ts";

/** The last day's mails with one more, unless that is too many. `who` starts the refusal's sentence. */
export function countMail(times: number[], most: number, who: string): number[] {
  const now = Date.now();
  const recent = times.filter((time) => time > now - DAY_MS);
  if (recent.length < most) return [...recent, now];
  const retryAfter = Math.ceil((Math.min(...recent) + DAY_MS - now) / 1000);
  throw new Refusal("too-many-mails", `${who} at most ${most} such mails a day`, { retryAfter });
}

export function setLetterAlarm(storage: DurableObjectStorage, { letters }: Mailbox): void {
  if (letters.length > 0) void storage.setAlarm(Math.min(...letters.map(({ due }) => due)));
}

/** The letter as it must be tried again, or none. */
async function tryLetter(env: Env, letter: Letter): Promise<Letter[]> {
  if (Date.now() >= letter.expires) return [];
  const outcome = await sendMail(env, letter.mail, letter.id);
  logOutcome("mail", outcome);
  if (outcome.status !== "retry") return [];
  const failures = letter.failures + 1;
  const due = Date.now() + backoffMs(failures, outcome.waitMs);
  return due < letter.expires ? [{ ...letter, failures, due }] : [];
}

export async function sendLetters(env: Env, mailbox: Stored<Mailbox>): Promise<Mailbox> {
  const due = mailbox.read().letters.filter((letter) => letter.due <= Date.now());
  const again = await Promise.all(due.map((letter) => tryLetter(env, letter)));
  return mailbox.change(({ letters }) => ({
    letters: [...letters.filter((letter) => !due.some(({ id }) => id === letter.id)), ...again.flat()],
  }));
}
