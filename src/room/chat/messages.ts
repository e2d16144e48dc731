import { DAY_SECONDS, MINUTE_MS } from "../../base/durations.ts";
import { Refusal } from "../../base/refusal.ts";
import type { ChatChannel } from "../../protocol/events.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { mentionsIn } from "../../protocol/name-pattern.ts";
import { isLongerThan, tidied, withoutInvisibles } from "../../protocol/typed-text.ts";
import { type Change, tell } from "../change.ts";
import { discloseGraveyard } from "../disclosure.ts";
import { everyone, seatOf } from "../members.ts";
import type { Member } from "../state.ts";
import { audienceOf, requireChannel } from "./channels.ts";
import { checkLastWords } from "./last-words.ts";

function cleanText(typed: string, channel: ChatChannel): string {
  const text = tidied(typed.replace(/\r\n?/g, "\n")).replace(/\n\s*\n\s*\n/g, "\n\n");
  if (isLongerThan(text, LIMITS.messageGraphemes)) {
    throw new Refusal("message-too-long", `A message has at most ${LIMITS.messageGraphemes} characters`);
  }
  if (withoutInvisibles(text) !== "") return text;
  if (channel === "last-words") return "";
  throw new Refusal("message-empty", "The message is empty");
}

export function spendChatAllowance(
  { now, limitsRates }: Change,
  member: Member,
  channel: ChatChannel,
  text: string,
): void {
  const use = member.chat.use[channel] ?? { messages: 0, characters: 0, minuteFrom: now, inMinute: 0 };
  if (now >= use.minuteFrom + MINUTE_MS) Object.assign(use, { minuteFrom: now, inMinute: 0 });
  member.chat.use[channel] = use;
  use.characters += text.length;
  if (++use.messages > LIMITS.messagesPerChannel || use.characters > LIMITS.charactersPerChannel) {
    const allowance = `${LIMITS.messagesPerChannel} messages or ${LIMITS.charactersPerChannel} characters`;
    throw new Refusal("too-many-messages", `A seat writes at most ${allowance} to one channel of a game`, {
      retryAfter: DAY_SECONDS,
    });
  }
  if (++use.inMinute > LIMITS.messagesPerMinute && limitsRates) {
    const retryAfter = Math.ceil((use.minuteFrom + MINUTE_MS - now) / 1000);
    throw new Refusal("rate-limited", `More than ${LIMITS.messagesPerMinute} messages in a minute`, { retryAfter });
  }
}

/** Empty last words waive them. */
export function postMessage(change: Change, member: Member, channel: ChatChannel, typed: string): void {
  const { room } = change;
  const text = cleanText(typed, channel);
  const names = everyone(room).map(({ name }) => name);
  const seat = room.game ? seatOf(room, member) : null;
  requireChannel(room, member, channel);
  if (channel === "last-words") checkLastWords(text, names);
  spendChatAllowance(change, member, channel, text);

  // Only town chat mentions anyone: a notice from a secret channel would show on a lock screen.
  const mentions = channel === "town" ? mentionsIn(text, names) : [];
  tell(change, { type: "message", channel, seat, name: member.name, text, mentions }, audienceOf(room, channel));
  if (channel === "last-words" && seat !== null) discloseGraveyard(change, seat);
}
