// A reply inside its room: whose it is, whether it has come before, then one change that also holds the answer.
import { DAY_MS } from "../../base/durations.ts";
import { Refusal } from "../../base/refusal.ts";
import { isAddressOf, type ReplyAddress } from "../../channels/mail/inbound/address.ts";
import type { Letter } from "../../channels/mail/inbound/letter.ts";
import { type Answer, receipt, refusal, TEXTS, type Text } from "../../commands/answers.ts";
import { intentOf } from "../../commands/intent/intent.ts";
import { Objection } from "../../commands/objection.ts";
import { readReply } from "../../commands/reading/read.ts";
import { outlookFor } from "../../engine/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isPublic } from "../../text/narrate.ts";
import type { Change } from "../change.ts";
import type { GameStore } from "../game-store.ts";
import { everyone, memberById, requireGameInPlay, requireSeat } from "../members.ts";
import { queueAnswer } from "../outbox/plan.ts";
import type { Member, Room } from "../state.ts";
import { viewFor } from "../view.ts";
import { carryOut } from "./carry-out.ts";

/** The count starts again with each of the game's questions and each day, which no robot can bring about by answering. */
function answersSoFar(
  { game }: Room,
  { outbox: { answered } }: Member,
  now: number,
): NonNullable<Member["outbox"]["answered"]> {
  const question = game?.question ?? 0;
  return answered?.question === question && now < answered.since + DAY_MS
    ? answered
    : { question, since: now, count: 0 };
}

function sendAnswer(change: Change, member: Member, letter: Letter, answer: Answer): void {
  const answered = answersSoFar(change.room, member, change.now);
  if (answered.count >= LIMITS.mailAnswers) return;
  member.outbox.answered = { ...answered, count: answered.count + 1 };
  const isLast = member.outbox.answered.count === LIMITS.mailAnswers;
  const worded = (text: Text): ReturnType<Answer> => {
    const { subject, lines } = answer(text);
    return { subject, lines: isLast ? [...lines, text.answers.lastAnswer] : lines };
  };
  queueAnswer(change, member, { en: worded(TEXTS.en), th: worded(TEXTS.th) }, letter.messageId, { listReplies: true });
}

function act(change: Change, member: Member, { promptId }: ReplyAddress, letter: Letter): Answer {
  const { room } = change;
  const view = viewFor(room, member);
  const { phrases, skipped } = readReply(letter.text, view, letter.senderName);
  const intent = intentOf(view, phrases, promptId, (plays) =>
    outlookFor(requireGameInPlay(room), requireSeat(room, member), plays),
  );
  carryOut(change, member, intent, promptId);
  const events = change.entries
    .flatMap(({ noted }) => noted)
    .flatMap(({ event, happenedAt }) => (happenedAt === undefined && isPublic(event) ? [event] : []));
  return receipt({ intent, skipped, events, view: viewFor(room, member), waitingPlays: room.plan?.plays.length ?? 0 });
}

/** False if the address belongs to nobody here. */
export function receiveReply(store: GameStore, address: ReplyAddress, letter: Letter): boolean {
  const sender = store.exists && everyone(store.room).find(({ id }) => isAddressOf(address, store.room.secret, id));
  if (!sender) return false;
  // A refused mail is remembered too, or a second delivery might act at a moment when it is no longer meant.
  const once = { member: sender.id, id: letter.id };
  if (store.tables.hasDone(once)) return true;

  const answerWith = (make: (change: Change, member: Member) => Answer): void =>
    store.change((change) => {
      const member = memberById(change.room, sender.id);
      if (member) sendAnswer(change, member, letter, make(change, member));
    }, once);

  try {
    answerWith((change, member) => act(change, member, address, letter));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Objection)) throw error;
    answerWith(() => refusal(error instanceof Refusal ? error.error : error));
  }
  return true;
}
