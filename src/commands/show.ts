// The answers to "role", "hand", "status" and their like.
import type { AnyEvent } from "../protocol/events.ts";
import type { View } from "../protocol/view.ts";
import { narrate } from "../text/narrate.ts";
import type { Topic } from "./command.ts";
import { deedsOf } from "./describe.ts";
import { repliesIn } from "./open-replies.ts";
import { castFor, isPlaying, nameOf } from "./seat-facts.ts";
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
  return topic === "help" ? repliesIn(view, text).map(({ reply, meaning }) => `${reply} — ${meaning}`) : [];
}

function role(view: View, { receipts: { role: words } }: CommandText): string[] {
  const { you } = view;
  if (!you?.team) return [];
  return [
    words.team(you.team),
    words.tryals(you.tryals),
    ...(you.allies.length > 0 ? [words.allies(you.allies.map((seat) => nameOf(view, seat)))] : []),
    ...you.peeks.map(({ target, tryal, stale }) => words.peek(nameOf(view, target), tryal, stale)),
  ];
}

function witches(view: View, whispers: AnyEvent[], text: CommandText): string[] {
  const picks = (view.you?.picks ?? []).map(({ seat, action }) => {
    const [pick] = deedsOf({ type: "move", prompt: "", action }, view, text);
    return `${nameOf(view, seat)}: ${pick}`;
  });
  const lines = [...picks, ...whispers.map((event) => narrate(text.story.narration, event, castFor(view)))];
  return lines.length > 0 ? lines : [text.receipts.noWhispers];
}

export function secretAnswer(topic: Topic, view: View, whispers: AnyEvent[], text: CommandText): string[] {
  if (topic === "role") return role(view, text);
  return topic === "witches" ? witches(view, whispers, text) : [];
}
