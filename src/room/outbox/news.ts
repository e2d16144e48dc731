// What the group's channel hears. It is told what a spectator sees, so a standing order shows no more here than there.
import { DAY_MS } from "../../base/durations.ts";
import { WORDS } from "../../channels/words.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import { narrate } from "../../text/narrate.ts";
import type { Change } from "../change.ts";
import type { Room } from "../state.ts";
import { awake, type Item, type ItemOf, queue } from "./items.ts";

const LASTING: AnyEvent["type"][] = [
  "started",
  "revealed",
  "died",
  "conspiracy",
  "night-pick",
  "over",
  "paused",
  "resumed",
  "slept",
  "woke",
  "proposed",
  "stand-in",
  "handed-over",
  "rematch",
];
const STALE_AFTER_MS = DAY_MS;
const MOST_LINES = 12;

function callsPeople(room: Room, event: AnyEvent): boolean {
  if (event.type === "turn") return room.members[event.seat]?.bot === false && !room.time.sleeping;
  return event.type === "dawn" || event.type === "gavel" || (event.type === "drew-black" && event.card === "night");
}

const isNews = ({ kind }: Item): boolean => kind === "news";

export const isFresh = ({ room, now }: Change, { question, at }: ItemOf<"news">): boolean =>
  room.outbox.channel !== null && now - at < STALE_AFTER_MS && (question === null || question === room.game?.question);

export function queueNews(change: Change, events: AnyEvent[], delayMs: number): void {
  const { room, now } = change;
  if (!room.outbox.channel) return;
  const cast = { names: room.members.map(({ name }) => name), you: null };
  // New lines join those that wait, which keeps their order and any Retry-After.
  const waiting =
    change.before.outbox.channel?.url === room.outbox.channel.url ? change.before.outbox.items.find(isNews) : undefined;
  for (const event of events) {
    const isCall = callsPeople(room, event);
    if (!isCall && !LASTING.includes(event.type)) continue;
    const text = narrate(WORDS[room.outbox.channel.language].story.narration, event, cast);
    const question = isCall ? (room.game?.question ?? null) : null;
    queue(change, { kind: "news", member: null, text, question }, waiting?.due ?? awake(room, now + delayMs));
  }
  const surplus = room.outbox.items.filter(isNews).slice(0, -MOST_LINES);
  room.outbox.items = room.outbox.items.filter((item) => !surplus.includes(item));
}
