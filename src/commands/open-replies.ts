// The list of replies that a mail shows. It follows from public facts, the prompt and the hand, never from a role.
import type { Option, PlayOption, Prompt } from "../protocol/actions.ts";
import type { Language } from "../protocol/language.ts";
import { targetsOf } from "../protocol/options.ts";
import type { View } from "../protocol/view.ts";
import { type SharedText, TEXT } from "../text/both.ts";
import { replies as en, type OpenReply, type RepliesText } from "../text/en/replies.ts";
import { replies as th } from "../text/th/replies.ts";
import { chatChannel, isPlaying, nameOf, numberedSeats, offerOfOwnSeat } from "./standing.ts";

type Text = SharedText & { replies: RepliesText };

const REPLIES: Record<Language, RepliesText> = { en, th };

/** One card's options: Robbery, Scapegoat and Curse have one for each target. */
function cardReplies(view: View, options: PlayOption[], { replies, names, cards }: Text): OpenReply[] {
  const [first] = options;
  if (!first) return [];
  if (first.as) return [replies.alibiAsWitness];
  const targets = options.flatMap(targetsOf);
  if (first.pick) {
    return options.flatMap((option) =>
      targetsOf(option).flatMap((seat) =>
        (option.pick ?? []).map((blue) => replies.curse(`#${seat + 1}`, nameOf(view, seat), names.card[blue])),
      ),
    );
  }
  const others = view.seats.filter(({ alive }) => alive).length - 1;
  const only = first.to ? replies.onlyFrom : replies.onlyOn;
  const meaning = [cards.card[first.card], ...(targets.length < others ? [only(numberedSeats(view, targets))] : [])];
  return [(first.to ? replies.move : replies.play)(names.card[first.card], meaning.join(" "))];
}

function playReplies(view: View, options: Option[], text: Text): OpenReply[] {
  const plays = options.filter((option) => option.type === "play");
  const byCard = Map.groupBy(plays, ({ card, as }) => `${card} ${as}`);
  const listed = [...byCard.values()].flatMap((group) => cardReplies(view, group, text));
  return listed.length > 0 ? [...listed, text.replies.severalPlays] : [];
}

function optionReplies(view: View, { target }: Prompt, option: Option, { replies, names, cards }: Text): OpenReply[] {
  switch (option.type) {
    case "character":
      return option.character.map((id) => replies.character(names.character[id], cards.character[id]));
    case "dawn":
    case "draw":
    case "end":
    case "pass":
      return [replies[option.type]];
    case "salvage":
      return [replies.salvage(option.card.map((card) => names.card[card]).join(", "))];
    case "reveal":
      if (target === undefined || target === view.you?.seat) return [replies.revealOwn];
      return [replies.reveal(nameOf(view, target), option.index.length)];
    case "night": {
      const ballot = option.protect ? replies.night : replies.nightWithoutGavel;
      return [ballot, replies.withBallot(ballot.reply)];
    }
    case "confess":
      return [option.index.length === 1 ? replies.confessLast : replies.confess];
    case "confess-free":
      return [replies.confessFree];
    default:
      return [];
  }
}

function promptReplies(view: View, text: Text): OpenReply[] {
  const { prompt, paused } = view;
  if (!prompt || paused) return [];
  const simple = prompt.options.flatMap((option) => optionReplies(view, prompt, option, text));
  return [...simple, ...playReplies(view, prompt.options, text)];
}

function seatReplies(view: View, replies: RepliesText): OpenReply[] {
  const { you, phase, prompt } = view;
  if (!you) return [];
  const channel = chatChannel(view);
  const hasLastWords = you.channels.includes("last-words");
  // In a secret phase the list is the same for everyone, so it leaves out what depends on a private order.
  const canOrder = isPlaying(view) && phase === "turn" && (!prompt || prompt.kind === "turn");
  const offered: [boolean, OpenReply][] = [
    [view.sleeping, replies.wake],
    [offerOfOwnSeat(view) !== undefined, replies.veto],
    [you.absent !== null && isPlaying(view), replies.back],
    [canOrder && !prompt, replies.order],
    [canOrder && you.orders.turn !== null, replies.cancelOrder],
    [hasLastWords, replies.lastWords],
    [hasLastWords, replies.silence],
    [channel === "town", replies.say],
    [channel === "graveyard", replies.sayInGraveyard],
    [you.team !== null && phase !== "over", replies.role],
  ];
  return offered.flatMap(([isOpen, reply]) => (isOpen ? [reply] : []));
}

export function openReplies(view: View, language: Language): OpenReply[] {
  const text = { ...TEXT[language], replies: REPLIES[language] };
  return [...promptReplies(view, text), ...seatReplies(view, text.replies)];
}
