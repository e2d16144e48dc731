// The answers to "role", "hand", "status" and their like.
import type { AnyEvent } from "../protocol/events.ts";
import type { View } from "../protocol/view.ts";
import { narrate } from "../text/narrate.ts";
import type { Show, Topic } from "./command.ts";
import { deedsOf } from "./describe.ts";
import { repliesIn } from "./open-replies.ts";
import { castFor, isPlaying, nameOf } from "./seat-facts.ts";
import { definitionOf, questionHelp } from "./teaching/definitions.ts";
import { roleCard } from "./teaching/role-card.ts";
import type { CommandText } from "./text.ts";

function status(view: View, { receipts: { status: words } }: CommandText): string[] {
  const { phase, asked, seats, paused, sleeping } = view;
  const waitingFor = asked === null ? words.phase[phase] : words.waitingFor(nameOf(view, asked));
  const rows = seats.map((seat, place) => `#${place + 1} ${nameOf(view, place)}: ${words.seat(seat)}`);
  return [paused ? words.paused : sleeping ? words.sleeping : waitingFor, ...(phase === "lobby" ? [] : rows)];
}

export function publicAnswer(topic: Topic, view: View, text: CommandText): string[] {
  if (topic === "hand") return view.you && isPlaying(view) ? [text.receipts.hand(view.you.hand)] : [];
  if (topic === "status") return status(view, text);
  if (topic === "hunch") return [text.hunches.howToType, text.hunches.scoring];
  if (topic !== "help") return [];
  return [...questionHelp(view, text), ...repliesIn(view, text).map(({ reply, meaning }) => `${reply} — ${meaning}`)];
}

export function shownLines(show: Show, view: View, text: CommandText): string[] {
  if (show.topic !== "rules") return publicAnswer(show.topic, view, text);
  const { title, lines } = definitionOf(show.term, view, text);
  return [`📖 ${title}`, ...lines];
}

function witches(view: View, whispers: AnyEvent[], text: CommandText): string[] {
  const picks = (view.you?.picks ?? []).map(({ seat, action }) => {
    const [pick] = deedsOf({ type: "move", prompt: "", action }, view, text);
    return `${nameOf(view, seat)}: ${pick}`;
  });
  const lines = [...picks, ...whispers.map((event) => narrate(text.story.narration, event, castFor(view)))];
  return lines.length > 0 ? lines : [text.receipts.noWhispers];
}

/** What a seat alone has been shown. Each is looked up only if it is asked for. */
export interface SeatSecrets {
  /** This night's witch chat, the newest first, if the seat may read it. */
  whispers(): AnyEvent[];
  /** Its passes in each Conspiracy, and its meetings with the witches. */
  past(): AnyEvent[];
}

export function secretAnswer({ topic }: Show, view: View, secrets: SeatSecrets, text: CommandText): string[] {
  if (topic === "role") return roleCard(view, secrets.past(), text);
  if (topic === "hunch") return [text.hunches.yours((view.you?.hunch ?? []).map((seat) => nameOf(view, seat)))];
  return topic === "witches" ? witches(view, secrets.whispers(), text) : [];
}
