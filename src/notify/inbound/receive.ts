// A reply inside its room: whose it is, whether it has come before, then one change that also holds the answer.
import { DAY_MS } from "../../durations.ts";
import { outlookFor } from "../../engine/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Change } from "../../room/change.ts";
import type { Keeper } from "../../room/keeper.ts";
import { everyone, memberById, requireGameInPlay, requireSeat } from "../../room/members.ts";
import { Refusal } from "../../room/refusal.ts";
import type { Member, Room } from "../../room/state.ts";
import { viewFor } from "../../room/view.ts";
import { isPublic } from "../../text/narrate.ts";
import { queueAnswer } from "../outbox/plan.ts";
import { isAddressOf, type ReplyAddress } from "./address.ts";
import { type Answer, receipt, refusal, TEXTS, type Text } from "./answers.ts";
import { carryOut } from "./carry-out.ts";
import { intentOf } from "./intent/intent.ts";
import type { Letter } from "./mail/letter.ts";
import { Objection } from "./objection.ts";
import { readReply } from "./reading/read.ts";

/** The count starts again with each of the game's questions and each day, which no robot can bring about by answering. */
function answersSoFar({ game }: Room, { answered }: Member, now: number): NonNullable<Member["answered"]> {
  const question = game?.question ?? 0;
  return answered?.question === question && now < answered.since + DAY_MS
    ? answered
    : { question, since: now, count: 0 };
}

function sendAnswer(change: Change, member: Member, letter: Letter, answer: Answer): void {
  const answered = answersSoFar(change.room, member, change.now);
  if (answered.count >= LIMITS.mailAnswers) return;
  member.answered = { ...answered, count: answered.count + 1 };
  const isLast = member.answered.count === LIMITS.mailAnswers;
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
export function receiveReply(keeper: Keeper, address: ReplyAddress, letter: Letter): boolean {
  const sender = keeper.exists && everyone(keeper.room).find(({ id }) => isAddressOf(address, keeper.room.secret, id));
  if (!sender) return false;
  // A refused mail is remembered too, or a second delivery might act at a moment when it is no longer meant.
  const once = { member: sender.id, id: letter.id };
  if (keeper.store.hasDone(once)) return true;

  const answerWith = (make: (change: Change, member: Member) => Answer): void =>
    keeper.change((change) => {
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
