// Open votes, as a chat shows them.
import type { Button } from "../channels/chat/panel.ts";
import type { Command } from "../commands/command.ts";
import { castFor } from "../commands/seat-facts.ts";
import type { MotionView } from "../protocol/motions.ts";
import type { View } from "../protocol/view.ts";
import { paceChangeLines } from "../text/pace.ts";
import { type Slash, slashFor } from "./slash.ts";
import { timeOf } from "./table.ts";
import type { ChatWords } from "./words.ts";

/** Where several votes are open, a button says which it belongs to. */
export const numberOf = ({ motions }: View, motion: MotionView): string =>
  motions.length > 1 ? `${motions.indexOf(motion) + 1}. ` : "";

export const offersOwnSeat = ({ you }: View, { proposal }: MotionView): boolean =>
  proposal.type === "offer" && proposal.seat === you?.seat;

export function voteLines(view: View, motion: MotionView, words: ChatWords): string[] {
  const { votes, story, chat } = words;
  const { by, proposal, agreed, refused, needed, closes, onClose } = motion;
  return [
    `🗳 ${numberOf(view, motion)}${votes.asks(by, story.proposal(proposal, castFor(view)))}`,
    ...paceChangeLines(proposal, view.settings, words),
    votes.tally(agreed, refused, needed),
    (onClose === "passed" ? chat.group.passes : chat.home.closes)(timeOf(closes, view, words)),
    ...(proposal.type === "offer" && !offersOwnSeat(view, motion) ? [votes.cheatWarning] : []),
  ].filter(Boolean);
}

export const voteSections = (view: View, words: ChatWords): string[][] =>
  view.motions.map((motion) => voteLines(view, motion, words));

/** For a card that several people share. Its buttons are commands, and show the tally. */
export const voteRows = (view: View, { votes, story, chat }: ChatWords): Button[][] =>
  view.motions.map((motion) => {
    const { id, proposal, agreed, refused } = motion;
    const button = (label: string, voters: string[], word: "yes" | "no"): Button => ({
      label: `${numberOf(view, motion)}${label} (${voters.length})`,
      says: chat.group.voting(label, story.proposal(proposal, castFor(view)), id),
      tone: word === "yes" ? "green" : "red",
      press: slashFor(view.id, "vote", id, word),
    });
    return [button(votes.agree, agreed, "yes"), button(votes.refuse, refused, "no")];
  });

/** Null unless it says yes or no. It needs the motion's number only where several are open. */
export function voteIn({ words }: Slash, { motions: [only, other] }: View): Extract<Command, { type: "vote" }> | null {
  const [, number, answer] = /^(?:(\d{1,9}) )?(yes|no)$/i.exec(words.join(" ")) ?? [];
  const motion = number ? Number(number) : other ? undefined : only?.id;
  return answer && motion !== undefined ? { type: "vote", motion, agree: answer.toLowerCase() === "yes" } : null;
}
