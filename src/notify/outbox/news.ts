// What the group's channel hears. It is told what a spectator sees, so a standing order shows no more here than there.
import { DAY_MS } from "../../durations.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { Change } from "../../room/change.ts";
import type { Room } from "../../room/state.ts";
import { narrate } from "../../text/narrate.ts";
import { WORDS } from "../words.ts";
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
  if (event.type === "turn") return room.members[event.seat]?.bot === false && !room.sleeping;
  return event.type === "dawn" || event.type === "gavel" || (event.type === "drew-black" && event.card === "night");
}

const isNews = ({ kind }: Item): boolean => kind === "news";

export const isFresh = ({ room, now }: Change, { question, at }: ItemOf<"news">): boolean =>
  room.channel !== null && now - at < STALE_AFTER_MS && (question === null || question === room.game?.question);

export function queueNews(change: Change, events: AnyEvent[], delayMs: number): void {
  const { room, now } = change;
  if (!room.channel) return;
  const cast = { names: room.members.map(({ name }) => name), you: null };
  // New lines join those that wait, which keeps their order and any Retry-After.
  const waiting = change.before.channel?.url === room.channel.url ? change.before.outbox.find(isNews) : undefined;
  for (const event of events) {
    const isCall = callsPeople(room, event);
    if (!isCall && !LASTING.includes(event.type)) continue;
    const text = narrate(WORDS[room.channel.language].story.narration, event, cast);
    const question = isCall ? (room.game?.question ?? null) : null;
    queue(change, { kind: "news", member: null, text, question }, waiting?.due ?? awake(room, now + delayMs));
  }
  const surplus = room.outbox.filter(isNews).slice(0, -MOST_LINES);
  room.outbox = room.outbox.filter((item) => !surplus.includes(item));
}
