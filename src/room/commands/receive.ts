// A mail inside its room: whose it is, and one change that holds both what it asks for and the answer.
import { DAY_MS } from "../../base/durations.ts";
import { decodeMail, type IncomingMail } from "../../channels/mail/inbound/decode.ts";
import type { Receipt } from "../../commands/exchange.ts";
import { isAddressOf, type ReplyAddress } from "../../commands/reply-address.ts";
import { COMMAND_TEXT } from "../../commands/text.ts";
import type { Language } from "../../protocol/language.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Change } from "../change.ts";
import type { GameStore } from "../game-store.ts";
import { everyone } from "../members.ts";
import { queueFeedback } from "../outbox/plan.ts";
import type { Member } from "../state.ts";
import { submit } from "./submit.ts";

/** The count starts again with each of the game's questions and each day, which no robot can bring about by answering. */
function countAnswer({ room, now }: Change, { outbox }: Member): number {
  const question = room.game?.question ?? 0;
  const { answered } = outbox;
  const isCurrent = answered?.question === question && now < answered.since + DAY_MS;
  outbox.answered = isCurrent ? { ...answered, count: answered.count + 1 } : { question, since: now, count: 1 };
  return outbox.answered.count;
}

function answer(
  change: Change,
  member: Member,
  { status, guess, story, lines, secret }: Receipt,
  messageId: string,
): void {
  const count = countAnswer(change, member);
  if (count > LIMITS.mailAnswers || status === "repeat") return;
  const worded = (language: Language): { subject: string; lines: string[] } => {
    const { subject, cover, lastAnswer } = COMMAND_TEXT[language].receipts.mail;
    const covered = secret[language].length > 0 ? [cover, ...secret[language]] : [];
    const warning = count === LIMITS.mailAnswers ? [lastAnswer] : [];
    return { subject: subject[status], lines: [...covered, ...story[language], ...lines[language], ...warning] };
  };
  const text = { en: worded("en"), th: worded("th") };
  queueFeedback(change, member, "mail", { text, inReplyTo: messageId, listReplies: true, guess });
}

const ownerOf = (store: GameStore, address: ReplyAddress): Member | undefined =>
  store.exists ? everyone(store.room).find(({ id }) => isAddressOf(address, store.room.secret, id)) : undefined;

/** False if the address belongs to nobody here. */
export function receiveReply(store: GameStore, address: ReplyAddress, mail: IncomingMail): boolean {
  const owner = ownerOf(store, address);
  if (!owner) return false;
  const { promptId: prompt, guess, motion } = address;
  const { id, messageId, text, senderName } = mail;
  submit(store, owner.id, id, { kind: "text", text, senderName, prompt, guess, motion }, (change, member, receipt) =>
    answer(change, member, receipt, messageId),
  );
  return true;
}

export type MailFate = "taken" | "unknown" | "unreadable";

/** The mail is decoded here because an object has the time for it, and the worker's `email()` has 10 ms. */
export async function receiveMail(
  store: GameStore,
  address: ReplyAddress,
  raw: Uint8Array,
  from: string,
): Promise<MailFate> {
  if (!ownerOf(store, address)) return "unknown";
  const mail = await decodeMail(raw, { from, to: address.signature }).catch(() => "unreadable" as const);
  if (mail === "unreadable") return mail;
  return !mail || receiveReply(store, address, mail) ? "taken" : "unknown";
}
